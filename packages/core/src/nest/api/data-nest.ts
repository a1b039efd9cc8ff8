// The members of `tf.data.nest`.
import type { Tuple } from "../../values/tuple.ts";
import { defineAssertSame, defineAssertShallow, defineFlatten, defineIsNested, definePack } from "../declare.ts";
import { defineMap } from "../declare-map.ts";
import type { Leaf, LeafUpTo, Leaves, LeavesUpTo, Mapped, Structures, TypeOptions } from "../types.ts";

/**
 * Whether `tf.data` looks inside this value: a tuple, a plain object or a `Map`. An array is a leaf.
 * @example tf.data.nest.isNested([1, 2]) // false
 */
export const isNested: (structure: unknown) => boolean = defineIsNested("data");

/**
 * Lists the leaves as a dataset sees them: keys are sorted, and an array is one leaf.
 * @example tf.data.nest.flatten({ b: [1, 2], a: tf.tuple(3, 4) }) // [3, 4, [1, 2]]
 */
export const flatten: <T>(structure: T) => Leaf<T, Tuple>[] = defineFlatten("data", "flatten");

/**
 * Undoes `flatten`: builds a structure like the given one from a list of leaves. An array in it takes one leaf.
 * @example tf.data.nest.packSequenceAs(tf.tuple([0, 0], 0), ["a", "b"]) // tf.tuple("a", "b")
 */
export const packSequenceAs: <T, Item>(structure: T, flatSequence: readonly Item[]) => Mapped<T, Item, Tuple> =
  definePack("data");

/**
 * Throws unless both have the same tuples and keys in the same places. Arrays are leaves, so they may differ.
 * @example tf.data.nest.assertSameStructure({ ids: [1, 2] }, { ids: [3] })
 */
export const assertSameStructure: (nest1: unknown, nest2: unknown, options?: TypeOptions) => void =
  defineAssertSame("data");

/**
 * Calls `func` on each leaf, arrays included, and returns the results in the same structure. Given several structures,
 * which must match, it passes one leaf from each. For options, see `mapStructureWith`.
 * @example tf.data.nest.mapStructure((ids) => ids.length, { a: [1, 2], b: [3] }) // { a: 2, b: 1 }
 */
export const mapStructure: <Trees extends Structures, Result>(
  func: (...leaves: Leaves<Trees, Tuple>) => Result,
  ...structure: Trees
) => Mapped<Trees[0], Result, Tuple> = defineMap("data", "mapStructure");

/**
 * `mapStructure` with options, which come first. The result has the containers of the first structure.
 * @example tf.data.nest.mapStructureWith({ checkTypes: false }, (a, b) => a + b, { x: 1 }, tf.tuple(10)) // { x: 11 }
 */
export const mapStructureWith: <Trees extends Structures, Result>(
  options: TypeOptions,
  func: (...leaves: Leaves<Trees, Tuple>) => Result,
  ...structure: Trees
) => Mapped<Trees[0], Result, Tuple> = defineMap("data", "mapStructureWith", { withOptions: true });

/**
 * Throws unless `inputTree` has every tuple and key of `shallowTree`. Where that has a leaf, the input may have anything.
 * @example tf.data.nest.assertShallowStructure({ box: null }, { box: tf.tuple(1, 2) })
 */
export const assertShallowStructure: (shallowTree: unknown, inputTree: unknown, options?: TypeOptions) => void =
  defineAssertShallow("data");

/**
 * Flattens `inputTree` only as deep as `shallowTree` goes. Whatever lies deeper stays in one piece.
 * @example tf.data.nest.flattenUpTo({ a: 0, b: 0 }, { a: tf.tuple(1, 2), b: 3 }) // [tf.tuple(1, 2), 3]
 */
export const flattenUpTo: <Shallow, T>(shallowTree: Shallow, inputTree: T) => LeafUpTo<Shallow, T, Tuple>[] =
  defineFlatten("data", "flattenUpTo", { upTo: true });

/**
 * Calls `func` on what each input has at the leaves of `shallowTree`, and returns the results in that tree's structure.
 * @example tf.data.nest.mapStructureUpTo({ a: 0 }, (pair) => pair[0] + pair[1], { a: tf.tuple(1, 2) }) // { a: 3 }
 */
export const mapStructureUpTo: <Shallow, Trees extends Structures, Result>(
  shallowTree: Shallow,
  func: (...leaves: LeavesUpTo<Shallow, Trees, Tuple>) => Result,
  ...inputs: Trees
) => Mapped<Shallow, Result, Tuple> = defineMap("data", "mapStructureUpTo", { upTo: true });
