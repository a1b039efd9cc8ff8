// The two floats of 16 bits. Tensors keep them as float32s, so that every kernel for floats serves them too.
import type { DType } from "../../dtypes/dtype.ts";

const single = new Float32Array(1);
const singleBits = new Uint32Array(single.buffer);

const FLOAT16_MAX = 65504;
/** The exponent of the smallest normal float16, below which the spacing stays the same. */
const FLOAT16_MIN_EXPONENT = -14;
/** Adding and then subtracting it rounds a double to a whole number, with halves going to the even one. */
const ROUNDER = 2 ** 52 + 2 ** 51;

/** `**` would take most of the time. */
const POWERS = Float64Array.from({ length: 257 }, (_, at) => 2 ** (at - 128));
const twoTo = (exponent: number): number => POWERS[exponent + 128];

function float16Exponent(value: number): number {
  single[0] = value;
  return Math.max(((singleBits[0] >>> 23) & 0xff) - 127, FLOAT16_MIN_EXPONENT);
}

function roundToFloat16(value: number): number {
  if (!Number.isFinite(value) || value === 0) return value;
  const spacing = twoTo(float16Exponent(value) - 10);
  const size = (Math.abs(value) / spacing + ROUNDER - ROUNDER) * spacing;
  return Math.sign(value) * (size > FLOAT16_MAX ? Number.POSITIVE_INFINITY : size);
}

function roundToBfloat16(value: number): number {
  if (Number.isNaN(value)) return value;
  single[0] = value;
  singleBits[0] = (singleBits[0] + 0x7fff + ((singleBits[0] >>> 16) & 1)) & 0xffff0000;
  return single[0];
}

/** The nearest value of the float `dtype`. */
export function roundTo(dtype: DType, value: number): number {
  if (dtype === "float64") return value;
  const rounded = Math.fround(value);
  return dtype === "float16" ? roundToFloat16(rounded) : dtype === "bfloat16" ? roundToBfloat16(rounded) : rounded;
}

/** `values`, or a copy if one of them is not yet a value of `dtype`. */
export function roundedToHalf(values: Float32Array, dtype: DType): Float32Array {
  const round = dtype === "float16" ? roundToFloat16 : roundToBfloat16;
  return values.every((value) => Object.is(round(value), value)) ? values : values.map(round);
}

function float16Bits(value: number): number {
  if (Number.isNaN(value)) return 0x7e00;
  const sign = value < 0 || Object.is(value, -0) ? 0x8000 : 0;
  if (!Number.isFinite(value)) return sign | 0x7c00;
  const exponent = float16Exponent(value);
  // A normal number's leading 1 carries into the exponent's field.
  return sign | (((exponent - FLOAT16_MIN_EXPONENT) << 10) + Math.abs(value) * twoTo(10 - exponent));
}

function float16Of(bits: number): number {
  const [sign, exponent, fraction] = [bits & 0x8000 ? -1 : 1, (bits >> 10) & 0x1f, bits & 0x3ff];
  if (exponent === 0x1f) return fraction === 0 ? sign * Number.POSITIVE_INFINITY : Number.NaN;
  return sign * (exponent === 0 ? fraction : fraction + 0x400) * twoTo(Math.max(exponent, 1) - 25);
}

/** The 16 bits of each value, as they lie in a file. */
export function packHalves(values: Float32Array, dtype: DType): Uint16Array {
  const [bits, words] = [
    new Uint16Array(values.length),
    new Uint32Array(values.buffer, values.byteOffset, values.length),
  ];
  for (let at = 0; at < bits.length; at++) bits[at] = dtype === "float16" ? float16Bits(values[at]) : words[at] >>> 16;
  return bits;
}

export function unpackHalves(bits: Uint16Array, dtype: DType): Float32Array {
  const values = new Float32Array(bits.length);
  const words = new Uint32Array(values.buffer);
  if (dtype === "float16") for (let at = 0; at < bits.length; at++) values[at] = float16Of(bits[at]);
  else for (let at = 0; at < bits.length; at++) words[at] = bits[at] << 16;
  return values;
}
