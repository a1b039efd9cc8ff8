import { IndexError, InvalidArgumentError } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import { eachOf, itemsOfRuns, oneRun } from "../../kernels/buffers/copy.ts";
import { allocateInts, numbersOf } from "../../kernels/buffers/storage.ts";
import { Level } from "../../kernels/rows/level.ts";
import { childRuns, type Tree, takeItems } from "../../kernels/rows/tree.ts";
import { build, formOf, specLike } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike, SameKind, TensorLike } from "../../values/literal.ts";
import type { Dim } from "../../values/tensor-shape.ts";
import { knownCounts, requireRank } from "../checks.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";
import { raggedDims } from "../shape/static-dims.ts";

function tileTree(tree: Tree, multiples: ArrayLike<number>): Tree {
  const levels: Level[] = [];
  let items = oneRun(0, 1);
  for (const [axis, level] of tree.levels.entries()) {
    const [rows, times] = [itemsOfRuns(items), multiples[axis]];
    levels.push(
      level.length === null
        ? Level.ofLengths(Float64Array.from(rows, (row) => level.rowLength(row) * times))
        : Level.uniform(rows.length, level.length * times),
    );
    items = childRuns(level, eachOf(allocateInts(rows.length * times).map((_, at) => rows[Math.floor(at / times)])));
  }
  return takeItems(tree, levels.length, items, levels);
}

/**
 * Repeats the whole of each axis `multiples[axis]` times.
 * @example tf.tile(tf.ragged.constant([[1, 2], [3]]), [1, 2]) // [[1, 2, 1, 2], [3, 3]]
 */
export const tile: <T extends AnyTensorLike>(input: T, multiples: TensorLike) => SameKind<T> = defineOp({
  name: "tile",
  params: { input: p.tensor, multiples: p.ints },
  spec({ input, multiples }) {
    requireRank(multiples, "multiples", 1, 1, InvalidArgumentError);
    const [times, { dims, raggedRank }] = [knownCounts(multiples, "multiples"), formOf(input)];
    if (dims !== null && times !== null && times.length !== dims.length) {
      throw new (times.length <= raggedRank ? IndexError : InvalidArgumentError)(
        `\`multiples\` has ${count(times.length, "entry", "entries")}, but \`input\` has ${count(dims.length, "axis", "axes")}.`,
        {
          code: "wrong-length",
          path: ["multiples"],
          expected: dims.length,
          actual: times.length,
          fix: "Give one for each axis, with 1 to leave an axis as it is.",
        },
        { marks: [{ param: "multiples" }] },
      );
    }
    const sizes = (dims ?? times)?.map((_, axis): Dim => {
      const [size, multiple] = [input.shape.get(axis), times?.[axis] ?? null];
      return size === null || multiple === null ? null : size * multiple;
    });
    return specLike(input, { dims: sizes ? raggedDims(sizes, raggedRank) : null });
  },
  run: ({ input, multiples }, spec) => build(spec, tileTree(input.tree, numbersOf(multiples.storage))),
  origin: moved("input"),
});
