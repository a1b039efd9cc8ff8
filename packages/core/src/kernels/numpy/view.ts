import { type DType, isHalf } from "../../dtypes/dtype.ts";
import { allocate, type TypedArray } from "../buffers/storage.ts";

/** A numpy array: the item at an index lies in `items` at `offset` plus the sum of each coordinate times its stride. */
export interface View {
  /** The whole buffer. Floats of 16 bits are here as their bits. */
  readonly items: TypedArray;
  readonly dtype: DType;
  /** Whether the items are big-endian. Only a `Cursor` reads and writes such a view. */
  readonly isSwapped: boolean;
  readonly offset: number;
  readonly shape: readonly number[];
  readonly strides: readonly number[];
}

export type ItemsClass = {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBufferLike, byteOffset: number, size: number): TypedArray;
};

const classes = new Map<DType, ItemsClass>();

/** The class of a view's `items`. */
export function itemsClassOf(dtype: DType): ItemsClass {
  if (!classes.has(dtype)) classes.set(dtype, allocate(isHalf(dtype) ? "uint16" : dtype, 0).constructor as ItemsClass);
  return classes.get(dtype) as ItemsClass;
}

export function sizeOf({ shape }: View): number {
  return shape.reduce((size, length) => size * length, 1);
}

/** Expects a view whose items follow one another. */
export function itemsOf<T extends TypedArray = TypedArray>(view: View): T {
  return view.items.subarray(view.offset, view.offset + sizeOf(view)) as T;
}

/** Goes through the places of a view's items in row-major order. */
export class Walk {
  /** The length and stride of a row: the last axis, with those before it that continue it. */
  readonly length: number;
  readonly step: number;
  /** The other axes, from the inside out. */
  readonly #lengths: number[] = [];
  readonly #strides: number[] = [];
  readonly #index: number[];
  readonly #bases: Int32Array | null;
  #base = 0;
  #rowStart: number;
  #along = 0;

  /** With `bases`, it goes through the view once for each of them, in place of its offset. */
  constructor({ shape, strides, offset }: View, bases: Int32Array | null = null) {
    const [lengths, steps] = [this.#lengths, this.#strides];
    for (let axis = shape.length - 1; axis >= 0; axis--) {
      if (shape[axis] === 1) continue;
      const last = lengths.length - 1;
      if (last >= 0 && strides[axis] === steps[last] * lengths[last]) lengths[last] *= shape[axis];
      else {
        lengths.push(shape[axis]);
        steps.push(strides[axis]);
      }
    }
    this.length = lengths.shift() ?? 1;
    this.step = steps.shift() ?? 1;
    this.#index = lengths.map(() => 0);
    this.#bases = bases;
    this.#rowStart = bases === null ? offset : bases[0];
  }

  /** How many items are left in this row. */
  get left(): number {
    return this.length - this.#along;
  }

  /** Passes `count` items of this row, and gives the place of the first. */
  pass(count: number): number {
    const place = this.#rowStart + this.#along * this.step;
    this.#along += count;
    if (this.#along === this.length) this.#nextRow();
    return place;
  }

  #nextRow(): void {
    this.#along = 0;
    for (let axis = 0; axis < this.#index.length; axis++) {
      this.#rowStart += this.#strides[axis];
      if (++this.#index[axis] < this.#lengths[axis]) return;
      this.#rowStart -= this.#strides[axis] * this.#lengths[axis];
      this.#index[axis] = 0;
    }
    if (this.#bases !== null && ++this.#base < this.#bases.length) this.#rowStart = this.#bases[this.#base];
  }

  /** Lists the whole rows that fit, up to the last along the next axis. Short rows, such as pixels, need this loop. */
  #listRows(places: Int32Array, from: number, size: number): number {
    if (this.#index.length === 0) return from;
    const { length, step } = this;
    const stride = this.#strides[0];
    const rows = Math.min(Math.floor((size - from) / length), this.#lengths[0] - this.#index[0] - 1);
    let at = from;
    for (let row = 0, start = this.#rowStart; row < rows; row++, start = (start + stride) | 0)
      for (let place = start, end = at + length; at < end; place = (place + step) | 0) places[at++] = place;
    this.#index[0] += rows;
    this.#rowStart += rows * stride;
    return at;
  }

  /** Passes `size` items, and writes their places to the start of `places`. */
  list(places: Int32Array, size: number): void {
    const { step } = this;
    if (this.#bases !== null && this.length === 1) {
      places.set(this.#bases.subarray(this.#base, this.#base + size));
      this.#base += size;
      this.#rowStart = this.#bases[Math.min(this.#base, this.#bases.length - 1)];
      return;
    }
    for (let at = 0; at < size; ) {
      if (this.#along === 0) at = this.#listRows(places, at, size);
      if (at === size) return;
      const end = Math.min(size, at + this.left);
      for (let place = this.pass(end - at); at < end; place = (place + step) | 0) places[at++] = place;
    }
  }
}
