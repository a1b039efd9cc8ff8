import type { PathStep } from "../errors/diagnosis.ts";
import { isPlainObject } from "../values/options.ts";
import { isTuple, namedTupleTypeOf, tupleLike, tupleOf } from "../values/tuple.ts";
import { sortMapKeys, sortStrings } from "./key-order.ts";

export type BranchKind = "list" | "tuple" | "namedTuple" | "dict" | "composite";

/** One container, laid open. */
export interface Branch {
  readonly kind: BranchKind;
  /** In the order in which they flatten. */
  readonly children: readonly unknown[];
  /** The key or field of each child; null where children go by position. */
  readonly keys: readonly PathStep[] | null;
  /** A named tuple's type: the same object for every tuple of that type. */
  readonly type?: { readonly typeName: string };
}

/** All that the nests know about one language's containers. They never look at a leaf. */
export interface NestAdapter {
  /** Null for a leaf. It must open arrays and core's tuples too, since composite values are made of those. */
  open(node: unknown): Branch | null;
  /** A container like `node` with other children. `branch` is what `open` gave for it. */
  rebuild(node: unknown, branch: Branch, children: unknown[]): unknown;
  tuple(items: readonly unknown[]): unknown;
}

function openArray(array: readonly unknown[]): Branch {
  if (!isTuple(array)) return { kind: "list", children: array, keys: null };
  const type = namedTupleTypeOf(array);
  if (type === null) return { kind: "tuple", children: array, keys: null };
  return { kind: "namedTuple", children: array, keys: type.fields, type };
}

function open(node: unknown): Branch | null {
  if (typeof node !== "object" || node === null) return null;
  if (Array.isArray(node)) return openArray(node);
  if (isPlainObject(node)) {
    const keys = sortStrings(Object.keys(node));
    return { kind: "dict", children: keys.map((key) => node[key]), keys };
  }
  if (!(node instanceof Map)) return null;
  const keys = sortMapKeys([...node.keys()]);
  return { kind: "dict", children: keys.map((key) => node.get(key)), keys };
}

function rebuild(node: unknown, { keys }: Branch, children: unknown[]): unknown {
  if (isTuple(node)) return tupleLike(node, children);
  if (keys === null) return children;
  // Copying first keeps the keys in their written order, and makes `__proto__` an own key that is safe to assign.
  if (node instanceof Map) return keys.reduce((map, key, at) => map.set(key, children[at]), new Map(node));
  const copy =
    Object.getPrototypeOf(node) === null ? Object.assign(Object.create(null), node) : { ...(node as object) };
  for (let at = 0; at < keys.length; at++) copy[keys[at]] = children[at];
  return copy;
}

/** Arrays, tuples, plain objects and Maps are containers. Any other object is a leaf, as it is in Python. */
export const javaScriptAdapter: NestAdapter = { open, rebuild, tuple: tupleOf };

let current = javaScriptAdapter;

export function currentAdapter(): NestAdapter {
  return current;
}

/** Makes both nests work on another language's containers. Returns the adapter that it replaces. */
export function setNestAdapter(next: NestAdapter): NestAdapter {
  const previous = current;
  current = next;
  return previous;
}
