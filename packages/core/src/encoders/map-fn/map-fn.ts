import type { DType } from "../../dtypes/dtype.ts";
import { InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { refill } from "../../nest/outline.ts";
import * as p from "../../ops/params.ts";
import type { AnyTensor } from "../../values/any-tensor.ts";
import { defineOp, unfollowed } from "../../values/define.ts";
import { asUser, isTracing } from "../../values/dispatch.ts";
import type { RaggedTensor, RaggedTensorSpec } from "../../values/ragged-tensor.ts";
import type { SparseTensor, SparseTensorSpec } from "../../values/sparse-tensor.ts";
import type { Tensor, TensorSpec } from "../../values/tensor.ts";
import type { Tuple } from "../../values/tuple.ts";
import type { TypeSpec } from "../../values/type-spec.ts";
import type { Value } from "../../values/value.ts";
import { readInputs } from "./inputs.ts";
import { mapRows } from "./loop.ts";
import { checkedResult, readSignature } from "./signature.ts";
import { traceMap } from "./traced.ts";

/** A dtype or a spec for each leaf of one result. */
type OutputSignature = DType | TypeSpec | readonly unknown[] | Readonly<Record<string, unknown>>;

/** One row of `T`. A row of a ragged tensor is dense when no ragged axis is left. */
type Row<T> = T extends RaggedTensor
  ? AnyTensor
  : T extends Value
    ? T
    : T extends Tuple<infer Items>
      ? Tuple<{ [At in keyof Items]: Row<Items[At]> }>
      : T extends ArrayBufferView
        ? Tensor
        : { [Key in keyof T]: Row<T[Key]> };

/** The stack of results that `Signature` describes. An extension type's class shows only in what `fn` returns. */
type Stacked<Signature, Result> = Signature extends string | TensorSpec
  ? Tensor
  : Signature extends RaggedTensorSpec
    ? RaggedTensor
    : Signature extends SparseTensorSpec
      ? SparseTensor
      : Signature extends TypeSpec
        ? Result
        : Signature extends Tuple<infer Items>
          ? Tuple<{ [At in keyof Items]: Stacked<Items[At], At extends keyof Result ? Result[At] : Value> }>
          : StackedItems<Signature, Result>;

type StackedItems<Signature, Result> = {
  -readonly [Key in keyof Signature]: Stacked<Signature[Key], Key extends keyof Result ? Result[Key] : Value>;
};

export interface MapFnOptions {
  /** Whether a trace takes the shape of dense results from `fn`. True unless given. */
  readonly inferShape?: boolean;
  /** How many rows may run at once. Rowsplit runs them one after another, which any number allows. */
  readonly parallelIterations?: number;
}

/**
 * Calls `fn` on each row of `elems`, and stacks the results. `elems` may be a nest, and hold dense, ragged or sparse
 * tensors and batchable extension values. Unless a result is like a row of `elems`, say what one result is with
 * `fnOutputSignature`; a `RaggedTensorSpec` there lets the results differ in length.
 * @example
 * const rows = new tf.RaggedTensorSpec({ shape: [null], dtype: "int32", raggedRank: 0 });
 * tf.mapFn((n) => tf.range(n), tf.constant([2, 0, 3]), { fnOutputSignature: rows }) // [[0, 1], [], [0, 1, 2]]
 */
export const mapFn: {
  <Elems, Result, const Signature extends OutputSignature>(
    fn: (row: Row<Elems>) => Result,
    elems: Elems,
    options: MapFnOptions & ({ readonly fnOutputSignature: Signature } | { readonly dtype: Signature }),
  ): Stacked<Signature, Result>;
  <Elems>(fn: (row: Row<Elems>) => unknown, elems: Elems, options?: MapFnOptions): Elems;
} = defineOp({
  name: "mapFn",
  pythonParams:
    "fn elems dtype parallel_iterations back_prop=True swap_memory=False infer_shape name fn_output_signature",
  params: { fn: p.callback, elems: p.anything },
  options: {
    fnOutputSignature: p.optional(p.anything),
    dtype: p.optional(p.anything),
    inferShape: p.withDefault(p.bool, true),
    parallelIterations: p.optional(
      p.checked("a whole number from 1 up", (value) => Number.isInteger(value) && (value as number) > 0),
    ),
  },
  unsupportedOptions: ["backProp", "swapMemory"],
  spec: null,
  run({ fn, elems, fnOutputSignature, dtype, inferShape }) {
    const inputs = readInputs(elems);
    // `dtype` is TensorFlow's older name for the signature, and gives way to the newer one.
    const signature = readSignature(fnOutputSignature ?? dtype, inputs);
    const step = (row: Value[], index: number | null): Value[] => {
      const argument = refill(inputs.outline, row);
      return checkedResult(
        signature,
        asUser(() => fn(argument)),
        index,
      );
    };
    const stacks = isTracing()
      ? traceMap(inputs, signature, (row) => step(row, null), inferShape)
      : mapRows(inputs, step, {
          signature,
          batchSize: inputs.length,
          DenseClash: inferShape ? ValueError : InvalidArgumentError,
        });
    return refill(signature.outline, stacks);
  },
  // The steps of the function itself show where its values came from.
  origin: unfollowed,
});
