import { ByteStrings } from "../buffers/byte-strings.ts";
import { allocateInts, type Storage, type TypedArray } from "../buffers/storage.ts";

/** A key that two cells share only if they are equal. Bytes that are no text get a prefix that no text has. */
function keyAt(storage: Storage, cell: number): unknown {
  if (!(storage instanceof ByteStrings)) return (storage as TypedArray)[cell];
  const item = storage.read(cell);
  return typeof item === "string" ? item : `\ud800${item.join()}`;
}

/** Numbers the distinct values in the order in which they first appear. Each NaN is a value of its own. */
export function distinctValues(storage: Storage): { ids: Int32Array; firsts: Int32Array } {
  const [ids, firsts, seen] = [allocateInts(storage.length), [] as number[], new Map<unknown, number>()];
  for (let cell = 0; cell < ids.length; cell++) {
    const key = keyAt(storage, cell);
    let id = seen.get(key);
    if (id === undefined) {
      id = firsts.push(cell) - 1;
      if (!Number.isNaN(key)) seen.set(key, id);
    }
    ids[cell] = id;
  }
  return { ids, firsts: Int32Array.from(firsts) };
}

/** The items sorted by their ids, keeping their order within each. Those with id `i` lie from `splits[i]` on. */
export function bucketed(ids: Int32Array, total: number): { items: Int32Array; splits: Int32Array } {
  const splits = allocateInts(total + 1);
  for (const id of ids) if (id >= 0) splits[id + 1]++;
  for (let id = 0; id < total; id++) splits[id + 1] += splits[id];
  const [items, next] = [allocateInts(splits[total]), splits.slice()];
  for (let item = 0; item < ids.length; item++) if (ids[item] >= 0) items[next[ids[item]]++] = item;
  return { items, splits };
}

/** The runs of `width` values that these items of a dense tensor cover. */
export function blocksOf(items: Int32Array, width: number): { starts: Int32Array; ends: Int32Array | null } {
  if (width === 1) return { starts: items, ends: null };
  return { starts: items.map((item) => item * width), ends: items.map((item) => (item + 1) * width) };
}
