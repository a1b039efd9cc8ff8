// Reordering the items along an axis, without changing the shape.
import { InvalidArgumentError } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import { eachOf, takeRuns } from "../../kernels/buffers/copy.ts";
import { numbersOf } from "../../kernels/buffers/storage.ts";
import { multiplesOf } from "../../kernels/rows/splits.ts";
import { gridPositions, stridesOf } from "../../kernels/rows/strides.ts";
import { defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import { denseSpec, Tensor } from "../../values/tensor.ts";
import { shapeText } from "../../values/tensor-shape.ts";
import { badArgument, badValue } from "../bad-argument.ts";
import { requireRank, resolveAxis } from "../checks.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";

/**
 * Moves the items along `axis` forward by `shift`; those that fall off the end come back at the start.
 * @example tf.roll([1, 2, 3, 4], 1, 0) // [4, 1, 2, 3]
 */
export const roll: (input: TensorLike, shift: TensorLike, axis: TensorLike) => Tensor = defineOp({
  name: "roll",
  params: { input: p.dense, shift: p.ints, axis: p.ints },
  spec({ input, shift, axis }) {
    requireRank(input, "input", 1, Number.POSITIVE_INFINITY, InvalidArgumentError);
    requireRank(shift, "shift", 0, 1, InvalidArgumentError);
    if (shift.shape.isCompatibleWith(axis.shape)) return input.spec;
    const problem = `\`shift\` has the shape ${shapeText(shift.shape.dims)} and \`axis\` has ${shapeText(axis.shape.dims)}.`;
    throw badArgument("shift", problem, { code: "sizes-differ", fix: "Give one shift for each axis that is named." });
  },
  run({ input, shift, axis }, spec) {
    const [{ dims }, shifts] = [input, numbersOf(shift.storage)];
    const totals = dims.map(() => 0);
    for (const [at, along] of numbersOf(axis.storage).entries())
      totals[resolveAxis(along, dims.length, InvalidArgumentError)] += shifts[at];
    const offsets = stridesOf(dims).map((stride, along) => {
      const length = dims[along];
      return multiplesOf(1, length).map((at) => ((at - (totals[along] % length) + length) % length) * stride);
    });
    return new Tensor(spec, takeRuns(input.storage, eachOf(gridPositions(offsets))));
  },
  origin: moved("input"),
});

/**
 * Reverses the first `seqLengths[i]` items of sequence `i`, and leaves its padding where it is.
 * @example tf.reverseSequence([[1, 2, 0], [3, 4, 5]], [2, 3], { seqAxis: 1 }) // [[2, 1, 0], [5, 4, 3]]
 */
export const reverseSequence: (
  input: TensorLike,
  seqLengths: TensorLike,
  options: { seqAxis: number; batchAxis?: number },
) => Tensor = defineOp({
  name: "reverseSequence",
  params: { input: p.dense, seqLengths: p.ints },
  options: { seqAxis: p.int, batchAxis: p.withDefault(p.int, 0) },
  spec({ input, seqLengths, seqAxis, batchAxis }) {
    requireRank(seqLengths, "seqLengths", 1, 1, InvalidArgumentError);
    if (
      seqAxis === batchAxis ||
      Math.min(seqAxis, batchAxis) < 0 ||
      Math.max(seqAxis, batchAxis) >= (input.shape.rank ?? Infinity)
    ) {
      const problem = `\`seqAxis\` is ${seqAxis} and \`batchAxis\` is ${batchAxis}, for the shape ${shapeText(input.shape.dims)}.`;
      throw badArgument("seqAxis", problem, {
        code: "axis-out-of-range",
        fix: "Name two different axes, counting from 0.",
      });
    }
    const [expected, actual] = [input.shape.get(batchAxis), seqLengths.shape.get(0)];
    if (expected === null || actual === null || expected === actual)
      return denseSpec(input.shape.dims?.with(batchAxis, expected ?? actual) ?? null, input.dtype);
    const problem = `\`seqLengths\` has ${count(actual, "length")}, but there are ${count(expected, "sequence")}.`;
    throw badArgument("seqLengths", problem, { code: "wrong-length", expected, actual, fix: "Give one for each." });
  },
  run({ input, seqLengths, seqAxis, batchAxis }, spec) {
    const [{ dims }, lengths] = [input, numbersOf(seqLengths.storage)];
    const bad = lengths.findIndex((length) => length < 0 || length > dims[seqAxis]);
    if (bad !== -1) {
      const fix = `Use lengths from 0 to ${dims[seqAxis]}.`;
      const problem = `but the sequences have ${count(dims[seqAxis], "item")}`;
      throw badValue({ param: "seqLengths", value: seqLengths }, bad, problem, { code: "bad-size", fix });
    }
    const strides = stridesOf(dims);
    const indexAlong = (axis: number, cell: number): number => Math.floor(cell / strides[axis]) % dims[axis];
    const sources = multiplesOf(1, input.storage.length).map((cell) => {
      const [at, length] = [indexAlong(seqAxis, cell), lengths[indexAlong(batchAxis, cell)]];
      return at < length ? cell + (length - 1 - 2 * at) * strides[seqAxis] : cell;
    });
    return new Tensor(spec, takeRuns(input.storage, eachOf(sources)));
  },
  origin: moved("input"),
});
