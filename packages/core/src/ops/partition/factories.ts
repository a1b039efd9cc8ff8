import type { IndexDType } from "../../dtypes/dtype.ts";
import { defineStatic } from "../../values/define.ts";
import { knownNumber } from "../../values/known.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Params } from "../../values/op.ts";
import { makePartition, RowPartition, RowPartitionSpec } from "../../values/row-partition.ts";
import type { Tensor } from "../../values/tensor.ts";
import { unfollowed } from "../origins.ts";
import * as p from "../params.ts";
import { dtypeOf, numberOf, size, validate } from "./params.ts";
import * as schemes from "./schemes.ts";

export interface PartitionOptions {
  /** The dtype of the encodings. A literal is int64 unless this says otherwise. */
  dtype?: IndexDType;
  dtypeHint?: IndexDType;
  /** Rowsplit checks a partition whatever this says. */
  validate?: boolean;
}

declare module "../../values/row-partition.ts" {
  namespace RowPartition {
    /**
     * Row `i` runs from `rowSplits[i]` up to `rowSplits[i + 1]`.
     * @example tf.RowPartition.fromRowSplits([0, 4, 4, 7])
     */
    function fromRowSplits(rowSplits: TensorLike, options?: PartitionOptions): RowPartition;
    /** Row `i` has `rowLengths[i]` values. */
    function fromRowLengths(rowLengths: TensorLike, options?: PartitionOptions): RowPartition;
    /** Row `i` starts at `rowStarts[i]`, and the last row ends at `nvals`. */
    function fromRowStarts(rowStarts: TensorLike, nvals: TensorLike, options?: PartitionOptions): RowPartition;
    /** Row `i` ends just before `rowLimits[i]`. */
    function fromRowLimits(rowLimits: TensorLike, options?: PartitionOptions): RowPartition;
    /** Value `i` belongs to row `valueRowids[i]`. Pass `nrows` to keep empty rows at the end. */
    function fromValueRowids(
      valueRowids: TensorLike,
      options?: PartitionOptions & { nrows?: TensorLike },
    ): RowPartition;
    /** Every row has the same length. Give `nrows`, `nvals` or both. */
    function fromUniformRowLength(
      uniformRowLength: TensorLike,
      options: PartitionOptions & { nvals?: TensorLike; nrows?: TensorLike },
    ): RowPartition;
  }
}

function defineFactory(scheme: schemes.Scheme, params: Params = {}, options: Params = {}): void {
  const read = (args: Record<string, unknown>) => ({
    given: args[scheme.name] as Tensor,
    nvals: (args.nvals ?? null) as Tensor | null,
    nrows: (args.nrows ?? null) as Tensor | null,
  });
  defineStatic(RowPartition, {
    name: `RowPartition.${schemes.factoryName(scheme)}`,
    pythonParams: "...",
    params: { [scheme.name]: scheme.param, ...params },
    options: {
      ...options,
      ...(scheme.takesNrows && { nrows: p.optional(size) }),
      validate,
      dtype: p.optional(p.indexDtype),
      dtypeHint: p.optional(p.indexDtype),
    },
    spec(args) {
      const { given, nvals, nrows } = read(args);
      const total = nvals && knownNumber(nvals);
      const rows = scheme.nrows(given, total, nrows);
      return new RowPartitionSpec(rows, total, scheme.uniformLength?.(given) ?? null, dtypeOf(given));
    },
    run(args, { dtype }) {
      const { given, nvals, nrows } = read(args);
      return makePartition(scheme.read(given, numberOf(nvals), numberOf(nrows)), dtype);
    },
    origin: unfollowed,
  });
}

defineFactory(schemes.rowSplits);
defineFactory(schemes.rowLengths);
defineFactory(schemes.rowStarts, { nvals: size });
defineFactory(schemes.rowLimits);
defineFactory(schemes.valueRowids);
defineFactory(schemes.uniformRowLength, {}, { nvals: p.optional(size) });
