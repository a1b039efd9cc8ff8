// Values as JSON, as `_rowsplit/bridge` writes and reads them. An array is a list; an object is `{ tag: payload }`.

import * as tf from "@rowsplit/core";
import {
  checkDepth,
  isPlainObject,
  namedTupleTypeOf,
  subjectOfReport,
  TypedNumber,
  tupleOf,
  unrecorded,
} from "@rowsplit/core/internal";
import { pythonName } from "../names/name.ts";
import { arrayLeaves, PythonMapping, PythonObject } from "./foreign.ts";

export type Wire = null | boolean | number | string | Wire[] | { [tag: string]: Wire };

/** What the wire needs from the bridge. */
export interface Ends {
  /** The object behind a handle that Python holds. */
  held(handle: number): unknown;
  hold(value: unknown): Wire;
  /** Calls the Python function behind a reference. */
  callPython(reference: number, args: readonly unknown[]): unknown;
  reprOf(reference: number): string;
}

type Key = string | number;
const CHUNK = 8192;

function latin1Of(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += CHUNK) text += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  return text;
}

function bytesOf(latin1: string): Uint8Array {
  const bytes = new Uint8Array(latin1.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = latin1.charCodeAt(at);
  return bytes;
}

/** WebAssembly is little-endian, as is every machine that runs a browser. */
function doublesOf(hex: string): number[] {
  const digit = (at: number): number => (hex.charCodeAt(at) & 15) + 9 * (hex.charCodeAt(at) >> 6);
  const bytes = new Uint8Array(hex.length / 2);
  for (let at = 0; at < bytes.length; at++) bytes[at] = 16 * digit(2 * at) + digit(2 * at + 1);
  return Array.from(new Float64Array(bytes.buffer));
}

const floatOf = (text: string): number => Number(text.replace("inf", "Infinity"));

function typedFirst(row: unknown[], dtype: tf.DType): unknown[] {
  if (typeof row[0] === "number" || typeof row[0] === "bigint") row[0] = new TypedNumber(row[0], dtype);
  return row;
}

function nested(flat: unknown[], [size, ...inner]: number[], dtype: tf.DType): unknown[] {
  if (inner.length === 0) return typedFirst(flat, dtype);
  const step = flat.length / size;
  return Array.from({ length: size }, (_, row) => nested(flat.slice(row * step, (row + 1) * step), inner, dtype));
}

/** A numpy array converts as a literal does, so that it can take its neighbour's dtype. */
function arrayLiteral(flat: unknown[], shape: number[], dtype: tf.DType): unknown {
  if (shape.length === 0) return typedFirst(flat, dtype)[0];
  const lists = nested(flat, shape, dtype);
  arrayLeaves.add(lists);
  return lists;
}

const VECTORS = { int32: Int32Array, int64: BigInt64Array, float32: Float32Array, float64: Float64Array };

/** A typed array states its dtype even when it has no first item. */
function emptyVector(dtype: tf.DType): unknown {
  const Vector = VECTORS[dtype as keyof typeof VECTORS];
  return Vector ? new Vector(0) : unrecorded(() => tf.constant([], { dtype }));
}

/** Core's named tuples are arrays, which reserve two names, and their fields start with a letter. */
const usableField = (field: string): string =>
  field === "length" || field === "constructor" ? `${field}_` : field.replace(/^_/, "field_");

export class Codec {
  readonly #ends: Ends;
  /** The reference to the Python object that an object stands for. */
  readonly #references = new WeakMap<object, number>();
  readonly #tupleTypes = new Map<number, tf.NamedTupleType>();
  /** The containers and tensors of the running nest calls, which go back as the very objects that came. */
  readonly origins = new Map<unknown, number>();

  constructor(ends: Ends) {
    this.#ends = ends;
  }

  forget(reference: number): void {
    this.#tupleTypes.delete(reference);
  }

  #standingFor<T extends object>(reference: number, standIn: T): T {
    this.#references.set(standIn, reference);
    return standIn;
  }

  #namedTuple(reference: number, typeName: string, fields: string[], items: Wire[]): unknown {
    const type =
      this.#tupleTypes.get(reference) ?? this.#standingFor(reference, tf.namedTuple(typeName, fields.map(usableField)));
    this.#tupleTypes.set(reference, type);
    return type(...this.#all(items));
  }

  #function(reference: number, name: string, [least, most]: [number, number | null]): unknown {
    const call = (...args: unknown[]): unknown => this.#ends.callPython(reference, args);
    const arity = [least, most ?? Number.POSITIVE_INFINITY];
    return this.#standingFor(
      reference,
      Object.defineProperties(call, { name: { value: name }, arity: { value: arity } }),
    );
  }

  /** The Python function gives a list of the next item, or an empty one at the end. */
  *#iterator(reference: number): Generator<unknown> {
    for (;;) {
      const next = this.#ends.callPython(reference, []) as unknown[];
      if (next.length === 0) return;
      yield next[0];
    }
  }

  #all(items: Wire[]): unknown[] {
    const values: unknown[] = items;
    for (let at = 0; at < items.length; at++) if (typeof items[at] === "object") values[at] = this.decode(items[at]);
    return values;
  }

  #entries(keys: Key[], values: Wire[]): [Key, unknown][] {
    return keys.map((key, at) => [key, this.decode(values[at])]);
  }

  readonly #readers: Readonly<Record<string, (...payload: never[]) => unknown>> = {
    handle: (handle: number) => this.#ends.held(handle),
    tuple: (items: Wire[]) => tupleOf(this.#all(items)),
    named: this.#namedTuple,
    dict: (keys: Key[], values: Wire[]) => Object.fromEntries(this.#entries(keys, values)),
    mapping: (template: number, typeName: string, keys: Key[], sortedKeys: Key[], values: Wire[], isCustom = false) =>
      new PythonMapping({ template, typeName, sortedKeys, isCustom }, this.#entries(keys, values)),
    bytes: bytesOf,
    int: BigInt,
    float(text: string) {
      const value = floatOf(text);
      return Number.isInteger(value) ? new TypedNumber(value, "float32") : value;
    },
    complex: (real: string, imaginary: string) => new TypedNumber(floatOf(real), "complex128", floatOf(imaginary)),
    floats: (hex: string) => typedFirst(doublesOf(hex), "float32"),
    array: (flat: Wire, shape: number[], dtype: tf.DType) =>
      arrayLiteral((this.decode(flat) as unknown[]).map(untyped), shape, dtype),
    empty: (dtype: tf.DType) => emptyVector(dtype),
    shape: (dims: tf.Dim[] | null) => new tf.TensorShape(dims),
    function: this.#function,
    iterator: this.#iterator,
    object: (reference: number, typeName: string, repr: string | null, value: Wire) =>
      this.#standingFor(
        reference,
        new PythonObject(typeName, () => repr ?? this.#ends.reprOf(reference), this.decode(value) ?? undefined),
      ),
    origin: (origin: number, wire: Wire) => {
      const value = this.decode(wire);
      this.origins.set(value, origin);
      return value;
    },
  };

  /** It reuses the arrays of `wire`. */
  decode(wire: Wire): unknown {
    if (typeof wire !== "object" || wire === null) return wire;
    if (Array.isArray(wire)) return this.#all(wire);
    const [[tag, payload]] = Object.entries(wire);
    return this.#readers[tag].apply(this, payload as never[]);
  }

  encode(value: unknown, depth = 0): Wire {
    if (value === undefined || value === null) return null;
    if (typeof value === "string" || typeof value === "boolean") return value;
    if (typeof value === "bigint") return { int: [String(value)] };
    if (typeof value === "number") {
      if (Number.isSafeInteger(value) ? !Object.is(value, -0) : Math.abs(value) < 2 ** 53) return value;
      return { float: [String(new TypedNumber(value, "float64"))] };
    }
    const origin = this.origins.get(value);
    if (origin !== undefined) return { origin: [origin] };
    const reference = this.#references.get(value);
    return reference === undefined ? this.#encodeObject(value, depth) : { object: [reference] };
  }

  #encodeObject(value: object, depth: number): Wire {
    checkDepth(depth - 2);
    const all = (items: readonly unknown[]): Wire[] => Array.from(items, (item) => this.encode(item, depth + 1));
    if (value instanceof TypedNumber) return { [value.dtype.includes("float") ? "float" : "int"]: [String(value)] };
    if (value instanceof Uint8Array) return { bytes: [latin1Of(value)] };
    if (value instanceof tf.TensorShape) return { shape: [value.dims as Wire] };
    if (value instanceof PythonMapping) return { mapping: [value.template, all([...value.values()])] };
    if (isPlainObject(value) && !(Symbol.iterator in value) && subjectOfReport(value) === null)
      return { dict: [Object.keys(value), all(Object.values(value))] };
    if (!Array.isArray(value)) return this.#ends.hold(value);
    if (!tf.isTuple(value)) return all(value);
    const type = namedTupleTypeOf(value);
    const reference = type === null ? undefined : this.#references.get(type);
    if (reference !== undefined) return { named: [reference, all(value)] };
    return type === null
      ? { tuple: [all(value)] }
      : { record: [type.typeName, type.fields.map(pythonName), all(value)] };
  }
}

export function untyped(value: unknown): unknown {
  return value instanceof TypedNumber ? value.value : value;
}
