import { ResourceExhaustedError } from "../../../errors/errors.ts";
import { grouped } from "../../../errors/words.ts";
import { type Dialect, Fields } from "../../../formats/csv/fields.ts";
import { MAX_CSV_RECORD_BYTES } from "../../../formats/limits.ts";
import { findingError, packingFinding } from "../../../formats/streams/faults.ts";
import type { ByteReader } from "../../../formats/streams/reader.ts";

/** Streams the records of a CSV file. */
export class Rows {
  /** The record that `next` has reached. */
  readonly fields: Fields;
  /** The line on which it starts, counted from 1. */
  line = 0;
  readonly #reader: ByteReader;
  readonly #label: string;
  #nextLine = 1;
  #isFinal = false;
  #failed = false;

  constructor(reader: ByteReader, dialect: Dialect, label: string) {
    this.fields = new Fields(dialect);
    this.#reader = reader;
    this.#label = label;
  }

  /** False at the end, which also follows any error. */
  next(): boolean {
    const reader = this.#reader;
    this.line = this.#nextLine;
    while (!this.#failed) {
      // Where the data breaks off, the last record is not known to be whole.
      const isWhole = this.#isFinal && reader.fault === null;
      if (isWhole && reader.available === 0) return false;
      const next = this.fields.cut(reader.bytes, reader.at, reader.bytes.length, isWhole);
      if (next !== -1) {
        reader.at = next;
        this.#nextLine += 1 + this.fields.breaks;
        return true;
      }
      this.#readOn();
    }
    return false;
  }

  #readOn(): void {
    const { available, fault } = this.#reader;
    const line = `line ${grouped(this.line)}`;
    this.#failed = true;
    if (this.#isFinal && fault !== null) throw findingError(packingFinding(fault, line), this.#label, this.line - 1);
    if (available > MAX_CSV_RECORD_BYTES) {
      const limit = `the limit of ${grouped(MAX_CSV_RECORD_BYTES)} bytes`;
      throw new ResourceExhaustedError(`The record on ${line} of ${this.#label} is longer than ${limit}.`, {
        code: "record-too-large",
        record: this.line - 1,
        fix: "Look there for a quote that is never closed.",
      });
    }
    this.#failed = false;
    this.#isFinal = !this.#reader.has(Math.min(2 * available, MAX_CSV_RECORD_BYTES) + 1);
  }
}
