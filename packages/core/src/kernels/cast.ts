import { type DType, isFloat } from "../dtypes/dtype.ts";
import { allocate, int64sOf, type NumberArray, numbersOf, type TypedArray, wordsOf } from "./storage.ts";

/** A float that an integer cannot hold becomes the lowest integer, as it does in TensorFlow on x86. */
function truncated(source: NumberArray, bound: number): Float64Array {
  const whole = new Float64Array(source.length);
  for (let i = 0; i < whole.length; i++) whole[i] = Math.abs(source[i]) < bound ? Math.trunc(source[i]) : -bound;
  return whole;
}

/** Expects bool or number dtypes. Integers wrap around, and floats lose their fraction. */
export function castStorage(source: TypedArray, from: DType, to: DType): TypedArray {
  if (from === to) return source;
  const truncates = isFloat(from) && !isFloat(to) && to !== "bool";
  const bound = to === "int64" || to === "uint32" ? 2 ** 63 : 2 ** 31;
  const numbers = truncates ? truncated(source as NumberArray, bound) : numbersOf(source);
  if (to === "int64") return int64sOf(numbers);
  const target = allocate(to, source.length) as NumberArray;
  if (to === "bool") for (let i = 0; i < target.length; i++) target[i] = numbers[i] === 0 ? 0 : 1;
  else if (source instanceof BigInt64Array && !isFloat(to)) {
    const words = wordsOf(source);
    for (let i = 0; i < target.length; i++) target[i] = words[2 * i];
  } else target.set(numbers);
  return target;
}
