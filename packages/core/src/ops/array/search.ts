// Finding positions.
import { type IndexDType, NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { count, quote } from "../../errors/words.ts";
import { allocateInts, numbersOf, type TypedArray } from "../../kernels/buffers/storage.ts";
import { intTensor } from "../../values/any-tensor.ts";
import { defineComposite } from "../../values/compose.ts";
import { defineOp } from "../../values/define.ts";
import { knownNumber } from "../../values/known.ts";
import type { TensorLike } from "../../values/literal.ts";
import { denseSpec, type Tensor } from "../../values/tensor.ts";
import { productOf } from "../../values/tensor-shape.ts";
import { badArgument, badValue } from "../bad-argument.ts";
import { operandsOf, requireDtype, requireRank, requireSameDtype } from "../checks.ts";
import { floordiv, floormod } from "../math/binary.ts";
import { reduceProd } from "../math/reduce.ts";
import { cumprod } from "../math/scan.ts";
import * as p from "../params.ts";
import { isSymbolic, pending } from "../pending.ts";
import { cellsBetween } from "../strings/pieces.ts";
import { readIds } from "./ids.ts";

const searched = p.unaided(p.denseOperand("sortedSequence", "values"));
const rowWidth = (tensor: Tensor): number => tensor.dims.at(-1) as number;

/**
 * Where each value would go in the sorted row: before its equals, or with `side: "right"` after them.
 * @example tf.searchsorted([10, 20, 30], [5, 20, 35]) // [0, 1, 3]
 */
export const searchsorted: (
  sortedSequence: TensorLike,
  values: TensorLike,
  options?: { side?: "left" | "right"; outType?: IndexDType },
) => Tensor = defineOp({
  name: "searchsorted",
  params: { sortedSequence: searched, values: searched },
  options: { side: p.withDefault(p.text, "left"), outType: p.withDefault(p.indexDtype, "int32") },
  spec({ sortedSequence, values, side, outType }) {
    if (side !== "left" && side !== "right")
      throw badArgument(
        "side",
        `\`side\` is ${quote(side)}.`,
        { code: "unknown-choice", fix: 'Use "left" or "right".' },
        ValueError,
      );
    const operands = operandsOf({ sortedSequence, values });
    requireSameDtype(operands);
    requireDtype(operands[0], NUMBER_DTYPES);
    for (const { param, value } of operands)
      requireRank(value, param, 1, Number.POSITIVE_INFINITY, InvalidArgumentError);
    return denseSpec(values.shape.dims, outType);
  },
  run({ sortedSequence, values, side, outType }) {
    const [expected, actual] = [sortedSequence, values].map(({ dims }) => productOf(dims.slice(0, -1)));
    if (expected !== actual) {
      const problem = `\`sortedSequence\` has ${count(expected, "row")} and \`values\` has ${actual}, but each row is searched in its own.`;
      const fix = "To search one row for all the values, flatten them with `tf.reshape(values, [-1])`.";
      throw badArgument("values", problem, { code: "sizes-differ", expected, actual, fix });
    }
    const [sorted, sought] = [sortedSequence.storage, values.storage] as TypedArray[];
    const [length, width, after] = [rowWidth(sortedSequence), rowWidth(values), side === "right"];
    const positions = allocateInts(sought.length).map((_, cell) => {
      const start = Math.floor(cell / width) * length;
      let [low, high] = [0, length];
      while (low < high) {
        const middle = (low + high) >>> 1;
        if (after ? !(sought[cell] < sorted[start + middle]) : sorted[start + middle] < sought[cell]) low = middle + 1;
        else high = middle;
      }
      return low;
    });
    return intTensor(positions, outType, [...values.dims]);
  },
  origin: {
    kind: "reduced",
    prepare: ({ sortedSequence, values }) =>
      function* (cell) {
        const start = Math.floor(cell / rowWidth(values)) * rowWidth(sortedSequence);
        yield { param: "values", cell };
        yield* cellsBetween("sortedSequence", start, start + rowWidth(sortedSequence));
      },
  },
});

/**
 * The order that undoes this one: where each position stands in `x`.
 * @example tf.invertPermutation([2, 0, 1]) // [1, 2, 0]
 */
export const invertPermutation: (x: TensorLike) => Tensor = defineOp({
  name: "invertPermutation",
  python: ["math.invert_permutation"],
  params: { x: p.ints },
  spec({ x }) {
    requireRank(x, "x", 1, 1, InvalidArgumentError);
    requireDtype({ param: "x", value: x }, ["int32", "int64"]);
    return denseSpec([x.shape.get(0)], x.dtype);
  },
  run({ x }) {
    const inverse = allocateInts(x.storage.length).fill(-1);
    for (const [cell, position] of numbersOf(x.storage).entries()) {
      if (inverse[position] !== -1) {
        const problem =
          position in inverse ? "which it already holds" : `but it has only ${count(inverse.length, "position")}`;
        throw badValue({ param: "x", value: x }, cell, problem, {
          code: "bad-permutation",
          fix: "Name each position from 0 up exactly once.",
        });
      }
      inverse[position] = cell;
    }
    return intTensor(inverse, x.dtype);
  },
  origin: {
    kind: "combined",
    prepare(_, result) {
      const inverse = numbersOf((result as Tensor).storage);
      return (cell) => [{ param: "x", cell: inverse[cell] }];
    },
  },
});

/**
 * The index, in the shape `dims`, of each position in the flattened tensor. The result has one row for each axis.
 * @example tf.unravelIndex([5], [2, 3]) // [[1], [2]]
 */
export const unravelIndex: (indices: TensorLike, dims: TensorLike) => Tensor = defineComposite({
  name: "unravelIndex",
  params: { indices: p.denseOperand("indices", "dims"), dims: p.denseOperand("indices", "dims") },
  run({ indices, dims }) {
    const operands = operandsOf({ indices, dims });
    requireDtype(operands[0], ["int32", "int64"]);
    requireSameDtype(operands);
    requireRank(indices, "indices", 0, 1, InvalidArgumentError);
    requireRank(dims, "dims", 1, 1, InvalidArgumentError);
    if (isSymbolic(indices, dims))
      return pending(indices.shape.dims && [dims.shape.get(0), ...indices.shape.dims], dims.dtype);
    readIds(operands[0], knownNumber(reduceProd(dims)) as number, "reduceProd(dims)");
    const sizes = indices.dims.length === 0 ? dims : dims.get(":", null);
    return floormod(floordiv(indices, cumprod(sizes, { exclusive: true, reverse: true })), sizes);
  },
});
