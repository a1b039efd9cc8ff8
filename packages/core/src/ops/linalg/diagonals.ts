// The diagonals of the matrices along the last two axes.

import { NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { InvalidArgumentError, unsupported, ValueError, WrongTypeError } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import { defineComposite } from "../../values/compose.ts";
import { knownNumber } from "../../values/known.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import type { Tensor } from "../../values/tensor.ts";
import { type Dim, shapeText } from "../../values/tensor-shape.ts";
import { concat } from "../array/concat.ts";
import { gather } from "../array/gather.ts";
import { badArgument } from "../bad-argument.ts";
import { operandsOf, requireDtype, requireRank, requireSameDtype } from "../checks.ts";
import { fill, zeros } from "../create/fill.ts";
import { range } from "../create/range.ts";
import { add, equal, greaterEqual, lessEqual, logicalAnd, multiply } from "../math/binary.ts";
import { reduceSum } from "../math/reduce.ts";
import { where } from "../math/select.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";
import { isSymbolic, pending } from "../pending.ts";
import { reshape } from "../shape/reshape.ts";
import { shape as shapeOf } from "../shape/shape.ts";
import { transpose } from "../shape/transpose.ts";
import { diagonalNumbers } from "./eye.ts";

/** Which diagonal: 0 is the main one, and positive numbers lie above it. */
const k = p.withDefault<number, 0>(
  {
    convert(value, name, written) {
      const [first, last = first] = p.axes.convert(value, name, written);
      if (first === last) return first;
      throw unsupported(
        "option",
        "a band of several diagonals",
        "Take them one at a time, or use `tf.linalg.bandPart`.",
      );
    },
  } satisfies Param<number>,
  0,
);

function requireMatrices(value: Tensor, name: string): void {
  requireRank(value, name, 2, Number.POSITIVE_INFINITY, InvalidArgumentError);
}

function diagonalLength({ shape }: Tensor, offset: number): Dim {
  const [rows, columns] = [shape.get(-2), shape.get(-1)];
  if (rows === null || columns === null) return null;
  if (offset === 0 || (-rows < offset && offset < columns))
    return Math.min(rows + Math.min(offset, 0), columns - Math.max(offset, 0));
  const problem = `A matrix of ${count(rows, "row")} and ${count(columns, "column")} has no diagonal ${offset}.`;
  throw badArgument("k", problem, { code: "index-out-of-range", fix: `Use ${1 - rows} to ${columns - 1}.` });
}

/** Expects real values, and a diagonal that fits. */
function withDiagonal(matrices: Tensor, diagonal: Tensor, offset: number): Tensor {
  const [rows, columns] = matrices.dims.slice(-2);
  // Above the main diagonal each row has one of the values, and below it each column.
  const spare = (offset >= 0 ? rows : columns) - (diagonal.dims.at(-1) as number);
  const padded = concat([diagonal, zeros(diagonal.dims.with(-1, spare), { dtype: diagonal.dtype })], -1);
  const stretched = offset >= 0 ? padded.get("...", null) : padded.get("...", null, ":");
  return where(equal(diagonalNumbers(rows, columns), offset), stretched, matrices);
}

/**
 * A matrix with these values on diagonal `k`, and `paddingValue` elsewhere.
 * @example tf.linalg.diag([1, 2]) // [[1, 0], [0, 2]]
 */
export const diag: (
  diagonal: TensorLike,
  options?: { k?: number; numRows?: number; numCols?: number; paddingValue?: TensorLike },
) => Tensor = defineComposite({
  name: "linalg.diag",
  pythonParams: "diagonal name ... align='RIGHT_LEFT'",
  params: { diagonal: p.dense },
  options: {
    k,
    numRows: p.withDefault(p.int, -1),
    numCols: p.withDefault(p.int, -1),
    paddingValue: p.optional(p.filler("diagonal")),
  },
  origin: moved("diagonal", "paddingValue"),
  run({ diagonal, k: offset, numRows, numCols, paddingValue }) {
    requireDtype(
      { param: "diagonal", value: diagonal },
      ["bool", ...NUMBER_DTYPES, "complex64", "complex128"],
      WrongTypeError,
    );
    requireRank(diagonal, "diagonal", 1, Number.POSITIVE_INFINITY, InvalidArgumentError);
    const { dtype, shape } = diagonal;
    const [batch, length] = [shape.dims?.slice(0, -1), shape.get(-1)];
    if (length === null)
      return pending(batch ? [...batch, ...[numRows, numCols].map((size) => (size < 0 ? null : size))] : null, dtype);
    const least = [length - Math.min(offset, 0), length + Math.max(offset, 0)];
    const square = numRows === -1 && numCols === -1;
    const sizes = [numRows, numCols].map((size, at) => (square ? Math.max(...least) : size === -1 ? least[at] : size));
    if (sizes.some((size, at) => size < least[at]) || sizes.every((size, at) => size > least[at])) {
      const problem = `${count(length, "value")} do not fill diagonal ${offset} of the shape ${shapeText(sizes)}.`;
      throw badArgument("diagonal", problem, { code: "wrong-length", fix: "Leave out `numRows` or `numCols`." });
    }
    const dims = [...(batch as number[]), ...sizes];
    if (isSymbolic(diagonal, paddingValue)) return pending(dims, dtype);
    return withDiagonal(fill(dims, paddingValue ?? zeros([], { dtype })), diagonal, offset);
  },
});

/**
 * The values on diagonal `k` of each matrix.
 * @example tf.linalg.diagPart([[1, 2], [3, 4]]) // [1, 4]
 */
export const diagPart: (input: TensorLike, options?: { k?: number }) => Tensor = defineComposite({
  name: "linalg.diagPart",
  pythonParams: "input name k padding_value=0 align='RIGHT_LEFT'",
  params: { input: p.dense },
  options: { k },
  origin: moved("input"),
  run({ input, k: offset }) {
    requireMatrices(input, "input");
    const length = diagonalLength(input, offset);
    if (isSymbolic(input)) return pending(input.shape.dims?.toSpliced(-2, 2, length) ?? null, input.dtype);
    const [rows, columns] = input.dims.slice(-2);
    const cells = add(multiply(range(length as number), columns + 1), offset >= 0 ? offset : -offset * columns);
    return gather(reshape(input, input.dims.toSpliced(-2, 2, rows * columns)), cells, { axis: -1 });
  },
});

/**
 * A copy of each matrix, with other values on diagonal `k`.
 * @example tf.linalg.setDiag([[1, 2], [3, 4]], [0, 0]) // [[0, 2], [3, 0]]
 */
export const setDiag: (input: TensorLike, diagonal: TensorLike, options?: { k?: number }) => Tensor = defineComposite({
  name: "linalg.setDiag",
  pythonParams: "input diagonal name k align='RIGHT_LEFT'",
  params: { input: p.dense, diagonal: p.filler("input") },
  options: { k },
  origin: moved("input", "diagonal"),
  run({ input, diagonal, k: offset }) {
    requireSameDtype(operandsOf({ input, diagonal }));
    requireMatrices(input, "input");
    const expected = input.shape.dims?.toSpliced(-2, 2, diagonalLength(input, offset)) ?? null;
    if (!diagonal.shape.isCompatibleWith(expected)) {
      const problem = `\`diagonal\` has the shape ${shapeText(diagonal.shape.dims)}, and it does not broadcast.`;
      throw badArgument("diagonal", problem, {
        code: "sizes-differ",
        fix: `Give it the shape ${shapeText(expected)}.`,
      });
    }
    return isSymbolic(input, diagonal) ? pending(input.shape.dims, input.dtype) : withDiagonal(input, diagonal, offset);
  },
});

/** The `diag` of a tensor of any rank: each of its axes appears twice. */
export const tensorDiag: (diagonal: TensorLike) => Tensor = defineComposite({
  name: "linalg.tensorDiag",
  params: { diagonal: p.dense },
  origin: moved("diagonal"),
  run({ diagonal }) {
    requireRank(diagonal, "diagonal", 1, Number.POSITIVE_INFINITY, InvalidArgumentError);
    return reshape(diag(reshape(diagonal, [-1])), concat([shapeOf(diagonal), shapeOf(diagonal)], 0));
  },
});

/** The sum of the main diagonal of each matrix. */
export const trace: (x: TensorLike) => Tensor = defineComposite({
  name: "linalg.trace",
  params: { x: p.dense },
  run({ x }) {
    requireDtype({ param: "x", value: x }, NUMBER_DTYPES);
    requireMatrices(x, "x");
    return reduceSum(diagPart(x), { axis: -1 });
  },
});

/**
 * Keeps `numLower` diagonals below the main one and `numUpper` above it, and zeroes the rest. -1 keeps them all.
 * @example tf.linalg.bandPart(tf.ones([2, 2]), -1, 0) // [[1, 0], [1, 1]]
 */
export const bandPart: (input: TensorLike, numLower: TensorLike, numUpper: TensorLike) => Tensor = defineComposite({
  name: "linalg.bandPart",
  params: { input: p.dense, numLower: p.intScalar, numUpper: p.intScalar },
  origin: moved("input"),
  run({ input, numLower, numUpper }) {
    const { dtype, shape } = input;
    if (isSymbolic(input, numLower, numUpper)) return pending(shape.dims, dtype);
    requireMatrices(input, "input");
    const sizes = input.dims.slice(-2);
    const [below, above] = operandsOf({ numLower, numUpper }).map(({ param, value }, at) => {
      const kept = knownNumber(value as Tensor) as number;
      if (kept <= sizes[at]) return kept < 0 ? sizes[at] : kept;
      const problem = `\`${param}\` is ${kept}, but the matrix has only ${count(sizes[at], at === 0 ? "row" : "column")}.`;
      throw badArgument(param, problem, { code: "bad-size", fix: "Use -1 to keep the whole triangle." });
    });
    const numbers = diagonalNumbers(sizes[0], sizes[1]);
    return where(logicalAnd(greaterEqual(numbers, -below), lessEqual(numbers, above)), input, zeros([], { dtype }));
  },
});

/** Swaps the last two axes. */
export const matrixTranspose: (a: TensorLike) => Tensor = defineComposite({
  name: "linalg.matrixTranspose",
  pythonParams: "a name conjugate=False",
  params: { a: p.dense },
  origin: moved("a"),
  run({ a }) {
    requireRank(a, "a", 2, Number.POSITIVE_INFINITY, ValueError);
    const axes = a.shape.dims?.map((_, axis) => axis);
    return axes ? transpose(a, { perm: [...axes.slice(0, -2), ...axes.slice(-2).reverse()] }) : pending(null, a.dtype);
  },
});
