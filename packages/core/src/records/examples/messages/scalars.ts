import { ValueError, WrongTypeError } from "../../../errors/errors.ts";
import { kindOf } from "../../../errors/words.ts";
import { bytesOf } from "../../../kernels/strings/text.ts";
import { Tensor } from "../../../values/tensor.ts";
import type { Item } from "./node.ts";
import type { ScalarType } from "./schema.ts";

const HOLDS = {
  bytes: "A `BytesList` holds bytes or strings",
  float: "A `FloatList` holds numbers",
  int64: "An `Int64List` holds whole numbers",
};

export function fitsInt64(value: bigint): boolean {
  return BigInt.asIntN(64, value) === value;
}

export function int64Item(value: bigint): number | bigint {
  return Number.isSafeInteger(Number(value)) ? Number(value) : value;
}

function cure(type: ScalarType, value: unknown): string {
  if (Array.isArray(value) || (value instanceof Tensor && value.shape.rank !== 0)) {
    return "A feature is one flat list: flatten the values, or store `tf.io.serializeTensor(x).toList()` as bytes.";
  }
  if (value instanceof Tensor) return "Read its value with `toList()`.";
  if (typeof value === "string" || value instanceof Uint8Array) return "Store it as bytes, in a `BytesList`.";
  if (typeof value !== "number" && typeof value !== "bigint") return "Leave it out, or store a stand-in.";
  return type === "int64"
    ? "Round it, or store it in a `FloatList`."
    : "Store numbers in an `Int64List` or a `FloatList`.";
}

function toInt64(value: number | bigint, at: number): number | bigint {
  // Adding 0 turns -0 into 0.
  if (Number.isSafeInteger(value)) return (value as number) + 0;
  if (fitsInt64(BigInt(value))) return int64Item(BigInt(value));
  throw new ValueError(`Value ${at} is ${value}, which does not fit in an int64.`, {
    code: "int64-out-of-range",
    path: ["value", at],
    expected: "-2^63 to 2^63 - 1",
    actual: String(value),
    fix: "Keep it from -2^63 to 2^63 - 1, or store its digits in a `BytesList`.",
  });
}

/** What a list of `type` stores for `given`, which is its value number `at`. */
export function toItem(type: ScalarType, given: unknown, at: number): Item {
  const scalar = given instanceof Tensor && given.shape.rank === 0 && type !== "bytes" ? given.toList() : given;
  const value = typeof scalar === "boolean" ? Number(scalar) : scalar;
  if (type === "bytes") {
    if (typeof value === "string") return bytesOf(value);
    if (value instanceof Uint8Array) return new Uint8Array(value);
  } else if (typeof value === "bigint" || typeof value === "number") {
    if (type === "float") return Math.fround(Number(value));
    if (typeof value === "bigint" || Number.isInteger(value)) return toInt64(value, at);
  }
  const actual = kindOf(scalar);
  throw new WrongTypeError(`${HOLDS[type]}, but value ${at} is ${actual}.`, {
    code: "wrong-feature-value",
    path: ["value", at],
    expected: type,
    actual,
    fix: cure(type, scalar),
  });
}

/** The items of anything that can stand for a list of values, or null for a single value. */
export function listedIn(type: ScalarType, given: unknown): unknown[] | null {
  if (given instanceof Tensor) return given.shape.rank === 0 ? null : (given.toList() as unknown[]);
  if (typeof given !== "object" || given === null || (type === "bytes" && given instanceof Uint8Array)) return null;
  return Array.isArray(given) || given instanceof Set || (ArrayBuffer.isView(given) && Symbol.iterator in given)
    ? Array.from(given as Iterable<unknown>)
    : null;
}

export function toItems(type: ScalarType, given: unknown): Item[] {
  const listed = listedIn(type, given);
  if (listed !== null) return listed.map((item, at) => toItem(type, item, at));
  const actual = kindOf(given);
  throw new WrongTypeError(`${HOLDS[type]} in a list, but \`value\` is ${actual}.`, {
    code: "feature-value-not-a-list",
    path: ["value"],
    expected: "a list",
    actual,
    fix: `${type === "bytes" ? "Encode the text as bytes, and wrap" : "Wrap"} it in a list, even if it is the only value.`,
  });
}
