// A dynamic shape as users write it: one size for each uniform axis, and a list of row lengths for each ragged one.
import type { IndexDType } from "../../dtypes/dtype.ts";
import { type ErrorClass, InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { checkDepth } from "../../errors/limits.ts";
import { count } from "../../errors/words.ts";
import { itemsAt, Level } from "../../kernels/rows/level.ts";
import { intScalar, intTensor } from "../../values/any-tensor.ts";
import { DynamicShape, type DynamicShapeKind, DynamicShapeSpec } from "../../values/dynamic-shape.ts";
import type { Param } from "../../values/op.ts";
import type { Tensor } from "../../values/tensor.ts";
import type { Dim } from "../../values/tensor-shape.ts";
import { knownCounts, rankedDims, requireRank } from "../checks.ts";
import * as p from "../params.ts";
import { readRowLengths } from "../partition/encodings.ts";
import { entriesOf, numberOf } from "../partition/params.ts";

export function shapeParam<T extends DynamicShape>(kind: DynamicShapeKind): Param<T> {
  return p.checked(`a \`${kind}\``, (value) => value instanceof DynamicShape && value.spec.kind === kind);
}

/** One size, or a list of row lengths. */
export const axisSize: Param<Tensor> = {
  convert(value, name, written) {
    const size = p.intsAs("int64").convert(value, name, written);
    requireRank(size, name, 0, 1, ValueError);
    return size;
  },
};

export const isRaggedSize = (size: Tensor): boolean => rankedDims(size, "lengths").length === 1;
export const staticSize = (size: Tensor, name: string): Dim =>
  isRaggedSize(size) ? null : (knownCounts(size, name, ValueError)?.[0] ?? null);

export function requireUniformAxisZero(axis: number, size: Tensor, name: string): void {
  if (axis > 0 || !isRaggedSize(size)) return;
  throw new ValueError("Axis 0 is given as a list of row lengths, but it is never ragged.", {
    code: "ragged-axis-zero",
    path: [name],
    axis: 0,
    fix: "Give the number of rows first, as one number.",
  });
}

export function specOfSizes(
  kind: DynamicShapeKind,
  sizes: readonly Tensor[],
  name: string,
  dtype: IndexDType,
): DynamicShapeSpec {
  checkDepth(sizes.length);
  if (sizes.length > 0) requireUniformAxisZero(0, sizes[0], name);
  return new DynamicShapeSpec(
    kind,
    sizes.map((size) => staticSize(size, name)),
    Math.max(0, sizes.findLastIndex(isRaggedSize)),
    dtype,
  );
}

/** The level of `axis`, under `nrows` rows. */
export function levelOfSize(size: Tensor, axis: number, nrows: number, Refusal: ErrorClass = ValueError): Level {
  if (!isRaggedSize(size)) return Level.uniform(nrows, numberOf(size));
  const actual = size.dims[0];
  if (actual === nrows) return readRowLengths(entriesOf(size), null);
  throw new Refusal(
    `Axis ${axis} is given ${count(actual, "row length")}, but the axes before it make ${count(nrows, "row")}.`,
    {
      code: "wrong-length",
      axis,
      expected: nrows,
      actual,
      fix: "Give one length for each row.",
    },
  );
}

export function levelsOfSizes(sizes: readonly Tensor[]): Level[] {
  const levels: Level[] = [];
  for (const [axis, size] of sizes.entries()) levels.push(levelOfSize(size, axis, itemsAt(levels, axis)));
  return levels;
}

export function sizeOfLevel(level: Level, dtype: IndexDType): Tensor {
  return level.length === null ? intTensor(level.lengths(), dtype) : intScalar(level.length, dtype);
}

/** Whether a trace, or the shape itself, has `axis` as a ragged partition. */
export function isRaggedAxis({ spec }: DynamicShape, axis: number): boolean {
  return axis > 0 && axis <= spec.numRowPartitions && spec.shape.get(axis) === null;
}

/** The older shape class never compares a uniform size with row lengths, even equal ones; only a size of 1 may meet them. */
export function requireOneAgainstRagged(axis: number, uniform: Dim, ragged: boolean): void {
  if (!ragged || uniform === null || uniform === 1) return;
  throw new InvalidArgumentError(
    `Cannot broadcast along axis ${axis}: it is ragged on one side and has size ${uniform} on the other.`,
    {
      code: "cannot-broadcast",
      axis,
      expected: 1,
      actual: uniform,
      fix: "Give that axis as row lengths on both sides, or use `tf.DynamicRaggedShape`, which compares the two forms.",
    },
  );
}
