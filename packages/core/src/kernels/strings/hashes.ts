// The hashes of TensorFlow's string ops besides FarmHash. Their answers never change.
import { ByteStrings } from "../buffers/byte-strings.ts";
import { allocate, type Storage } from "../buffers/storage.ts";
import { cut, stir } from "./uint64.ts";

const MURMUR = 0xc6a4a7935bd1e995n;

/** Up to eight bytes from `start` as a little-endian number. */
function wordAt(bytes: Uint8Array, start: number): bigint {
  const half = (at: number): number => bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24);
  return (BigInt(half(start + 4) >>> 0) << 32n) | BigInt(half(start) >>> 0);
}

export type Hash = (bytes: Uint8Array) => bigint;

/** The seed of `murmur`, and the default key of hashed crosses. */
export const DEFAULT_SEED = 0xdecafcaffen;

/** MurmurHash64A. */
export function murmur(bytes: Uint8Array): bigint {
  let hash = DEFAULT_SEED ^ cut(BigInt(bytes.length) * MURMUR);
  for (let at = 0; at < bytes.length; at += 8) {
    const word = wordAt(bytes, at);
    hash = cut((hash ^ (at + 8 > bytes.length ? word : cut(stir(word * MURMUR) * MURMUR))) * MURMUR);
  }
  return stir(stir(hash) * MURMUR);
}

/** Folds one more fingerprint into a running one. */
export function combineFingerprints(first: bigint, second: bigint): bigint {
  const mixed = first ^ MURMUR ^ cut(stir(second * MURMUR) * MURMUR);
  return stir(stir(mixed * MURMUR) * MURMUR);
}

/** SipHash-2-4 under a key of two 64-bit words. */
export function sipHash([low, high]: readonly bigint[]): Hash {
  const turn = (x: bigint, by: bigint): bigint => cut(x << by) | (x >> (64n - by));
  return (bytes) => {
    let [a, b] = [cut(low) ^ 0x736f6d6570736575n, cut(high) ^ 0x646f72616e646f6dn];
    let [c, d] = [cut(low) ^ 0x6c7967656e657261n, cut(high) ^ 0x7465646279746573n];
    function rounds(count: number): void {
      for (let round = 0; round < count; round++) {
        a = cut(a + b);
        c = cut(c + d);
        b = turn(b, 13n) ^ a;
        d = turn(d, 16n) ^ c;
        c = cut(c + b);
        a = cut(turn(a, 32n) + d);
        b = turn(b, 17n) ^ c;
        d = turn(d, 21n) ^ a;
        c = turn(c, 32n);
      }
    }
    for (let at = 0; at <= bytes.length; at += 8) {
      const word = wordAt(bytes, at) | (at + 8 > bytes.length ? BigInt(bytes.length & 255) << 56n : 0n);
      d ^= word;
      rounds(2);
      a ^= word;
    }
    c ^= 255n;
    rounds(4);
    return a ^ b ^ c ^ d;
  };
}

/** Strings as they are, and integers in decimal. */
export function asTexts(values: Storage): ByteStrings {
  return values instanceof ByteStrings ? values : ByteStrings.from(Array.from(values as BigInt64Array, String));
}

export function bucketsOf(values: Storage, hash: Hash, buckets: bigint): BigInt64Array {
  const texts = asTexts(values);
  const ids = allocate("int64", texts.length) as BigInt64Array;
  for (let at = 0; at < ids.length; at++) ids[at] = hash(texts.bytesAt(at)) % buckets;
  return ids;
}
