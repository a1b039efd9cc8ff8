// Between a cell's index and its position among a tensor's stored values, which is how origin rules name it.
import { indexOfItem, isAnyTensor, itemOfIndex, SparseTensor } from "@rowsplit/core/internal";
import { storedCell } from "../../shared/describe/cells.ts";
import { entriesOf } from "../../shared/describe/sparse-entries.ts";

/** The stored values in a row or a cell, from the first up to the end. Empty if there is no such part. */
export function itemsIn(value: unknown, index: readonly number[]): [first: number, end: number] {
  if (value instanceof SparseTensor) {
    const entries = entriesOf(value);
    const entry = index.length === entries.dims.length ? entries.find([index]).get(String(index)) : undefined;
    return entry === undefined ? [0, 0] : [entry, entry + 1];
  }
  if (!isAnyTensor(value)) return [0, 0];
  const { levels } = value.tree;
  const exists = (at: number, axis: number) =>
    Number.isInteger(at) && at >= 0 && at < levels[axis]?.rowLength(itemOfIndex(levels, index.slice(0, axis)));
  if (!index.every(exists)) return [0, 0];
  const first = itemOfIndex(levels, index);
  return levels
    .slice(index.length)
    .reduce<[number, number]>(([from, end], level) => [level.start(from), level.start(end)], [first, first + 1]);
}

/** The index and the text of a stored value. */
export function storedAt(value: unknown, item: number): { index: number[]; text: string } | undefined {
  if (value instanceof SparseTensor) {
    const index = entriesOf(value).indexOf(item);
    const { text } = storedCell(value.contents.values.storage, value.dtype, item);
    // An entry out of bounds has no cell.
    return index.every((at) => at >= 0) ? { index, text } : undefined;
  }
  if (!isAnyTensor(value)) return undefined;
  const { levels, storage } = value.tree;
  return { index: indexOfItem(levels, levels.length, item), text: storedCell(storage, value.dtype, item).text };
}
