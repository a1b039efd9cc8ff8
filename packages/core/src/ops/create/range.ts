import type { DType, IndexDType } from "../../dtypes/dtype.ts";
import { InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import { castStorage } from "../../kernels/buffers/cast.ts";
import { storageOfNumbers, type TypedArray } from "../../kernels/buffers/storage.ts";
import { Level } from "../../kernels/rows/level.ts";
import { countingRows, fillRanges, rangeLength } from "../../kernels/rows/range.ts";
import { build, specLike } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import { knownNumber } from "../../values/known.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Args, OriginRule, Param } from "../../values/op.ts";
import type { RaggedTensor } from "../../values/ragged-tensor.ts";
import { denseSpec, makeTensor, Tensor } from "../../values/tensor.ts";
import type { Dim } from "../../values/tensor-shape.ts";
import { type Operand, operandsOf, requireDtype, requireRank } from "../checks.ts";
import { toDense } from "../convert/to-tensor.ts";
import * as p from "../params.ts";

/** From narrow to wide: a range has the widest dtype among its bounds. */
const DTYPES: readonly DType[] = ["int32", "int64", "float32", "float64"];

/** A value comes from the bounds of its row. */
function fromBounds(start: string, limit: string, delta: string): OriginRule<Args> {
  return {
    kind: "combined",
    prepare: (args, result) => (cell) => {
      const row = result instanceof Tensor ? 0 : (result as RaggedTensor).tree.levels[1].rowOf(cell);
      return [start, limit, delta].flatMap((param) => {
        const given = args[param] as Tensor | null;
        return given === null ? [] : { param, cell: given.storage.length === 1 ? 0 : row };
      });
    },
  };
}

const bound: Param<Tensor> = {
  convert: (value, name, written) =>
    toDense(value, name, { hint: p.optional(p.dtype).convert(written.dtype, "dtype", written) }),
};

function rangeDtype(bounds: readonly Operand[], asked: DType | null): DType {
  for (const operand of bounds) requireDtype(operand, DTYPES);
  if (asked === null) return DTYPES[Math.max(...bounds.map(({ value }) => DTYPES.indexOf(value.dtype)))];
  if (DTYPES.includes(asked)) return asked;
  const fix = "Make it as int32, int64, float32 or float64, then use `tf.cast`.";
  throw new InvalidArgumentError(`A range cannot be ${asked}.`, {
    code: "wrong-dtype",
    path: ["dtype"],
    actual: asked,
    fix,
  });
}

/** Starts, limits and deltas. With one bound, it is the limit. */
function readBounds(dtype: DType, first: Tensor, second: Tensor | null, delta: Tensor | null): TypedArray[] {
  const read = (given: Tensor | null, fallback: number): TypedArray =>
    given === null ? storageOfNumbers(dtype, [fallback]) : castStorage(given.storage as TypedArray, given.dtype, dtype);
  return [read(second && first, 0), read(second ?? first, 0), read(delta, 1)];
}

function checkedLength(dtype: DType, start: number | bigint, limit: number | bigint, delta: number | bigint): number {
  const length = Number(delta) === 0 ? Number.NaN : rangeLength(dtype, start, limit, delta);
  if (!Number.isNaN(length)) return length;
  throw new InvalidArgumentError(`A range from ${start} to ${limit} in steps of ${delta} never ends.`, {
    code: "endless-range",
    fix: "Use finite bounds and a step other than 0.",
  });
}

function denseLength(dtype: DType, start: number | bigint, limit: number | bigint, delta: number | bigint): number {
  const length = checkedLength(dtype, start, limit, delta);
  if (delta > 0 ? start <= limit : start >= limit) return length;
  throw new InvalidArgumentError(`A range from ${start} in steps of ${delta} moves away from its limit, ${limit}.`, {
    code: "range-runs-away",
    fix: `Swap the bounds, or use a ${delta > 0 ? "negative" : "positive"} step.`,
  });
}

/**
 * The numbers from `start` up to, but not including, `limit`.
 * @example tf.range(2, 10, 3) // [2, 5, 8]
 */
export const range: {
  (limit: TensorLike, options?: { dtype?: DType }): Tensor;
  (start: TensorLike, limit: TensorLike, options?: { dtype?: DType }): Tensor;
  (start: TensorLike, limit: TensorLike, delta: TensorLike, options?: { dtype?: DType }): Tensor;
} = defineOp({
  name: "range",
  params: { start: bound, limit: p.optional(bound), delta: p.optional(bound) },
  options: { dtype: p.optional(p.dtype) },
  spec({ start, limit, delta, dtype: asked }) {
    const bounds = operandsOf({ start, limit, delta });
    for (const { param, value } of bounds)
      if (value.shape.numElements() !== 1) requireRank(value, param, 0, 0, InvalidArgumentError);
    const dtype = rangeDtype(bounds, asked);
    const known = [limit ? knownNumber(start) : 0, knownNumber(limit ?? start), delta ? knownNumber(delta) : 1];
    // Beyond 2^53 these numbers are rounded, and a bound of another dtype is about to be.
    const exact = known.every(
      (value) => Number.isSafeInteger(value) && (dtype !== "float32" || Math.fround(value as number) === value),
    );
    return denseSpec([exact ? denseLength(dtype, ...(known as [number, number, number])) : null], dtype);
  },
  run({ start, limit, delta }, { dtype }) {
    const [starts, limits, deltas] = readBounds(dtype, start, limit, delta);
    const length = denseLength(dtype, starts[0], limits[0], deltas[0]);
    return makeTensor(dtype, [length], fillRanges(dtype, Level.uniform(1, length), starts, deltas));
  },
  origin: fromBounds("start", "limit", "delta"),
});

function rowCount(bounds: readonly Operand[]): Dim {
  for (const { param, value } of bounds) requireRank(value, param, 0, 1, ValueError);
  const vectors = bounds.filter(({ value }) => value.shape.rank !== 0);
  const [first, ...others] = vectors.filter(({ value }) => value.shape.get(0) !== null);
  if (first === undefined) return vectors.length === 0 ? 1 : null;
  const expected = first.value.shape.get(0) as number;
  const odd = others.find(({ value }) => value.shape.get(0) !== expected);
  if (odd === undefined) return expected;
  const actual = odd.value.shape.get(0) as number;
  throw new InvalidArgumentError(
    `\`${first.param}\` has ${count(expected, "entry", "entries")}, but \`${odd.param}\` has ${actual}.`,
    {
      code: "wrong-length",
      path: [odd.param],
      axis: 0,
      expected,
      actual,
      fix: "Give one for each row, or a single number for all.",
    },
    { marks: [first, odd].map(({ param }) => ({ param, axis: 0 })) },
  );
}

function rangeRows(dtype: DType, nrows: number, starts: TypedArray, limits: TypedArray, deltas: TypedArray): Level {
  if (dtype === "int32" && deltas.length === 1 && deltas[0] === 1)
    return countingRows(nrows, starts as Int32Array, limits as Int32Array);
  const lengths = new Float64Array(nrows);
  for (let row = 0; row < nrows; row++)
    lengths[row] = checkedLength(
      dtype,
      starts[row % starts.length],
      limits[row % limits.length],
      deltas[row % deltas.length],
    );
  return Level.ofLengths(lengths);
}

interface RaggedRangeOptions {
  dtype?: DType;
  rowSplitsDtype?: IndexDType;
}

/**
 * One range for each row. A range that runs away from its limit gives an empty row.
 * @example tf.ragged.range([3, 0, 2]) // [[0, 1, 2], [], [0, 1]]
 */
export const raggedRange: {
  (limits: TensorLike, options?: RaggedRangeOptions): RaggedTensor;
  (starts: TensorLike, limits: TensorLike, options?: RaggedRangeOptions): RaggedTensor;
  (starts: TensorLike, limits: TensorLike, deltas: TensorLike, options?: RaggedRangeOptions): RaggedTensor;
} = defineOp({
  name: "ragged.range",
  pythonParams: "... name row_splits_dtype",
  params: { starts: bound, limits: p.optional(bound), deltas: p.optional(bound) },
  options: { dtype: p.optional(p.dtype), rowSplitsDtype: p.withDefault(p.indexDtype, "int64") },
  spec({ starts, limits, deltas, dtype, rowSplitsDtype }) {
    const bounds = operandsOf({ starts, limits, deltas });
    return specLike(denseSpec([rowCount(bounds), null], rangeDtype(bounds, dtype)), {
      raggedRank: 1,
      splitsDtype: rowSplitsDtype,
    });
  },
  run(args, spec) {
    const [starts, limits, deltas] = readBounds(spec.dtype, args.starts, args.limits, args.deltas);
    const rows = rangeRows(spec.dtype, spec.shape.get(0) as number, starts, limits, deltas);
    return build(spec, {
      levels: [Level.uniform(1, rows.nrows), rows],
      storage: fillRanges(spec.dtype, rows, starts, deltas),
    });
  },
  origin: fromBounds("starts", "limits", "deltas"),
});
