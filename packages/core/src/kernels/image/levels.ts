// The changes of scale that nearly every photo goes through, each in one pass.
import { allocate } from "../buffers/storage.ts";

const f = Math.fround;

export function bytesToFloats(bytes: Uint8Array): Float32Array {
  const floats = allocate("float32", bytes.length) as Float32Array;
  for (let i = 0; i < bytes.length; i++) floats[i] = bytes[i] * f(1 / 255);
  return floats;
}

/** Without `saturate`, a value outside 0 to 1 wraps around. */
export function floatsToBytes(floats: Float32Array, saturate: boolean): Uint8Array {
  const bytes = allocate("uint8", floats.length) as Uint8Array;
  const [least, most] = saturate ? [0, 255] : [-(2 ** 31), 2 ** 31];
  for (let i = 0; i < floats.length; i++) {
    const level = f(floats[i] * 255.5);
    bytes[i] = level < least ? least : Math.min(level, most);
  }
  return bytes;
}

function standardizeOne(image: Uint8Array | Float32Array, target: Float32Array): void {
  let sum = 0;
  for (let i = 0; i < image.length; i++) sum += image[i];
  const mean = f(sum / image.length);
  let squares = 0;
  for (let i = 0; i < image.length; i++) squares += (image[i] - mean) * (image[i] - mean);
  // The lower bound spares a flat image a division by 0.
  const deviation = f(Math.sqrt(Math.max(squares, 1) / image.length));
  for (let i = 0; i < image.length; i++) target[i] = f(image[i] - mean) / deviation;
}

/** Gives each image of `size` values a mean of 0 and a variance of 1. */
export function standardize(source: Uint8Array | Float32Array, size: number): Float32Array {
  const target = allocate("float32", source.length) as Float32Array;
  for (let at = 0; at < source.length; at += size) {
    standardizeOne(source.subarray(at, at + size), target.subarray(at, at + size));
  }
  return target;
}
