import { allocateBytes, ByteStrings } from "../buffers/byte-strings.ts";
import { allocateInts } from "../buffers/storage.ts";
import { type ErrorPolicy, isLead, isSurrogate, isTrail, joinSurrogates, LAST_CODE_POINT } from "./decode.ts";

/** Writes one code point at `at`, and gives the position after it. */
type Writer = (bytes: Uint8Array, at: number, point: number) => number;

function writeUtf8(bytes: Uint8Array, at: number, given: number): number {
  const point = isSurrogate(given) ? 0xfffd : given;
  const extra = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
  bytes[at] = extra === 0 ? point : (0xff80 >> extra) | (point >> (6 * extra));
  for (let i = 1; i <= extra; i++) bytes[at + i] = 0x80 | ((point >> (6 * (extra - i))) & 0x3f);
  return at + extra + 1;
}

function writeUnit(bytes: Uint8Array, at: number, unit: number): number {
  bytes[at] = unit >> 8;
  bytes[at + 1] = unit;
  return at + 2;
}

const WRITERS = {
  "UTF-8": writeUtf8,
  "UTF-16-BE": (bytes, at, point) =>
    point < 0x10000
      ? writeUnit(bytes, at, point)
      : writeUnit(bytes, writeUnit(bytes, at, 0xd800 + ((point - 0x10000) >> 10)), 0xdc00 + (point & 0x3ff)),
  "UTF-32-BE": (bytes, at, point) => writeUnit(bytes, writeUnit(bytes, at, point >> 16), point),
} satisfies Record<string, Writer>;

export type OutputEncoding = keyof typeof WRITERS;
export const OUTPUT_ENCODINGS = Object.keys(WRITERS) as OutputEncoding[];

const inRange = (point: number): boolean => point >= 0 && point <= LAST_CODE_POINT;

/** False for surrogates and for the 66 code points that Unicode keeps as noncharacters. */
function isCharacter(point: number): boolean {
  return inRange(point) && !isSurrogate(point) && (point & 0xfffe) !== 0xfffe && (point < 0xfdd0 || point > 0xfdef);
}

/** One string for each row of code points; or, when strict, the position of the first that is no character. */
export function encode(
  points: Int32Array,
  splits: Int32Array,
  encoding: OutputEncoding,
  { errors, replacementChar }: ErrorPolicy,
): ByteStrings | number {
  const write: Writer = WRITERS[encoding];
  const bytes = allocateBytes(4 * points.length);
  const offsets = allocateInts(splits.length);
  let size = 0;
  for (let row = 0; row + 1 < splits.length; row++) {
    for (let at = splits[row], end = splits[row + 1]; at < end; at++) {
      const point = points[at];
      if (isCharacter(point)) size = write(bytes, size, point);
      else if (errors === "strict") return at;
      else if (errors === "replace") size = write(bytes, size, replacementChar);
      // "ignore" ignores the fault rather than the code point: whatever can be written is, and surrogates pair up.
      else if (isLead(point) && at + 1 < end && isTrail(points[at + 1]))
        size = write(bytes, size, joinSurrogates(point, points[++at]));
      else if (inRange(point)) size = write(bytes, size, point);
    }
    offsets[row + 1] = size;
  }
  return new ByteStrings(bytes.slice(0, size), offsets);
}
