import { readFileSync } from "node:fs";
import * as tf from "@rowsplit/core";

export interface Case {
  readonly id: string;
  readonly py: string;
  readonly ts?: string;
  readonly expect: { readonly value?: unknown; readonly error?: string };
  readonly tuples?: boolean;
  readonly mentions?: readonly string[];
}

export interface Answer {
  readonly value?: unknown;
  readonly error?: string;
  readonly message?: string;
}

const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
const hex = (digits: string): Uint8Array => Uint8Array.from(Buffer.from(digits, "hex"));
const dims = (shape: tf.TensorShape): tf.Dim[] | null => (shape.rank === null ? null : shape.asList());

export function readCases(file: URL | string): Case[] {
  const lines = readFileSync(file, "utf8").trimEnd().split("\n");
  return lines.map((line) => JSON.parse(line));
}

function describeBytes(bytes: Uint8Array): unknown {
  try {
    return utf8.decode(bytes);
  } catch {
    return { hex: Buffer.from(bytes).toString("hex") };
  }
}

function describeSpec(spec: tf.TensorSpec | tf.RaggedTensorSpec | tf.SparseTensorSpec): object {
  const { dtype, shape } = spec;
  return { dtype, shape: dims(shape), ...(spec instanceof tf.RaggedTensorSpec && { raggedRank: spec.raggedRank }) };
}

/** The JSON form in which a result is compared; the twin of `describe` in record.py. */
export function describe(value: unknown): unknown {
  if (value === undefined || value === null) return null;
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : { int: String(value) };
  if (typeof value === "number") return Number.isFinite(value) ? value : { float: String(value) };
  if (typeof value !== "object") return value;
  if (value instanceof Uint8Array) return describeBytes(value);
  if (value instanceof tf.TensorShape) return { TensorShape: dims(value) };
  if (value instanceof tf.Tensor || value instanceof tf.RaggedTensor) {
    const values = value.dtype === "variant" ? null : describe(value.toList());
    return { [value[Symbol.toStringTag]]: { ...describeSpec(value.spec), values } };
  }
  if (value instanceof tf.SparseTensor) {
    const [denseShape, indices, values] = [value.denseShape, value.indices, value.values].map((part) => part.toList());
    return { SparseTensor: { dtype: value.dtype, denseShape, indices, values: describe(values) } };
  }
  if (value instanceof tf.TensorSpec || value instanceof tf.RaggedTensorSpec || value instanceof tf.SparseTensorSpec) {
    return { [value[Symbol.toStringTag]]: describeSpec(value) };
  }
  if (tf.isTuple(value)) return { tuple: Array.from(value, describe) };
  if (Array.isArray(value)) return Array.from(value, describe);
  return { dict: Object.fromEntries(Object.entries(value).map(([key, item]) => [key, describe(item)])) };
}

const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;
const untupled = (value: unknown): unknown => (isRecord(value) && value.tuple) || value;

/** Floats agree to a relative 1e-5. A tuple equals a list unless `tuples` is set. */
export function same(expected: unknown, actual: unknown, tuples = false, inFloat = false): boolean {
  const [want, got] = tuples ? [expected, actual] : [untupled(expected), untupled(actual)];
  if (typeof want === "number" && typeof got === "number" && (inFloat || !Number.isInteger(want))) {
    return Math.abs(want - got) <= 1e-5 * Math.max(1, Math.abs(want));
  }
  if (!isRecord(want) || !isRecord(got)) return want === got;
  const float = inFloat || String(want.dtype).includes("float");
  return (
    Array.isArray(want) === Array.isArray(got) &&
    Object.keys(want).length === Object.keys(got).length &&
    Object.keys(want).every((key) => Object.hasOwn(got, key) && same(want[key], got[key], tuples, float))
  );
}

export function runSource(source: string): unknown {
  return new Function("tf", "hex", source)(tf, hex);
}

/** Only a deliberate refusal is an answer; anything else thrown is a crash, and is thrown on. */
export function answer(source: string): Answer {
  try {
    return { value: describe(runSource(source)) };
  } catch (error) {
    if (!(error instanceof tf.errors.RowsplitError) || error.diagnosis.code.startsWith("unsupported")) throw error;
    return { error: error.name, message: error.message };
  }
}

/** Says how our answer differs from TensorFlow's, or gives null when they agree. */
export function disagreement({ id, ts = "", expect, tuples }: Case): string | null {
  let got: Answer;
  try {
    got = answer(ts);
  } catch (error) {
    got = { message: error instanceof Error ? error.stack : String(error) };
  }
  const agrees = expect.error ? got.error === expect.error : "value" in got && same(expect.value, got.value, tuples);
  return agrees ? null : `${id}\n${ts}\nwant ${JSON.stringify(expect)}\ngot  ${JSON.stringify(got)}`;
}
