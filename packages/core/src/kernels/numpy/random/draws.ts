// Filling arrays with random numbers. `state` holds the bytes of a generator, which each draw moves on.
import { holdsBigints, type NumberArray, wordsOf } from "../../buffers/storage.ts";
import { numpyOrder } from "../../random/permutations.ts";
import { Cursor, eachChunk } from "../cursor.ts";
import { itemsOf, sizeOf, type View } from "../view.ts";
import { DISTRIBUTIONS } from "./distributions.ts";
import { LegacySource, ModernSource, type Source } from "./sources.ts";

const PCG_BYTES = 40;

function sourceOf(state: View): Source {
  const bytes = itemsOf<Uint8Array>(state);
  return bytes.length === PCG_BYTES ? new ModernSource(bytes) : new LegacySource(bytes);
}

/** `key` is one uint32 with no axes, or a vector of them. */
export function seedTwister(state: View, key: View): void {
  const [twister, words] = [new LegacySource(itemsOf(state)), itemsOf<Uint32Array>(key)];
  if (key.shape.length === 0) twister.seed(words[0]);
  else twister.seedByKey(words);
}

export function drawUniform(state: View, doubles: View): void {
  sourceOf(state).fill(itemsOf(doubles));
}

/** Expects a distribution with no parameters. */
export function drawOne(state: View, name: string): number {
  return DISTRIBUTIONS[name](sourceOf(state), 0, 0);
}

/** From 0 to `largest`. */
export function drawInteger(state: View, largest: number): number {
  const source = sourceOf(state);
  return largest && source.upTo(largest, 32, piecesOf(source, 32));
}

/** The distribution's parameters have the shape of `target`. */
export function draw(state: View, name: string, target: View, ...parameters: View[]): void {
  const [source, one, to] = [sourceOf(state), DISTRIBUTIONS[name], new Cursor(target, "result")];
  const cursors = parameters.map((view, at) => new Cursor(view, at === 0 ? "first" : "second"));
  eachChunk(sizeOf(target), (size) => {
    const [a, b] = cursors.map((cursor) => cursor.read(size, "float64") as Float64Array);
    to.write(size, "float64", (room) => {
      for (let at = 0; at < size; at++) room[at] = one(source, a ? a[at] : 0, b ? b[at] : 0);
      return room;
    });
  });
}

/** A dtype of fewer than 32 bits gets several pieces out of one word. */
function piecesOf(source: Source, bits: number): () => number {
  if (bits === 32) return () => source.word();
  let [word, left] = [0, 0];
  return () => {
    word = left > 0 ? word >>> bits : source.word();
    left = (left || 32) - bits;
    return word & ((1 << bits) - 1);
  };
}

/** Fills a contiguous `target` with numbers from 0 to the uint64s of `largest`, which has its shape. */
export function drawIntegers(state: View, target: View, largest: View): void {
  const [source, items, limits] = [sourceOf(state), itemsOf(target), new Cursor(largest, "first")];
  const bits = target.dtype === "bool" ? 1 : Math.min(32, 8 * items.BYTES_PER_ELEMENT);
  const piece = piecesOf(source, bits);
  const [narrow, width] = holdsBigints(items) ? [wordsOf(items), 2] : [items as NumberArray, 1];
  eachChunk(items.length, (size, done) => {
    const wide = limits.read(size, "uint64") as BigInt64Array;
    const words = wordsOf(wide);
    for (let at = 0; at < size; at++) {
      if (words[2 * at + 1] !== 0) items[done + at] = source.wideUpTo(wide[at]);
      else if (words[2 * at] !== 0) narrow[(done + at) * width] = source.upTo(words[2 * at] >>> 0, bits, piece);
    }
  });
}

/** The order in which `shuffle` leaves as many items as `int32s` has. */
export function drawOrder(state: View, int32s: View): void {
  const [source, order] = [sourceOf(state), itemsOf<Int32Array>(int32s)];
  order.set(numpyOrder(order.length, () => source.word()));
}
