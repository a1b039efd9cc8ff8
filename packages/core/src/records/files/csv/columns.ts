// Turning the fields of CSV records into typed values.
import type { DType } from "../../../dtypes/dtype.ts";
import type { Fields } from "../../../formats/csv/fields.ts";
import { ByteStrings, ByteStringsBuilder } from "../../../kernels/buffers/byte-strings.ts";
import { allocate, type Storage, type TypedArray } from "../../../kernels/buffers/storage.ts";
import { lossyText } from "../../../kernels/strings/decode-text.ts";
import { parseNumber } from "../../../ops/strings/to-number.ts";
import type { Tensor } from "../../../values/tensor.ts";

export const CSV_DTYPES = ["int32", "int64", "float32", "float64", "string"] as const satisfies DType[];
export type CsvDType = (typeof CSV_DTYPES)[number];

/** How the fields of a record become values. */
export interface Layout {
  /** For each value, its dtype and its default, or no values if it is required. */
  readonly defaults: readonly Tensor[];
  readonly naValue: Uint8Array;
  /** The columns that are read, or those that are not. At most one of the two has any. */
  readonly selected: readonly number[];
  readonly excluded: readonly number[];
}

/** Why a record gives no values. `column` counts the record's fields, and `output` the values. */
export type RowFault =
  | { readonly kind: "syntax" | "field-count" }
  | { readonly kind: "missing" | "not-a-number"; readonly column: number; readonly output: number };

const [MINUS, POINT, ZERO] = [45, 46, 48];
/** Up to here, the digits and their power of ten are exact, and so is the rounding of their quotient. */
const EXACT_DIGITS = 15;
const TENS = Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));

/** The usual short decimals, without making a string. Null for any other text. */
function shortNumber(bytes: Uint8Array, start: number, end: number, dtype: CsvDType): number | bigint | null {
  const sign = bytes[start] === MINUS ? -1 : 1;
  let [digits, whole, point] = [0, 0, -1];
  for (let at = sign < 0 ? start + 1 : start; at < end; at++) {
    const digit = bytes[at] - ZERO;
    if (digit >= 0 && digit <= 9 && digits++ < EXACT_DIGITS) whole = whole * 10 + digit;
    else if (bytes[at] === POINT && point === -1) point = digits;
    else return null;
  }
  if (digits === 0) return null;
  if (dtype === "int32") return point === -1 && digits <= 9 ? sign * whole : null;
  if (dtype === "int64") return point === -1 ? BigInt(sign * whole) : null;
  const number = (sign * whole) / TENS[point === -1 ? 0 : digits - point];
  // Rounding again to float32 can go wrong only midway between two of them.
  const other = 2 * number - Math.fround(number);
  return dtype === "float32" && other !== number && Math.fround(other) === other ? null : number;
}

/** Null unless it is a number of this dtype, with any whitespace around it. */
export function numberIn(text: string, dtype: Exclude<CsvDType, "string">): number | bigint | null {
  const trimmed = text.trim();
  // `trim` also takes a byte-order mark and the spaces beyond ASCII, which TensorFlow leaves.
  return /[^\0-\x7f]/.test(text) ? null : parseNumber(trimmed, dtype);
}

export function isMissing(fields: Fields, column: number, naValue: Uint8Array): boolean {
  const length = fields.ends[column] - fields.starts[column];
  if (length === 0 || (length !== naValue.length && !fields.isEscaped(column))) return length === 0;
  const field = fields.field(column);
  return field.length === naValue.length && field.every((byte, at) => byte === naValue[at]);
}

/** The column that each value is read from, in a record that has them all. */
export function columnsOf({ defaults, selected, excluded }: Layout): readonly number[] {
  if (selected.length > 0) return selected;
  const [columns, skipped] = [[] as number[], new Set(excluded)];
  for (let column = 0; columns.length < defaults.length; column++) if (!skipped.has(column)) columns.push(column);
  return columns;
}

/** How many fields a record needs. With `selected`, it may have more. */
export function fieldsNeeded({ defaults, selected, excluded }: Layout): number {
  return selected.length > 0 ? selected[selected.length - 1] + 1 : defaults.length + excluded.length;
}

/** Gathers a known number of records, as one storage for each value. */
export class Columns {
  readonly #layout: Layout;
  readonly #columns: readonly number[];
  #values: (TypedArray | ByteStringsBuilder | ByteStrings)[] = [];
  #rows = 0;
  #row = 0;

  constructor(layout: Layout) {
    this.#layout = layout;
    this.#columns = columnsOf(layout);
  }

  /** Starts over, with room for this many records. */
  begin(rows: number): void {
    this.#rows = rows;
    this.#row = 0;
    const storage = ({ dtype }: Tensor) => (dtype === "string" ? new ByteStringsBuilder() : allocate(dtype, rows));
    // One record's strings need no builder.
    this.#values = this.#layout.defaults.map((fallback) =>
      rows === 1 && fallback.dtype === "string" ? (fallback.storage as ByteStrings) : storage(fallback),
    );
  }

  add(fields: Fields): RowFault | null {
    const { defaults, naValue, selected, excluded } = this.#layout;
    const needed = fieldsNeeded(this.#layout);
    if (fields.fault !== null) return { kind: "syntax" };
    const fits = selected.length > 0 ? fields.count >= needed : fields.count === needed;
    if (!fits || (excluded.at(-1) ?? 0) >= needed) return { kind: "field-count" };
    for (let output = 0; output < defaults.length; output++) {
      const [column, { dtype, storage: fallback }] = [this.#columns[output], defaults[output]];
      const missing = isMissing(fields, column, naValue);
      if (missing && fallback.length === 0) return { kind: "missing", column, output };
      if (dtype === "string") {
        this.#addString(output, missing ? (fallback as ByteStrings).bytesAt(0) : fields.field(column));
        continue;
      }
      const number = missing
        ? (fallback as TypedArray)[0]
        : (shortNumber(fields.bytes, fields.starts[column], fields.ends[column], dtype as CsvDType) ??
          numberIn(lossyText(fields.field(column)), dtype as "int32"));
      if (number === null) return { kind: "not-a-number", column, output };
      (this.#values[output] as TypedArray)[this.#row] = number;
    }
    this.#row++;
    return null;
  }

  finish(): Storage[] {
    return this.#values.map((values) => (values instanceof ByteStringsBuilder ? values.finish() : values));
  }

  #addString(output: number, bytes: Uint8Array): void {
    // A copy, since a view would keep a whole chunk of the file alive.
    if (this.#rows === 1) this.#values[output] = new ByteStrings(bytes.slice(), Int32Array.of(0, bytes.length));
    else (this.#values[output] as ByteStringsBuilder).add(bytes);
  }
}
