// Bare bytes do not say their dtype, but read in the wrong one they give numbers that nobody stores.

const NOT_INT32 = 1;
const NOT_INT64 = 2;
const NOT_FLOAT32 = 4;
const NOT_FLOAT64 = 8;
/** A float64 that holds a small whole number reads as two good float32s, but the first is always 0. */
const HAS_LOW_WORDS = 16;
const NOT_WIDE = NOT_INT32 | NOT_INT64 | NOT_FLOAT32 | NOT_FLOAT64;
const PAIRS_SAMPLED = 64;

const wordAt = (bytes: Uint8Array, at: number): number =>
  bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24);

/** Zero, NaN, an infinity, or from about 1e-24 to 1e12. */
const isUsualExponent = (exponent: number): boolean => exponent > -80 && exponent < 40;

function cluesOfWord(word: number): number {
  const isSpecial = [0, 0x7f800000, 0x7fc00000].includes(word & 0x7fffffff);
  const isFloat = isSpecial || isUsualExponent(((word >> 23) & 0xff) - 127);
  return (Math.abs(word) < 2 ** 24 ? 0 : NOT_INT32) | (isFloat ? 0 : NOT_FLOAT32);
}

function cluesOfPair(low: number, high: number): number {
  const isSpecial = low === 0 && [0, 0x7ff00000, 0x7ff80000].includes(high & 0x7fffffff);
  const isFloat = isSpecial || isUsualExponent(((high >> 20) & 0x7ff) - 1023);
  return (high === low >> 31 ? 0 : NOT_INT64) | (isFloat ? 0 : NOT_FLOAT64) | (low === 0 ? 0 : HAS_LOW_WORDS);
}

/** Adds to `known` what a sample of one value's bytes rules out. The clues of several values join with `|`. */
export function rawClues(bytes: Uint8Array, start: number, end: number, known = 0): number {
  const size = end - start;
  if ((known & NOT_WIDE) === NOT_WIDE || size % 4 !== 0) return NOT_WIDE;
  let clues = known;
  if (size % 8 !== 0) clues |= NOT_INT64 | NOT_FLOAT64 | cluesOfWord(wordAt(bytes, end - 4));
  // An odd stride does not keep to one column of an image.
  const stride = 8 * (Math.floor(size / 8 / PAIRS_SAMPLED) | 1);
  for (let at = start; at + 8 <= end; at += stride) {
    const [low, high] = [wordAt(bytes, at), wordAt(bytes, at + 4)];
    clues |= cluesOfWord(low) | cluesOfWord(high) | cluesOfPair(low, high);
  }
  return (clues & NOT_WIDE) === NOT_WIDE ? NOT_WIDE : clues;
}

export type WideDType = "int64" | "int32" | "float64" | "float32";

/** The dtypes of 4 or 8 bytes that the clues allow, likeliest first. */
export function likelyDtypes(clues: number): WideDType[] {
  const floats = clues & HAS_LOW_WORDS ? (["float32", "float64"] as const) : (["float64", "float32"] as const);
  const against = { int64: NOT_INT64, int32: NOT_INT32, float32: NOT_FLOAT32, float64: NOT_FLOAT64 };
  return (["int64", "int32", ...floats] as const).filter((dtype) => (clues & against[dtype]) === 0);
}

/** Whether every byte that was sampled is 0, which fits any dtype. */
export const isAllZeros = (clues: number): boolean => (clues & ~(NOT_INT64 | NOT_FLOAT64)) === 0;
