// A packed value as one string of bytes: "RSPL", the version, the number of parts and each one's length, all as
// little-endian uint32s, and then the parts: the header and its buffers.
import { unsupported } from "../errors/errors.ts";
import { pack } from "./pack.ts";
import { malformed } from "./packed.ts";
import { readHeader } from "./read-header.ts";
import { unpacker } from "./unpack.ts";
import { writeHeader } from "./write-header.ts";

const VERSION = 1;
/** "RSPL" */
const MAGIC = 0x4c505352;
const PREFIX_BYTES = 12;

/** Each part starts at a multiple of 8, so that its numbers are read in place. */
const aligned = (offset: number): number => Math.ceil(offset / 8) * 8;

export function serializeValue(value: unknown): Uint8Array {
  const buffers: Uint8Array[] = [];
  const parts = [writeHeader(pack(value), buffers), ...buffers];
  const words = [MAGIC, VERSION, parts.length, ...parts.map(({ length }) => length)];
  let end = 4 * words.length;
  const whole = new Uint8Array(parts.reduce((size, { length }) => aligned(size) + length, end));
  new Uint32Array(whole.buffer, 0, words.length).set(words);
  for (const part of parts) {
    whole.set(part, aligned(end));
    end = aligned(end) + part.length;
  }
  return whole;
}

function partsOf(bytes: Uint8Array): Uint8Array[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const word = (at: number): number => view.getUint32(4 * at, true);
  if (bytes.length < PREFIX_BYTES || word(0) !== MAGIC) throw malformed("it does not start with RSPL");
  if (word(1) !== VERSION) throw unsupported("version", `version ${word(1)} of packed values`, "Update Rowsplit.");
  let end = PREFIX_BYTES + 4 * word(2);
  if (word(2) === 0 || end > bytes.length) throw malformed("it is cut short");
  return Array.from({ length: word(2) }, (_, part) => {
    const start = aligned(end);
    end = start + word(3 + part);
    if (end > bytes.length) throw malformed("it is cut short");
    // A plain view, since the `slice` of Node's `Buffer` does not copy.
    return new Uint8Array(bytes.buffer, bytes.byteOffset + start, end - start);
  });
}

/** Trusts nothing in `bytes`. The value shares them, so they must not change afterwards. */
export function deserializeValue(bytes: Uint8Array, unpack = unpacker()): unknown {
  const [header, ...buffers] = partsOf(bytes);
  // A buffer that was used many times would let a small input cost any amount of time and memory.
  const unused = new Map(buffers.entries());
  const packed = readHeader(header, (index) => {
    const buffer = unused.get(index);
    if (buffer !== undefined && unused.delete(index)) return buffer;
    throw malformed(`its buffer ${index} is missing, or is used twice`);
  });
  return unpack(packed);
}
