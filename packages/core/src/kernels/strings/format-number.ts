import { exactOf, roundedToEven } from "./exact-float.ts";

/** One conversion of C's `printf`. */
export interface Format {
  /** `%f`, `%e` or `%g`. */
  readonly notation: "fixed" | "scientific" | "shortest";
  readonly precision: number;
  readonly width: number;
  /** At most one flag: "0", " ", "+", "-" or "#". */
  readonly flag: string;
}

function scaledDigits(value: number, tens: number): string {
  return String(roundedToEven({ ...exactOf(value), tens }));
}

function withPoint(digits: string, decimals: number, keepPoint: boolean): string {
  if (decimals === 0) return keepPoint ? `${digits}.` : digits;
  const padded = digits.padStart(decimals + 1, "0");
  return `${padded.slice(0, -decimals)}.${padded.slice(-decimals)}`;
}

/** The first `decimals + 1` digits, and the power of ten of the first. */
function leadingDigits(value: number, decimals: number): { digits: string; exponent: number } {
  // Twenty decimals are too many to round up to the next power of ten.
  const exponent = Number(value.toExponential(20).split("e")[1]);
  const digits = scaledDigits(value, decimals - exponent);
  return digits.length > decimals + 1 ? { digits: digits.slice(0, -1), exponent: exponent + 1 } : { digits, exponent };
}

const exponentText = (exponent: number): string =>
  `e${exponent < 0 ? "-" : "+"}${String(Math.abs(exponent)).padStart(2, "0")}`;

function dropZeros(text: string): string {
  if (!text.includes(".")) return text;
  let end = text.length;
  while (text[end - 1] === "0") end--;
  return text.slice(0, text[end - 1] === "." ? end - 1 : end);
}

function magnitudeText(value: number, { notation, precision, flag }: Format): string {
  const keep = flag === "#";
  if (notation === "fixed") return withPoint(scaledDigits(value, precision), precision, keep);
  const decimals = notation === "scientific" ? precision : Math.max(precision - 1, 0);
  const { digits, exponent } = leadingDigits(value, decimals);
  if (notation === "scientific") return withPoint(digits, decimals, keep) + exponentText(exponent);
  const plain = exponent >= -4 && exponent <= decimals;
  const text = withPoint(digits, plain ? decimals - exponent : decimals, keep);
  return (keep ? text : dropZeros(text)) + (plain ? "" : exponentText(exponent));
}

function padded(sign: string, text: string, { width, flag }: Format, zerosAllowed: boolean): string {
  if (flag === "0" && zerosAllowed) return sign + text.padStart(width - sign.length, "0");
  return flag === "-" ? (sign + text).padEnd(width) : (sign + text).padStart(width);
}

function signText(negative: boolean, { flag }: Format): string {
  if (negative) return "-";
  return flag === "+" || flag === " " ? flag : "";
}

export function formatFloat(value: number, format: Format): string {
  const sign = signText(value < 0 || Object.is(value, -0), format);
  if (Number.isFinite(value)) return padded(sign, magnitudeText(value, format), format, true);
  return padded(sign, Number.isNaN(value) ? "nan" : "inf", format, false);
}

export function formatInteger(value: number | bigint, format: Format, signed: boolean): string {
  return padded(signed ? signText(value < 0, format) : "", String(value < 0 ? -value : value), format, true);
}

/** The width counts bytes. */
export function formatBytes(bytes: Uint8Array, { width, flag }: Format): Uint8Array {
  if (bytes.length >= width) return bytes;
  const wider = new Uint8Array(width).fill(0x20);
  wider.set(bytes, flag === "-" ? 0 : width - bytes.length);
  return wider;
}
