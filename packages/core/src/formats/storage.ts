import type { DType } from "../dtypes/dtype.ts";
import { ByteStringsBuilder } from "../kernels/buffers/byte-strings.ts";
import { allocate, type Storage } from "../kernels/buffers/storage.ts";
import { bytesOf } from "../kernels/strings/text.ts";

/** Values that were parsed from a file. Expects a dtype that holds them all. */
export function storageOf(values: readonly unknown[], dtype: DType): Storage {
  if (dtype === "int64") return BigInt64Array.from(values, (value) => BigInt(value as number));
  if (dtype === "string") {
    const strings = new ByteStringsBuilder();
    for (const value of values) strings.add(bytesOf(value as string));
    return strings.finish();
  }
  const numbers = allocate(dtype, values.length);
  for (let at = 0; at < values.length; at++) numbers[at] = Number(values[at]);
  return numbers;
}

/** From 2^24 on, float32 loses whole units, which would ruin a timestamp. */
export function floatDtypeFor(numbers: readonly number[]): "float32" | "float64" {
  return numbers.some((number) => Math.abs(number) > 2 ** 24 && Math.fround(number) !== number) ? "float64" : "float32";
}
