import { ByteStrings } from "../../../kernels/buffers/byte-strings.ts";
import type { TypedArray } from "../../../kernels/buffers/storage.ts";
import { textAt } from "../../../kernels/strings/text.ts";
import type { Value } from "../../../values/value.ts";
import { storedIn } from "./values.ts";

/** A column with more values than this is no label. */
const MAX_CLASSES = 2000;
const MAX_SAMPLE = 240;

/** The order in which labels come, in a fixed amount of memory. */
export class LabelOrder {
  length = 0;
  /** How many stretches of one label there are. */
  runs = 0;
  /** The classes of evenly spaced elements, numbered as they first came. */
  sample: number[] = [];
  readonly #classes = new Map<unknown, { readonly level: number; count: number; positions: number }>();
  #stride = 1;
  #last: unknown;

  get classes(): number {
    return this.#classes.size;
  }

  /** Adds the labels of a tensor of `rows` rows, each one value or one-hot. False once they cannot be labels. */
  add(value: Value | null | undefined, rows: number, isHopeless: () => boolean = () => false): boolean {
    const storage = storedIn(value)?.storage;
    const width = (storage?.length ?? 0) / rows;
    if (!Number.isInteger(width) || width === 0 || (storage instanceof ByteStrings && width > 1)) return false;
    for (let row = 0; row < rows; row++) {
      const label = storage instanceof ByteStrings ? textAt(storage, row) : labelAt(storage as TypedArray, row, width);
      if (label === undefined || this.classes > MAX_CLASSES || isHopeless()) return false;
      this.#addOne(label);
    }
    return true;
  }

  #addOne(label: unknown): void {
    const found = this.#classes.get(label) ?? { level: this.classes, count: 0, positions: 0 };
    if (found.count++ === 0) this.#classes.set(label, found);
    found.positions += this.length;
    if (label !== this.#last) this.runs++;
    this.#last = label;
    if (this.length++ % this.#stride === 0 && this.sample.push(found.level) > MAX_SAMPLE) {
      this.sample = this.sample.filter((_, at) => at % 2 === 0);
      this.#stride *= 2;
    }
  }

  /** Whether each label comes in one stretch, or in two, as when two sorted sets are joined. */
  get isSorted(): boolean {
    const { classes, runs, length } = this;
    // Where one label is nearly all, any order has few stretches.
    let byChance = 1 + length;
    for (const { count } of this.#classes.values()) byChance -= count ** 2 / length;
    return classes > 1 && runs <= 2 * classes && length >= 4 * runs && 2 * runs <= byChance;
  }

  /** Whether a label tells much of where an element stands, and far more than it could by chance. */
  get isClumped(): boolean {
    const { classes, length } = this;
    if (classes < 2 || length < 4 * classes) return false;
    let [between, ifSorted] = [0, 1];
    for (const { count, positions } of this.#classes.values()) {
      between += count * (positions / count - (length - 1) / 2) ** 2;
      ifSorted -= (count / length) ** 3;
    }
    // The share of the variance of the positions that labels explain. Times the length, it is chi-squared by chance.
    const explained = between / ((length * (length ** 2 - 1)) / 12);
    return explained > 0.4 * ifSorted && explained * length > classes + 10 + 6 * Math.sqrt(2 * classes);
  }
}

function labelAt(storage: TypedArray, row: number, width: number): number | undefined {
  if (width === 1) return Number.isInteger(Number(storage[row])) ? Number(storage[row]) : undefined;
  let hot: number | undefined;
  for (let at = 0; at < width; at++) {
    const cell = Number(storage[row * width + at]);
    if (cell !== 0 && (cell !== 1 || hot !== undefined)) return undefined;
    if (cell === 1) hot = at;
  }
  return hot;
}
