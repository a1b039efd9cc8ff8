// What Python's values become in JavaScript, where core has no value of its own for them.
import { type Branch, javaScriptAdapter, KIND, type NestAdapter, TypedNumber } from "@rowsplit/core/internal";

const objectOfType = (name: string): string => `an object of type \`${name.replace(/\P{ID_Continue}/gu, "")}\``;

/** A Python object that core does not look into. */
export class PythonObject {
  readonly typeName: string;
  /** What core has for it, if anything: a tensor for a numpy array or scalar, a name for a dtype. */
  readonly value: unknown;
  readonly #repr: () => string;

  constructor(typeName: string, repr: () => string, value?: unknown) {
    this.typeName = typeName;
    this.value = value;
    this.#repr = repr;
  }

  /** Its `repr`, cut short. */
  toString(): string {
    return this.#repr();
  }

  get [KIND](): string {
    return objectOfType(this.typeName);
  }
}

export function untyped(value: unknown): unknown {
  return value instanceof TypedNumber ? value.value : value;
}

/** A tensor that goes to Python as its contents, and not as a handle. */
export class ByValue {
  readonly value: unknown;

  constructor(value: unknown) {
    this.value = value;
  }
}

type Key = string | number;

/** Any mapping but a plain dict of names. A key that is neither a string nor an integer appears as its `repr`. */
export class PythonMapping extends Map<Key, unknown> {
  readonly typeName: string;
  /** The keys as Python sorts them. */
  readonly sortedKeys: readonly Key[];
  /** Names the Python object that makes another like it. */
  readonly template: number;
  /** Whether it is no mapping at all, but a container of the user's own class. */
  readonly isCustom: boolean;

  constructor(
    like: Pick<PythonMapping, "typeName" | "sortedKeys" | "template" | "isCustom">,
    entries: Iterable<readonly [Key, unknown]>,
  ) {
    super(entries);
    this.typeName = like.typeName;
    this.sortedKeys = like.sortedKeys;
    this.template = like.template;
    this.isCustom = like.isCustom;
  }

  get [KIND](): string {
    return this.isCustom ? objectOfType(this.typeName) : "a dict";
  }
}

/** The values of numpy arrays: lists to a conversion, and leaves to a nest. */
export const arrayLeaves = new WeakSet<object>();

/** A nest treats a user's own container as a named tuple, which matches only others of its class. */
const customTypes = new Map<string, Branch["type"]>();

/** It only adds to JavaScript's containers, so it can stay set while TypeScript cells run. */
export const pythonAdapter: NestAdapter = {
  open(node): Branch | null {
    if (!(node instanceof PythonMapping)) return arrayLeaves.has(node as object) ? null : javaScriptAdapter.open(node);
    const { sortedKeys: keys, typeName } = node;
    const children = keys.map((key) => node.get(key));
    if (!node.isCustom) return { kind: "dict", keys, children };
    if (!customTypes.has(typeName)) customTypes.set(typeName, { typeName });
    return { kind: "namedTuple", keys, children, type: customTypes.get(typeName) };
  },
  rebuild(node, branch, children) {
    if (!(node instanceof PythonMapping)) return javaScriptAdapter.rebuild(node, branch, children);
    return node.sortedKeys.reduce((copy, key, at) => copy.set(key, children[at]), new PythonMapping(node, node));
  },
  tuple: javaScriptAdapter.tuple,
};

/** An exception that Python raised, other than one of core's own refusals. `name` is its class. */
export class PythonError extends Error {
  constructor(name: string, message: string) {
    super(message);
    this.name = name;
  }

  get [KIND](): string {
    return "an exception";
  }
}

/** A `KeyboardInterrupt` or its like. It is no `Error`, so that no stage of a dataset takes it for a bad element. */
export class PythonExit {
  readonly name: string;
  readonly message: string;

  constructor(name: string, message: string) {
    this.name = name;
    this.message = message;
  }
}
