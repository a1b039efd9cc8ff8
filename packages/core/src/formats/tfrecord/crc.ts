// CRC-32C. The library's tables take most of the time of reading long records, so those are first cut down to a short
// message with the same CRC. That takes nothing but XOR, which WebAssembly does 16 bytes at a time.
//
// z^209 + z^144 + z^54 + z^39 + z^14 + 1 is a multiple of the CRC's polynomial, also where z is a shift by one byte. So
// a byte can be dropped once it has been XORed into the bytes that come these distances after it.
import { base64Decode } from "@bufbuild/protobuf/wire";
import crc32c from "crc-32/crc32c.js";
import { MIX_WASM } from "./crc-mix.ts";

/** The square of a multiple is one too, and has every power doubled. Bytes written that long ago are quicker to load. */
const STRETCH = 2;
const LONGEST = 209 * STRETCH;
/** The longest distance and a part of a vector, rounded to whole vectors. */
const REACH = (LONGEST + 30) & ~15;
const CHUNK = 2 ** 14;
/** Below this, the tables alone are faster. */
const LONG = 1024;

interface Mixer {
  readonly bytes: Uint8Array;
  /** See crc-mix.wat, whose offsets follow from the constants above. */
  mix(target: number, behind: number, size: number): void;
}

declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: { memory: { buffer: ArrayBuffer }; mix: Mixer["mix"] } };
};

/** Null where WebAssembly or its SIMD is lacking, or the page's policy forbids it. */
function startMixer(): Mixer | null {
  try {
    const { memory, mix } = new WebAssembly.Instance(new WebAssembly.Module(base64Decode(MIX_WASM))).exports;
    return { bytes: new Uint8Array(memory.buffer), mix };
  } catch {
    return null;
  }
}

let mixer: Mixer | null | undefined;

function crcOfLong({ bytes, mix }: Mixer, data: Uint8Array): number {
  // The memory holds the last bytes that were dropped, and then a chunk.
  const dropped = (data.length - LONGEST) & ~15;
  bytes.fill(0, 0, REACH);
  for (let from = 0; from < dropped; from += CHUNK) {
    const size = Math.min(CHUNK, dropped - from);
    bytes.set(data.subarray(from, from + size), REACH);
    // A CRC starts from all ones, which is the same as starting from zero with the first four bytes inverted.
    if (from === 0) for (let at = REACH; at < REACH + 4; at++) bytes[at] ^= 0xff;
    mix(REACH, 0, size);
    bytes.copyWithin(0, size, size + REACH);
  }
  // The bytes that stay must not reach each other, so they stand apart, with zeros in their place.
  bytes.fill(0, REACH, 2 * REACH).set(data.subarray(dropped), 2 * REACH);
  mix(2 * REACH, 0, REACH);
  return crc32c.buf(bytes.subarray(2 * REACH, 2 * REACH + data.length - dropped), ~0);
}

export function crcOf(data: Uint8Array): number {
  if (data.length < LONG) return crc32c.buf(data);
  if (mixer === undefined) mixer = startMixer();
  return mixer === null ? crc32c.buf(data) : crcOfLong(mixer, data);
}
