import { ValueError } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import { eachOf } from "../../kernels/buffers/copy.ts";
import { numbersOf } from "../../kernels/buffers/storage.ts";
import { denseLevels, Level } from "../../kernels/rows/level.ts";
import { lengthsToSplits, splitsToRowids } from "../../kernels/rows/splits.ts";
import { takeItems } from "../../kernels/rows/tree.ts";
import { build, specLike } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Tensor } from "../../values/tensor.ts";
import type { Dim } from "../../values/tensor-shape.ts";
import { knownCounts, refuseBoxes, requireRank, resolveAxis } from "../checks.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";

/** Without an axis the input is flattened, and a scalar counts as a vector of one. */
function repeatDims(input: Tensor, axis: number | null): readonly Dim[] | null {
  return axis === null || input.shape.rank === 0 ? [input.shape.numElements()] : input.shape.dims;
}

/**
 * Repeats each item along `axis`, by one count for all or by one count each. Without `axis`, the result is flat.
 * @example tf.repeat(["a", "b"], [3, 1]) // ["a", "a", "a", "b"]
 */
export const repeat: (input: TensorLike, repeats: TensorLike, options?: { axis?: number }) => Tensor = defineOp({
  name: "repeat",
  params: { input: p.dense, repeats: p.ints },
  options: { axis: p.optional(p.int) },
  spec({ input, repeats, axis }) {
    refuseBoxes({ param: "input", value: input });
    requireRank(repeats, "repeats", 0, 1, ValueError);
    const [dims, counts] = [repeatDims(input, axis), knownCounts(repeats, "repeats")];
    if (dims === null) return specLike(input);
    const along = resolveAxis(axis ?? 0, dims.length, ValueError);
    const size = dims[along];
    if (counts !== null && counts.length !== 1 && size !== null && counts.length !== size) {
      throw new ValueError(
        `\`repeats\` has ${count(counts.length, "entry", "entries")} for ${count(size, "item")} along axis ${along}.`,
        {
          code: "wrong-length",
          path: ["repeats"],
          axis: along,
          expected: size,
          actual: counts.length,
          fix: "Give one count for each item, or a single count for all.",
        },
        { marks: [{ param: "input", axis: along }, { param: "repeats" }] },
      );
    }
    const copies = counts?.length === 1 ? size : 1;
    const total =
      counts === null || counts.includes(null) || copies === null
        ? null
        : (counts as number[]).reduce((sum, times) => sum + times, 0) * copies;
    return specLike(input, { dims: dims.with(along, total) });
  },
  run({ input, repeats, axis }, spec) {
    const levels = denseLevels(repeatDims(input, axis) as number[]);
    const along = resolveAxis(axis ?? 0, levels.length, ValueError);
    const [level, counts] = [levels[along], numbersOf(repeats.storage)];
    const items = splitsToRowids(
      lengthsToSplits(new Float64Array(level.nvals).map((_, item) => counts[item % counts.length])),
    );
    const above = [...levels.slice(0, along), Level.uniform(level.nrows, spec.shape.get(along) as number)];
    return build(spec, takeItems({ levels, storage: input.storage }, along + 1, eachOf(items), above));
  },
  origin: moved("input"),
});
