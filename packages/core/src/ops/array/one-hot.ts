import type { DType } from "../../dtypes/dtype.ts";
import { InvalidArgumentError, ValueError, WrongTypeError } from "../../errors/errors.ts";
import { eachOf, joinStorage, takeRuns } from "../../kernels/buffers/copy.ts";
import { allocateInts, numbersOf, storageOfNumbers } from "../../kernels/buffers/storage.ts";
import { denseLevels, itemsAt } from "../../kernels/rows/level.ts";
import { type AnyTensor, build, formOf, specLike } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike, SameKind, TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import type { Tensor } from "../../values/tensor.ts";
import { productOf } from "../../values/tensor-shape.ts";
import { classFor, knownCounts, operandsOf, requireRank, requireSameDtype, resolveAxis } from "../checks.ts";
import { toDense } from "../convert/to-tensor.ts";
import * as p from "../params.ts";
import { numberOf } from "../partition/params.ts";

export interface OneHotOptions {
  /** 1 unless given. */
  onValue?: TensorLike;
  /** 0 unless given. */
  offValue?: TensorLike;
  /** Where the new axis goes; last unless given. */
  axis?: number;
  /** That of `onValue` and `offValue`, or float32. */
  dtype?: DType;
}

const dtypeOption = p.optional(p.dtype);
const cellValue: Param<Tensor> = {
  convert: (value, name, written) =>
    toDense(value, name, {
      dtype: dtypeOption.convert(written.dtype, "dtype", written),
      hint: p.sharedDtype([written.onValue, written.offValue]),
    }),
};

function newAxis(indices: AnyTensor, rank: number, axis: number): number {
  const [along, { raggedRank }] = [resolveAxis(axis, rank + 1, classFor(indices)), formOf(indices)];
  if (raggedRank === 0 || along > raggedRank) return along;
  throw new ValueError(`The new axis cannot go at position ${along}, among the ragged ones.`, {
    code: "axis-among-ragged",
    path: ["axis"],
    axis: along,
    fix: `Use an \`axis\` above ${raggedRank}, or leave it out.`,
  });
}

/** For each result cell, the cell of `indices` that decides it and the index that turns it on. */
function decider(indices: AnyTensor, depth: number, axis: number): (cell: number) => [source: number, index: number] {
  const dims = indices.shape.asList();
  const inner = productOf(dims.slice(newAxis(indices, dims.length, axis)) as number[]);
  return (cell) => [Math.floor(cell / (inner * depth)) * inner + (cell % inner), Math.floor(cell / inner) % depth];
}

/**
 * Turns each index into a vector of `depth` values that is on only at that index. An index out of range is all off.
 * @example tf.oneHot([0, 2], 3) // [[1, 0, 0], [0, 0, 1]]
 */
export const oneHot: <T extends AnyTensorLike>(indices: T, depth: TensorLike, options?: OneHotOptions) => SameKind<T> =
  defineOp({
    name: "oneHot",
    params: { indices: p.indices, depth: p.intScalar },
    options: {
      onValue: p.optional(cellValue),
      offValue: p.optional(cellValue),
      axis: p.withDefault(p.int, -1),
      dtype: dtypeOption,
    },
    spec({ indices, depth, onValue, offValue, axis, dtype: asked }) {
      const given = operandsOf({ onValue, offValue });
      for (const { param, value } of given) requireRank(value, param, 0, 0, InvalidArgumentError);
      const dtype = requireSameDtype(
        [...(asked || given.length === 0 ? [{ param: "dtype", value: { dtype: asked ?? "float32" } }] : []), ...given],
        WrongTypeError,
      );
      if (dtype === "string" && given.length < 2) {
        throw new WrongTypeError("Strings have no 1 and 0 to fall back on.", {
          code: "missing-argument",
          fix: "Give both `onValue` and `offValue`.",
        });
      }
      const [{ dims }, size] = [indices.shape, knownCounts(depth, "depth")?.[0] ?? null];
      return specLike(indices, { dims: dims?.toSpliced(newAxis(indices, dims.length, axis), 0, size) ?? null, dtype });
    },
    run({ indices, depth, onValue, offValue, axis }, spec) {
      const [{ levels: all, storage }, size] = [indices.tree, numberOf(depth)];
      const outer = all.slice(0, newAxis(indices, all.length, axis));
      const levels = [
        ...outer,
        ...denseLevels(spec.shape.asList().slice(outer.length) as number[], itemsAt(outer, outer.length)),
      ];
      const [inner, values] = [
        productOf(all.slice(outer.length).map(({ length }) => length as number)),
        numbersOf(storage),
      ];
      const picks = allocateInts(storage.length * size);
      for (let source = 0; source < values.length; source++) {
        const index = values[source];
        if (index >= 0 && index < size)
          picks[(Math.floor(source / inner) * size + index) * inner + (source % inner)] = 1;
      }
      const choices = [offValue, onValue].map(
        (value, fallback) => value?.storage ?? storageOfNumbers(spec.dtype, [fallback]),
      );
      return build(spec, { levels, storage: takeRuns(joinStorage(choices), eachOf(picks)) });
    },
    origin: {
      kind: "combined",
      prepare({ indices, depth, axis }) {
        const decide = decider(indices, numberOf(depth), axis);
        return (cell) => [{ param: "indices", cell: decide(cell)[0] }];
      },
    },
  });
