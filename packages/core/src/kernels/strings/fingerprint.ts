// FarmHash's Fingerprint64, whose answers never change. Sums may grow past 64 bits until a shift needs them cut.
import { cut, stir } from "./uint64.ts";

const [K0, K1, K2] = [0xc3a5c85c97cb3127n, 0xb492b66fbe98f273n, 0x9ae16a3b2f90404fn];

const turn = (x: bigint, by: bigint): bigint => (cut(x) >> by) | cut(x << (64n - by));
const mix = (u: bigint, v: bigint, by: bigint): bigint => cut(stir((v ^ stir((u ^ v) * by)) * by) * by);

type Read = (at: number) => bigint;

function ofBlocks(word: Read, size: number): bigint {
  let [x, y] = [81n * K2 + word(0), 81n * K1 + 113n];
  let z = stir(y * K2 + 113n) * K2;
  let [v, w] = [
    [0n, 0n],
    [0n, 0n],
  ];
  function half(at: number, seed: bigint, other: bigint): bigint[] {
    const [first, last] = [seed + word(at), word(at + 24)];
    const sum = first + word(at + 8) + word(at + 16);
    return [cut(sum + last), cut(turn(other + first + last, 21n) + turn(sum, 44n) + first)];
  }
  function absorb(at: number, by: bigint, weight: bigint): void {
    x = cut((turn(x + y + v[0] + word(at + 8), 37n) * by) ^ (w[1] * weight));
    y = cut(turn(y + v[1] + word(at + 48), 42n) * by + v[0] * weight + word(at + 40));
    z = cut(turn(z + w[0], 33n) * by);
    [v, w] = [half(at, v[1] * by, x + w[0]), half(at + 32, z + w[1], y + word(at + 16))];
    [x, z] = [z, x];
  }
  for (let at = 0; at + 64 < size; at += 64) absorb(at, K1, 1n);
  const by = K1 + ((z & 0xffn) << 1n);
  w[0] += BigInt((size - 1) & 63);
  v[0] += w[0];
  w[0] += v[0];
  absorb(size - 64, by, 9n);
  return mix(mix(v[0], w[0], by) + stir(y) * K0 + z, mix(v[1], w[1], by) + x, by);
}

export function fingerprint(bytes: Uint8Array): bigint {
  const [size, length] = [bytes.length, BigInt(bytes.length)];
  const view = new DataView(bytes.buffer, bytes.byteOffset, size);
  const word: Read = (at) => view.getBigUint64(at, true);
  const by = K2 + 2n * length;
  if (size === 0) return K2;
  if (size < 4) {
    const [y, z] = [bytes[0] + (bytes[size >> 1] << 8), size + (bytes[size - 1] << 2)].map(BigInt);
    return cut(stir((y * K2) ^ (z * K0)) * K2);
  }
  if (size < 8)
    return mix(length + (BigInt(view.getUint32(0, true)) << 3n), BigInt(view.getUint32(size - 4, true)), by);
  if (size > 64) return ofBlocks(word, size);
  if (size <= 16) {
    const [a, b] = [word(0) + K2, word(size - 8)];
    return mix(turn(b, 37n) * by + a, (turn(a, 25n) + b) * by, by);
  }
  const [a, b, c] = [word(0) * (size <= 32 ? K1 : K2), word(8), word(size - 8) * by];
  const y = turn(a + b, 43n) + turn(c, 30n) + word(size - 16) * K2;
  const z = mix(y, a + turn(b + K2, 18n) + c, by);
  if (size <= 32) return z;
  const [e, f, g, h] = [word(16) * by, word(24), (y + word(size - 32)) * by, (z + word(size - 24)) * by];
  return mix(turn(e + f, 43n) + turn(g, 30n) + h, e + turn(f + a, 18n) + g, by);
}
