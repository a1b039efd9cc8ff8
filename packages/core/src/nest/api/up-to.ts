import { defineAssertShallow, defineFlatten } from "../declare.ts";
import { defineMap } from "../declare-map.ts";
import type {
  AnyArray,
  Expanded,
  LeafUpTo,
  LeavesUpTo,
  Mapped,
  NestOptions,
  NoOptions,
  Packed,
  Structures,
} from "../types.ts";

/**
 * Throws unless `inputTree` has every container of `shallowTree`. Where that has a leaf, the input may have anything.
 * @example tf.nest.assertShallowStructure({ box: null }, { box: [1, 2, 3, 4] })
 */
export const assertShallowStructure: (shallowTree: unknown, inputTree: unknown, options?: NestOptions) => void =
  defineAssertShallow("nest");

/**
 * Flattens `inputTree` only as deep as `shallowTree` goes. Whatever lies deeper stays in one piece.
 * @example tf.nest.flattenUpTo([null, null], [[1, 2], [3]]) // [[1, 2], [3]]
 */
export const flattenUpTo: <Shallow, T, const Options extends NestOptions = NoOptions>(
  shallowTree: Shallow,
  inputTree: T,
  options?: Options,
) => Expanded<LeafUpTo<Shallow, T>, Options>[] = defineFlatten("nest", "flattenUpTo", { upTo: true });

/**
 * Calls `func` on what each input has at the leaves of `shallowTree`, and returns the results in that tree's structure.
 * @example tf.nest.mapStructureUpTo({ a: 0, b: 0 }, (row) => row.length, { a: [1, 2], b: [3] }) // { a: 2, b: 1 }
 */
export const mapStructureUpTo: <Shallow, Trees extends Structures, Result>(
  shallowTree: Shallow,
  func: (...leaves: LeavesUpTo<Shallow, Trees>) => Result,
  ...inputs: Trees
) => Mapped<Shallow, Result> = defineMap("nest", "mapStructureUpTo", { upTo: true });

/**
 * `mapStructureUpTo` with options, which come first.
 * @example tf.nest.mapStructureUpToWith({ checkTypes: false }, [0], (row) => row.length, tf.tuple([1, 2])) // [2]
 */
export const mapStructureUpToWith: <const Options extends NestOptions, Shallow, Trees extends Structures, Result>(
  options: Options,
  shallowTree: Shallow,
  func: (...leaves: LeavesUpTo<Shallow, Trees, AnyArray, Options>) => Result,
  ...inputs: Trees
) => Packed<Shallow, Result, Options> = defineMap("nest", "mapStructureUpToWith", { upTo: true, withOptions: true });
