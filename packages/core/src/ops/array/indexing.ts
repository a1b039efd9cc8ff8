// What a list of keys does to a spec and to a tree. `get`, `reverse`, `split` and `unstack` all index this way.

import { type ErrorClass, IndexError, InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { sliceKey } from "../../errors/language.ts";
import { count, positionsText, rowText } from "../../errors/words.ts";
import { eachOf, itemsOfRuns, oneRun } from "../../kernels/buffers/copy.ts";
import { indexOfItem, type Level } from "../../kernels/rows/level.ts";
import { sliceRows } from "../../kernels/rows/slice-rows.ts";
import { childRuns, type Tree, takeItems, takeRows } from "../../kernels/rows/tree.ts";
import { type AnySpec, type AnyTensor, formOf, specLike } from "../../values/any-tensor.ts";
import { type Slice, sliceLength } from "../../values/slice.ts";
import { type Dim, shapeText } from "../../values/tensor-shape.ts";
import { raggedDims } from "../shape/static-dims.ts";
import { type AxisKey, isEverything, isSlice, knownSlice, positionOf } from "./keys.ts";

function outOfRange(Refusal: ErrorClass, axis: number, position: number, length: number, index?: number[]): Error {
  const owner = index === undefined || index.length === 0 ? `axis ${axis}` : `along axis ${axis}, ${rowText(index)}`;
  return new Refusal(
    `Index ${position} is out of range: ${owner} has ${count(length, axis === 0 ? "row" : "item")}.`,
    {
      code: "index-out-of-range",
      axis,
      row: index?.at(-1),
      expected: length === 0 ? "no index" : `${-length} to ${length - 1}`,
      actual: position,
      fix:
        length === 0
          ? "It is empty; a slice gives an empty result instead of an error."
          : `Use ${positionsText(length)}.`,
    },
    { marks: [{ param: "self", axis, index }] },
  );
}

/** TensorFlow raises IndexError only past the end of a ragged tensor's rows, which is how Python ends a loop over them. */
function rangeClass(position: number, axis: number, raggedRank: number, leading: boolean): ErrorClass {
  return leading && position >= 0 && axis < raggedRank ? IndexError : InvalidArgumentError;
}

function raggedIndex(axis: number, position: Dim, last: boolean): ValueError {
  const slice =
    position === null ? "a slice" : `a slice such as ${sliceKey(`${position}:${position === -1 ? "" : position + 1}`)}`;
  const uniform =
    last && axis > 1
      ? ` If all its rows are equally long, make it uniform: pass \`raggedRank: ${axis - 1}\` to \`tf.ragged.constant\`.`
      : "";
  return new ValueError(
    `Cannot take one index along axis ${axis} of every row: that axis is ragged, so some rows may be too short.`,
    { code: "index-into-ragged-axis", axis, fix: `Use ${slice}, which lets rows come out empty.${uniform}` },
    { marks: [{ param: "self", axis }] },
  );
}

function tooManyKeys(dims: readonly Dim[], given: number): InvalidArgumentError {
  return new InvalidArgumentError(
    `This index has ${count(given, "part")}, but the shape ${shapeText(dims)} has ${count(dims.length, "axis", "axes")}.`,
    {
      code: "too-many-indices",
      axis: dims.length,
      expected: `at most ${dims.length}`,
      actual: given,
      fix: `Give at most one index or slice for each axis.${dims.length === 0 ? " A string has no axis either: cut it with `tf.strings.substr`." : ""}`,
    },
    { marks: [{ param: "self" }] },
  );
}

/** The spec of `source` indexed by one key for each of its first axes. */
export function indexedSpec(source: AnyTensor, keys: readonly AxisKey[]): AnySpec {
  const { dims, raggedRank } = formOf(source);
  const kept: Dim[] = [];
  let partitions = raggedRank;
  // TensorFlow gathers the rows under a slice, and a gather forgets which partitions were uniform.
  let forgetFrom = Number.POSITIVE_INFINITY;
  for (const [axis, key] of keys.entries()) {
    if (dims !== null && axis >= dims.length) throw tooManyKeys(dims, keys.length);
    const [size, leading] = [dims?.[axis] ?? null, kept.length === 0];
    if (isSlice(key)) {
      const slice = knownSlice(key);
      if (leading ? key.step !== null : !isEverything(key))
        forgetFrom = Math.min(forgetFrom, kept.length + (leading ? 2 : 1));
      kept.push(slice === null || size === null ? null : sliceLength(slice, size));
      continue;
    }
    const position = positionOf(key);
    if (!leading && axis <= raggedRank && size === null) throw raggedIndex(axis, position, axis === raggedRank);
    if (position !== null && size !== null && (position < -size || position >= size)) {
      throw outOfRange(rangeClass(position, axis, raggedRank, leading), axis, position, size);
    }
    if (!leading) forgetFrom = Math.min(forgetFrom, kept.length + 1);
    if (axis <= raggedRank) partitions--;
  }
  const result = dims && raggedDims([...kept, ...dims.slice(keys.length)], partitions, forgetFrom);
  return specLike(source, { dims: result, raggedRank: partitions });
}

/** Expects keys that `indexedSpec` accepts, with known values. */
export function indexedTree(source: AnyTensor, keys: readonly AxisKey[]): Tree {
  const { tree } = source;
  const kept: Level[] = [];
  let items = oneRun(0, 1);
  for (const [axis, key] of keys.entries()) {
    const level = tree.levels[axis];
    if (isEverything(key)) {
      kept.push(takeRows(level, items));
      items = childRuns(level, items);
    } else if (isSlice(key)) {
      const sliced = sliceRows(level, items, knownSlice(key) as Slice);
      kept.push(sliced.level);
      items = sliced.items;
    } else {
      const position = positionOf(key) as number;
      const pick = (row: number): number => {
        const length = level.rowLength(row);
        if (position >= -length && position < length)
          return level.start(row) + (position < 0 ? position + length : position);
        const Refusal = rangeClass(position, axis, formOf(source).raggedRank, kept.length === 0);
        throw outOfRange(Refusal, axis, position, length, indexOfItem(tree.levels, axis, row));
      };
      items = eachOf(itemsOfRuns(items).map(pick));
    }
  }
  return takeItems(tree, keys.length, items, kept);
}
