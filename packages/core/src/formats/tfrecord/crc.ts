// CRC-32C. The library's tables take most of the time of reading long records, so those are first cut down to a short
// message with the same CRC. That takes nothing but XOR, which WebAssembly does 16 bytes at a time.
//
// z^209 + z^144 + z^54 + z^39 + z^14 + 1 is a multiple of the CRC's polynomial, also where z is a shift by one byte. So
// a byte can be dropped once it has been XORed into the bytes that come these distances after it.
import crc32c from "crc-32/crc32c.js";

/** The square of a multiple is one too, and has every power doubled. Bytes written that long ago are quicker to load. */
const STRETCH = 2;
const LONGEST = 209 * STRETCH;
const DISTANCES = [144, 54, 39, 14, 0].map((power) => LONGEST - power * STRETCH);
/** The longest distance and a part of a vector, rounded to whole vectors. */
const REACH = (LONGEST + 30) & ~15;
const CHUNK = 2 ** 14;
/** Below this, the tables alone are faster. */
const LONG = 1024;

interface Mixer {
  readonly bytes: Uint8Array;
  /** XORs into each of `size` bytes at `target` those that lie the distances before its twin at `behind + REACH`. */
  mix(target: number, behind: number, size: number): void;
}

declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: { m: { buffer: ArrayBuffer }; f: Mixer["mix"] } };
};

/** A module with one page of memory, `m`, and `mix` as `f`. */
function moduleBytes(): Uint8Array {
  const [target, behind, size] = [0, 1, 2];
  const sized = (...bytes: number[]): number[] => [bytes.length, ...bytes];
  const get = (local: number): number[] => [0x20, local];
  const loadVector = (local: number, offset: number): number[] => [
    ...get(local),
    0xfd,
    0x00,
    0,
    offset | 0x80,
    offset >> 7,
  ];
  const increase = (local: number, by: number): number[] => [...get(local), 0x41, by & 0x7f, 0x6a, 0x21, local];
  const [loop, xor, storeVector, repeatIfNonzero, end] = [
    [0x03, 0x40],
    [0xfd, 0x51],
    [0xfd, 0x0b, 0, 0],
    [0x0d, 0],
    [0x0b],
  ];
  const body = [
    loop,
    get(target),
    loadVector(target, 0),
    ...DISTANCES.flatMap((distance) => [loadVector(behind, REACH - distance), xor]),
    storeVector,
    increase(target, 16),
    increase(behind, 16),
    increase(size, -16),
    get(size),
    repeatIfNonzero,
    end,
    end,
  ].flat();
  const sections = {
    header: [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    types: [1, ...sized(1, 0x60, ...sized(0x7f, 0x7f, 0x7f), 0)],
    functions: [3, ...sized(1, 0)],
    memories: [5, ...sized(1, 0, 1)],
    exports: [7, ...sized(2, ...sized(0x6d), 2, 0, ...sized(0x66), 0, 0)],
    code: [10, ...sized(1, ...sized(0, ...body))],
  };
  return Uint8Array.from(Object.values(sections).flat());
}

/** Null where WebAssembly or its SIMD is lacking, or the page's policy forbids it. */
function startMixer(): Mixer | null {
  try {
    const { m, f } = new WebAssembly.Instance(new WebAssembly.Module(moduleBytes())).exports;
    return { bytes: new Uint8Array(m.buffer), mix: f };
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
