import { grouped } from "../../errors/words.ts";
import { viewOf } from "../bytes.ts";
import { FIRST_RECORD_WITHIN, MAX_RECORD_BYTES } from "../limits.ts";
import { resemblance } from "../other/resemblance.ts";
import { PROBE_BYTES } from "../streams/detect.ts";
import { type Finding, packingFinding } from "../streams/faults.ts";
import type { ByteReader } from "../streams/reader.ts";
import { absurdLength, badData, badLength, cutShort, type Damage, notRecords } from "./damage.ts";
import { checksum, FRAME_BYTES, HEADER_BYTES, isHeader, lengthAt, wordAt } from "./frame.ts";

/** A record whose checksums are right. */
export interface IntactRecord {
  readonly index: number;
  /** Where its frame starts, in the unpacked data. */
  readonly offset: number;
  readonly bytes: Uint8Array;
}

/** What stands at one index of a file. Tell them apart with `"bytes" in entry`. */
export type RecordEntry = IntactRecord | Damage;

/** Reads records in order, verifying both checksums. After damage it goes on with the next record that it can find. */
export class RecordCursor {
  readonly reader: ByteReader;
  /** The index of the next entry. */
  index: number;
  ended = false;
  readonly #packed: boolean;
  #offset = 0;
  /** Where the last record with bad data claimed to end. */
  #badUntil = 0;

  /** Expects `reader` to stand where the entry `index` starts. */
  constructor(reader: ByteReader, packed: boolean, index = 0) {
    this.reader = reader;
    this.#packed = packed;
    this.index = index;
  }

  next(): RecordEntry | null {
    if (this.ended) return null;
    const { reader } = this;
    this.#offset = reader.offset;
    if (!reader.has(HEADER_BYTES)) return this.#end(null);
    if (!isHeader(reader.bytes, reader.at)) return this.#skipBadHeader();
    const length = lengthAt(reader.bytes, reader.at);
    if (length > MAX_RECORD_BYTES) {
      const finding = absurdLength(this.#where(), this.#claimedLength());
      this.#findHeader(MAX_RECORD_BYTES);
      return this.#damage(finding);
    }
    if (!reader.has(length + FRAME_BYTES)) return this.#end(length + FRAME_BYTES);
    const start = reader.at + HEADER_BYTES;
    const bytes = reader.bytes.subarray(start, start + length);
    if (checksum(bytes) !== wordAt(reader.bytes, start + length)) return this.#skipBadData(length);
    reader.at += length + FRAME_BYTES;
    return { index: this.index++, offset: this.#offset, bytes };
  }

  #where(): string {
    return `record ${this.index} (byte ${grouped(this.#offset)}${this.#packed ? " of the unpacked data" : ""})`;
  }

  #damage(finding: Finding): Damage {
    return { ...finding, index: this.index++, offset: this.#offset };
  }

  #claimedLength(): bigint {
    const { bytes, at } = this.reader;
    return new DataView(bytes.buffer, bytes.byteOffset + at).getBigUint64(0, true);
  }

  #end(needed: number | null): Damage | null {
    const { fault, available, bytes } = this.reader;
    // A writer that died in mid-record may have been followed by another, which appended whole records.
    if (needed !== null && fault === null && this.#findHeader(needed)) {
      return this.#damage(badData(this.#where(), needed - FRAME_BYTES));
    }
    this.ended = true;
    if (fault !== null) return this.#damage(packingFinding(fault, this.#where()));
    if (available === 0) return null;
    return this.#damage(
      this.#offset === 0 && needed === null ? notRecords(bytes) : cutShort(this.#where(), needed, available),
    );
  }

  #skipBadData(length: number): Damage {
    const { reader } = this;
    const size = length + FRAME_BYTES;
    const followed = reader.has(size + HEADER_BYTES) && isHeader(reader.bytes, reader.at + size);
    // Where bytes were lost, the next record starts inside this one. Going back only once keeps the work linear.
    const inside =
      followed || this.#offset < this.#badUntil ? -1 : headerIn(reader.bytes, reader.at + 1, reader.at + size);
    this.#badUntil = this.#offset + size;
    reader.at = inside === -1 ? reader.at + size : inside;
    return this.#damage(badData(this.#where(), length));
  }

  #skipBadHeader(): Damage {
    const { reader } = this;
    const first = this.#offset === 0;
    if (first) reader.has(PROBE_BYTES);
    const head = reader.bytes.subarray(reader.at, reader.at + PROBE_BYTES);
    // An archive may hold sound records, which would pass for what is left of a damaged file.
    if (first && resemblance(head)?.endsWith("archive")) {
      this.ended = true;
      return this.#damage(notRecords(head));
    }
    const claimed = this.#claimedLength();
    const found = this.#findHeader(first ? FIRST_RECORD_WITHIN : MAX_RECORD_BYTES);
    if (found) return this.#damage(badLength(this.#where(), claimed, reader.offset - this.#offset));
    const { fault } = reader;
    if (fault?.kind === "corrupt") return this.#damage(packingFinding(fault, this.#where()));
    // A lone record with a bad header still gives itself away by its length.
    const fits = Number(claimed) + FRAME_BYTES === reader.offset + reader.available;
    return this.#damage(first && !fits ? notRecords(head) : badLength(this.#where(), claimed, null));
  }

  /** Moves to the next header within `distance` bytes. Without one, the file ends here. */
  #findHeader(distance: number): boolean {
    const { reader } = this;
    reader.at++;
    while (reader.offset - this.#offset <= distance && reader.has(HEADER_BYTES)) {
      const found = headerIn(reader.bytes, reader.at, reader.bytes.length);
      reader.at = found === -1 ? reader.bytes.length - HEADER_BYTES + 1 : found;
      if (found !== -1) return true;
    }
    this.ended = true;
    return false;
  }
}

/** The first position in [start, end) where a header starts, or -1. */
function headerIn(bytes: Uint8Array, start: number, end: number): number {
  const view = viewOf(bytes);
  for (let at = start, last = Math.min(end - 1, bytes.length - HEADER_BYTES); at <= last; at++) {
    // A length's high word is 0 and its checksum all but never is, which rules out most places several at a time.
    if (bytes[at + 7] !== 0) at += 3;
    else if (view.getInt32(at + 8) === 0) {
      while (at + 4 <= last && view.getInt32(at + 12) === 0) at += 4;
    } else if (view.getInt32(at + 4) === 0 && isHeader(bytes, at)) return at;
  }
  return -1;
}
