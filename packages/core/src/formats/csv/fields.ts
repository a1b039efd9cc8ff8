// Cutting one CSV record into its fields, exactly as TensorFlow does.
import { CR, LF } from "../text/lines.ts";

const QUOTE = 34;

export interface Dialect {
  readonly delimiter: number;
  readonly quotes: boolean;
  /**
   * `string`: the bytes are one record, as `decodeCsv` takes it. `file`: a line break ends the record. `probe`: the same,
   * but with Python's `csv` module's patience for stray quotes, as `makeCsvDataset` first reads a file.
   */
  readonly reading: "string" | "file" | "probe";
}

export type SyntaxFault = "quote-in-field" | "break-in-field" | "text-after-quote" | "open-quote";

/** The fields of the last record that was cut, as places in its bytes. */
export class Fields {
  bytes: Uint8Array = new Uint8Array(0);
  count = 0;
  /** The record, without its line break. */
  start = 0;
  end = 0;
  /** How many line breaks stand inside its quotes. */
  breaks = 0;
  /** The first fault, and the field in which it is. */
  fault: { readonly kind: SyntaxFault; readonly column: number } | null = null;
  readonly starts: number[] = [];
  readonly ends: number[] = [];
  /** Whether a field has doubled quotes. */
  readonly #escaped: boolean[] = [];
  readonly dialect: Dialect;

  constructor(dialect: Dialect) {
    this.dialect = dialect;
  }

  /**
   * Cuts the record that begins at `start`, as far as its first `most` fields, and returns where the next one begins.
   * Unless `isFinal`, more bytes follow `end`, and it returns -1 if they could matter.
   */
  cut(bytes: Uint8Array, start: number, end: number, isFinal = true, most = Number.POSITIVE_INFINITY): number {
    const { delimiter, quotes, reading } = this.dialect;
    const hasLines = reading !== "string";
    this.bytes = bytes;
    this.start = start;
    this.count = this.breaks = 0;
    this.fault = null;
    let at = start;
    for (let isLast = !hasLines && at === end; !isLast; ) {
      const isQuoted = quotes && at < end && bytes[at] === QUOTE;
      this.#escaped[this.count] = false;
      this.starts[this.count] = isQuoted ? at + 1 : at;
      if (isQuoted) at = this.#passQuoted(at + 1, end);
      const unquoted = at;
      for (; at < end && bytes[at] !== delimiter; at++) {
        const byte = bytes[at];
        if (byte > QUOTE) continue;
        if (byte === QUOTE && quotes) this.#note("quote-in-field");
        else if (byte === LF || byte === CR) {
          if (hasLines) break;
          this.#note("break-in-field");
        }
      }
      if (!isQuoted || at > unquoted) this.ends[this.count] = at;
      isLast = ++this.count === most || at === end || bytes[at] !== delimiter;
      if (!isLast) at++;
    }
    this.end = at;
    if (!isFinal && at + 1 >= end) return -1;
    return Math.min(end, at + (bytes[at] === CR && bytes[at + 1] === LF ? 2 : 1));
  }

  /** A field's text, without its quotes. */
  field(column: number): Uint8Array {
    const field = this.bytes.subarray(this.starts[column], this.ends[column]);
    if (!this.#escaped[column]) return field;
    let quotes = 0;
    return field.filter((byte) => byte !== QUOTE || quotes++ % 2 === 0);
  }

  isEscaped(column: number): boolean {
    return this.#escaped[column];
  }

  /** The whole record. */
  get text(): Uint8Array {
    return this.bytes.subarray(this.start, this.end);
  }

  /** Returns the place after the closing quote. */
  #passQuoted(from: number, end: number): number {
    const { bytes, dialect } = this;
    for (let at = from; at < end; at++) {
      if (bytes[at] === LF || (bytes[at] === CR && bytes[at + 1] !== LF)) this.breaks++;
      if (bytes[at] !== QUOTE) continue;
      const next = at + 1 < end ? bytes[at + 1] : dialect.delimiter;
      if (next === QUOTE) {
        this.#escaped[this.count] = true;
        at++;
        continue;
      }
      const isBreak = next === LF || next === CR;
      if (next === dialect.delimiter || dialect.reading === "probe" || (isBreak && dialect.reading === "file")) {
        this.ends[this.count] = at;
        return at + 1;
      }
      // TensorFlow reads on to the next quote that could end the field, over any number of lines.
      this.#note(isBreak ? "break-in-field" : "text-after-quote");
    }
    this.#note("open-quote");
    this.ends[this.count] = end;
    return end;
  }

  #note(kind: SyntaxFault): void {
    this.fault ??= { kind, column: this.count };
  }
}
