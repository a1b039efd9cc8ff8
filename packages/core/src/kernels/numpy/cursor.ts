// Core's kernels take values that follow one another, in one dtype. A cursor hands them any view a chunk at a time, so
// that neither a stride nor a cast costs a copy of the whole array.
import { type DType, isHalf } from "../../dtypes/dtype.ts";
import { castStorage } from "../buffers/cast.ts";
import { asBytes, copyRuns } from "../buffers/copy-runs.ts";
import { packHalves, roundedToHalf, unpackHalves } from "../buffers/half.ts";
import { allocate, type TypedArray } from "../buffers/storage.ts";
import { multiplesOf } from "../rows/splits.ts";
import { type View, Walk } from "./view.ts";

export const CHUNK = 4096;
/** From this length on, a row is copied whole. */
const LONG_ROW = 32;

/** Arrays of `CHUNK` items to work in, made on first use. */
class Scratch {
  readonly #arrays = new Map<DType, TypedArray>();

  of(dtype: DType, size: number): TypedArray {
    if (!this.#arrays.has(dtype)) this.#arrays.set(dtype, allocate(dtype, CHUNK));
    const array = this.#arrays.get(dtype) as TypedArray;
    return size === CHUNK ? array : array.subarray(0, size);
  }
}

/** Each of a kernel's cursors has a role, and so scratch arrays of its own. */
export type Role = "result" | "first" | "second" | "mask";

const scratches = new Map<Role, readonly [stored: Scratch, converted: Scratch]>();
const places = new Int32Array(CHUNK);
let inOrder: Int32Array | undefined;

const set = (target: TypedArray, source: TypedArray, at = 0): void =>
  (target as Float64Array).set(source as Float64Array, at);

function swapBytes(chunk: TypedArray): TypedArray {
  const [bytes, width] = [asBytes(chunk), chunk.BYTES_PER_ELEMENT];
  for (let item = 0; item < bytes.length; item += width) {
    for (let low = item, high = item + width - 1; low < high; low++, high--) {
      const byte = bytes[low];
      bytes[low] = bytes[high];
      bytes[high] = byte;
    }
  }
  return chunk;
}

export class Cursor {
  readonly #walk: Walk;
  readonly #items: TypedArray;
  readonly #dtype: DType;
  readonly #isSwapped: boolean;
  readonly #stored: Scratch;
  readonly #converted: Scratch;

  constructor(view: View, role: Role, bases: Int32Array | null = null) {
    if (!scratches.has(role)) scratches.set(role, [new Scratch(), new Scratch()]);
    [this.#stored, this.#converted] = scratches.get(role) as [Scratch, Scratch];
    this.#walk = new Walk(view, bases);
    this.#items = view.items;
    this.#dtype = view.dtype;
    this.#isSwapped = view.isSwapped;
  }

  /** The next `size` items themselves, if they follow one another. */
  #span(size: number): TypedArray | null {
    if (this.#walk.step !== 1 || this.#walk.left < size || this.#isSwapped) return null;
    const start = this.#walk.pass(size);
    return this.#items.subarray(start, start + size);
  }

  #eachRow(size: number, copy: (place: number, at: number, count: number) => void): void {
    for (let at = 0, count = 0; at < size; at += count) {
      count = Math.min(size - at, this.#walk.left);
      copy(this.#walk.pass(count), at, count);
    }
  }

  #gather(size: number): TypedArray {
    const [walk, items] = [this.#walk, this.#items];
    const chunk = this.#stored.of(isHalf(this.#dtype) ? "uint16" : this.#dtype, size);
    if (walk.step === 1 && walk.length >= LONG_ROW)
      this.#eachRow(size, (place, at, count) => set(chunk, items.subarray(place, place + count), at));
    else if (walk.step === 0 && walk.length >= LONG_ROW && !this.#isSwapped)
      this.#eachRow(size, (place, at, count) => chunk.fill(items[place] as never, at, at + count));
    else {
      walk.list(places, size);
      copyRuns(items, { starts: places.subarray(0, size), ends: null }, chunk);
    }
    return this.#isSwapped ? swapBytes(chunk) : chunk;
  }

  #scatter(values: TypedArray): void {
    const [walk, items, size] = [this.#walk, this.#items, values.length];
    const chunk = this.#isSwapped ? swapBytes(values.slice()) : values;
    if (walk.step === 1 && walk.length >= LONG_ROW)
      this.#eachRow(size, (place, at, count) => set(items, chunk.subarray(at, at + count), place));
    else {
      walk.list(places, size);
      inOrder ??= multiplesOf(1, CHUNK);
      copyRuns(chunk, { starts: inOrder.subarray(0, size), ends: null }, items, places);
    }
  }

  #convert(stored: TypedArray, dtype: DType): TypedArray {
    const values = isHalf(this.#dtype) ? unpackHalves(stored as Uint16Array, this.#dtype) : stored;
    if (dtype === this.#dtype) return values;
    return castStorage(values, this.#dtype, dtype, this.#converted.of(dtype, values.length));
  }

  /** The next `size` values, up to `CHUNK`, as a tensor of `dtype` stores them. They last until the next read. */
  read(size: number, dtype: DType): TypedArray {
    return this.#convert(this.#span(size) ?? this.#gather(size), dtype);
  }

  /** As `read`, but gives one value for a stretch that only repeats it. */
  readOperand(size: number, dtype: DType): TypedArray {
    if (this.#walk.step !== 0 || this.#walk.left < size || this.#isSwapped) return this.read(size, dtype);
    const place = this.#walk.pass(size);
    return this.#convert(this.#items.subarray(place, place + 1), dtype);
  }

  /** Stores the next `size` values, which `compute` gives in `dtype`. It may put them in the room that it is offered. */
  write(size: number, dtype: DType, compute: (room: TypedArray) => TypedArray): void {
    const own = this.#dtype;
    const span = isHalf(own) ? null : this.#span(size);
    const room = span ?? this.#stored.of(own, size);
    const values = castStorage(compute(dtype === own ? room : this.#converted.of(dtype, size)), dtype, own, room);
    if (isHalf(own)) this.#scatter(packHalves(roundedToHalf(values as Float32Array, own), own));
    else if (span === null) this.#scatter(values);
    else if (values !== span) set(span, values);
  }
}

/** Calls `step` with the size of each chunk of `total` items, and the number of items before it. */
export function eachChunk(total: number, step: (size: number, done: number) => void, chunk = CHUNK): void {
  for (let done = 0; done < total; done += chunk) step(Math.min(chunk, total - done), done);
}
