import { defineAssertSame, defineFlatten, defineIsNested, definePack } from "../declare.ts";
import { defineMap } from "../declare-map.ts";
import type {
  AnyArray,
  CompositeOptions,
  Expanded,
  Leaf,
  Leaves,
  Mapped,
  NestOptions,
  NoOptions,
  Packed,
  Structures,
} from "../types.ts";

/**
 * Whether `tf.nest` looks inside this value: an array, a tuple, a plain object or a `Map`. A tensor is a leaf.
 * @example tf.nest.isNested([1, 2]) // true
 */
export const isNested: (seq: unknown) => boolean = defineIsNested("nest");

/**
 * Lists the leaves of a structure, depth first. An object's keys are sorted, whatever order they were written in.
 * @example tf.nest.flatten({ b: [1, 2], a: 3 }) // [3, 1, 2]
 */
export const flatten: <T, const Options extends CompositeOptions = NoOptions>(
  structure: T,
  options?: Options,
) => Expanded<Leaf<T>, Options>[] = defineFlatten("nest", "flatten");

/**
 * Undoes `flatten`: builds a structure like the given one from a list of leaves. Keys are filled in sorted order.
 * @example tf.nest.packSequenceAs({ b: [0, 0], a: 0 }, [3, 1, 2]) // { b: [1, 2], a: 3 }
 */
export const packSequenceAs: <T, Item, const Options extends CompositeOptions = NoOptions>(
  structure: T,
  flatSequence: readonly Item[],
  options?: Options,
) => Packed<T, Item, Options> = definePack("nest");

/**
 * Throws unless both have the same containers and keys in the same places. The leaves themselves may differ.
 * @example tf.nest.assertSameStructure([1, { a: 2 }], tf.tuple("x", { a: "y" }), { checkTypes: false })
 */
export const assertSameStructure: (nest1: unknown, nest2: unknown, options?: NestOptions) => void =
  defineAssertSame("nest");

/**
 * Calls `func` on each leaf, and returns the results in the same structure. Given several structures, which must
 * match, it passes one leaf from each. For options, see `mapStructureWith`.
 * @example tf.nest.mapStructure((a, b) => a + b, { x: [1, 2] }, { x: [10, 20] }) // { x: [11, 22] }
 */
export const mapStructure: <Trees extends Structures, Result>(
  func: (...leaves: Leaves<Trees>) => Result,
  ...structure: Trees
) => Mapped<Trees[0], Result> = defineMap("nest", "mapStructure");

/**
 * `mapStructure` with options, which come first. The result has the containers of the first structure.
 * @example tf.nest.mapStructureWith({ checkTypes: false }, (a, b) => a + b, [1, 2], tf.tuple(10, 20)) // [11, 22]
 */
export const mapStructureWith: <const Options extends NestOptions, Trees extends Structures, Result>(
  options: Options,
  func: (...leaves: Leaves<Trees, AnyArray, Options>) => Result,
  ...structure: Trees
) => Packed<Trees[0], Result, Options> = defineMap("nest", "mapStructureWith", { withOptions: true });
