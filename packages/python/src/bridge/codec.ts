// What the bridge adds to core's packed form: handles, references, and the values that only Python has.
import * as tf from "@rowsplit/core";
import {
  isPlainObject,
  namedTupleTypeOf,
  type Packed,
  pack,
  packStorage,
  subjectOfReport,
  TypedNumber,
  tagged,
  unpacker,
} from "@rowsplit/core/internal";
import { pythonName } from "../names/name.ts";
import { emptyVector, numberArray, stringArray, typedFirst } from "./arrays.ts";
import { ByValue, PythonMapping, PythonObject } from "./foreign.ts";
import { wrapperNameOf } from "./helpers.ts";

/** What the codec needs from the bridge. */
export interface Ends {
  /** The object behind a handle that Python holds. */
  held(handle: number): unknown;
  hold(value: unknown): number;
  /** Calls the Python function behind a reference. */
  callPython(reference: number, args: readonly unknown[]): unknown;
  reprOf(reference: number): string;
}

type Key = string | number;

/** A tensor of so few numbers brings them along, since asking for them later would cost more. */
const MOST_VALUES_SENT = 32;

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

  #namedTuple(reference: number, typeName: string, fields: string[], items: Packed[]): unknown {
    const type =
      this.#tupleTypes.get(reference) ?? this.#standingFor(reference, tf.namedTuple(typeName, fields.map(usableField)));
    this.#tupleTypes.set(reference, type);
    return type(...(this.decode(items) as unknown[]));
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

  /** It reuses the lists and buffers of its argument. */
  readonly decode: (packed: Packed) => unknown = unpacker({
    handle: (handle: number) => this.#ends.held(handle),
    named: this.#namedTuple.bind(this),
    mapping: (
      template: number,
      typeName: string,
      keys: Key[],
      sortedKeys: Key[],
      values: Packed[],
      isCustom: boolean,
    ) =>
      new PythonMapping(
        { template, typeName, sortedKeys, isCustom },
        keys.map((key, at) => [key, this.decode(values[at])]),
      ),
    float: (value: number) => new TypedNumber(value, "float32"),
    complex: (real: number, imaginary: number) => new TypedNumber(real, "complex128", imaginary),
    floats: (values: number[]) => typedFirst(values, "float32"),
    number: (value: number | bigint, dtype: tf.DType) => new TypedNumber(value, dtype),
    numbers: (tensor: Packed) => numberArray(this.decode(tensor) as tf.Tensor),
    strings: (flat: Packed, shape: number[]) => stringArray(this.decode(flat) as unknown[], shape),
    empty: emptyVector,
    function: this.#function.bind(this),
    iterator: this.#iterator.bind(this),
    object: (reference: number, typeName: string, repr: string | null, value: Packed) =>
      this.#standingFor(
        reference,
        new PythonObject(typeName, () => repr ?? this.#ends.reprOf(reference), this.decode(value) ?? undefined),
      ),
    origin: (origin: number, packed: Packed) => {
      const value = this.decode(packed);
      this.origins.set(value, origin);
      return value;
    },
  });

  encode(value: unknown): Packed {
    return pack(value, this.#packOwn);
  }

  #eager(tensor: tf.Tensor): Packed {
    const { dtype, dims, storage } = tensor;
    const isSmall = ArrayBuffer.isView(storage) && storage.length <= MOST_VALUES_SENT;
    return tagged(
      "eager",
      this.#ends.hold(tensor),
      dtype,
      dims as number[],
      isSmall ? packStorage(storage, dtype) : null,
    );
  }

  readonly #packOwn = (value: object, all: (items: readonly unknown[]) => Packed[]): Packed => {
    const origin = this.origins.size > 0 ? this.origins.get(value) : undefined;
    if (origin !== undefined) return tagged("origin", origin);
    if (value instanceof tf.Tensor && value.placeholder === null) return this.#eager(value);
    const reference = this.#references.get(value);
    if (reference !== undefined) return tagged("object", reference);
    if (Array.isArray(value)) {
      const type = namedTupleTypeOf(value);
      if (type === null) return undefined;
      const known = this.#references.get(type);
      if (known !== undefined) return tagged("named", known, all(value));
      return tagged("namedTuple", type.typeName, type.fields.map(pythonName), all(value));
    }
    if (value instanceof ByValue) return pack(value.value);
    if (value instanceof TypedNumber) return value.dtype.includes("float") ? tagged("float", value.value) : value.value;
    if (value instanceof PythonMapping) return tagged("mapping", value.template, all([...value.values()]));
    if (value instanceof Uint8Array || value instanceof tf.TensorShape) return undefined;
    if (isPlainObject(value) && !(Symbol.iterator in value) && subjectOfReport(value) === null) return undefined;
    return tagged("handle", this.#ends.hold(value), wrapperNameOf(value));
  };
}
