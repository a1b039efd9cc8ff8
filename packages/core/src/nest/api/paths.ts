import { defineOp, fresh } from "../../values/define.ts";
import { anything, flag } from "../../values/params.ts";
import type { Tuple } from "../../values/tuple.ts";
import { defineFlatten, inPython, shownPaths } from "../declare.ts";
import { defineMap } from "../declare-map.ts";
import { outlineOf } from "../outline.ts";
import { nestRules } from "../rules.ts";
import type {
  AnyArray,
  CompositeOptions,
  Expanded,
  Leaf,
  LeafUpTo,
  Leaves,
  LeavesUpTo,
  Mapped,
  NestOptions,
  NoOptions,
  Packed,
  Path,
  Structures,
} from "../types.ts";

/**
 * Lists the path of each leaf, in the order of `flatten`.
 * @example tf.nest.yieldFlatPaths({ a: [1, 2] }) // [tf.tuple("a", 0), tf.tuple("a", 1)]
 */
export const yieldFlatPaths: (nest: unknown, options?: CompositeOptions) => Path[] = defineOp({
  name: "nest.yieldFlatPaths",
  ...inPython("nest.yieldFlatPaths"),
  params: { nest: anything },
  options: { expandComposites: flag },
  spec: null,
  origin: fresh,
  run: ({ nest, expandComposites }) => shownPaths(outlineOf(nestRules(expandComposites), nest), "tuple"),
});

/**
 * Lists each leaf with its path: a tuple of keys, fields and positions.
 * @example tf.nest.flattenWithTuplePaths({ a: [7] }) // [tf.tuple(tf.tuple("a", 0), 7)]
 */
export const flattenWithTuplePaths: <T, const Options extends CompositeOptions = NoOptions>(
  structure: T,
  options?: Options,
) => Tuple<[Path, Expanded<Leaf<T>, Options>]>[] = defineFlatten("nest", "flattenWithTuplePaths", { paths: "tuple" });

/**
 * Lists each leaf with its path as one string. The steps are joined by `separator`, which is "/" unless given.
 * @example tf.nest.flattenWithJoinedStringPaths({ a: [7] }) // [tf.tuple("a/0", 7)]
 */
export const flattenWithJoinedStringPaths: <
  T,
  const Options extends CompositeOptions & { readonly separator?: string } = NoOptions,
>(
  structure: T,
  options?: Options,
) => Tuple<[string, Expanded<Leaf<T>, Options>]>[] = defineFlatten("nest", "flattenWithJoinedStringPaths", {
  paths: "joined",
});

/**
 * `flattenUpTo`, with the path of each piece.
 * @example tf.nest.flattenWithTuplePathsUpTo({ a: 0 }, { a: [1, 2] }) // [tf.tuple(tf.tuple("a"), [1, 2])]
 */
export const flattenWithTuplePathsUpTo: <Shallow, T, const Options extends NestOptions = NoOptions>(
  shallowTree: Shallow,
  inputTree: T,
  options?: Options,
) => Tuple<[Path, Expanded<LeafUpTo<Shallow, T>, Options>]>[] = defineFlatten("nest", "flattenWithTuplePathsUpTo", {
  upTo: true,
  paths: "tuple",
});

/**
 * `mapStructure` that first passes `func` the leaf's path, joined by "/". Later structures may go deeper than the first.
 * @example tf.nest.mapStructureWithPaths((path, x) => `${path}=${x}`, { a: [7] }) // { a: ["a/0=7"] }
 */
export const mapStructureWithPaths: <Trees extends Structures, Result>(
  func: (path: string, ...leaves: Leaves<Trees>) => Result,
  ...structure: Trees
) => Mapped<Trees[0], Result> = defineMap("nest", "mapStructureWithPaths", { paths: "joined" });

/**
 * `mapStructureWithPaths` with options, which come first.
 * @example tf.nest.mapStructureWithPathsWith({ checkTypes: false }, (path) => path, [1], tf.tuple(2)) // ["0"]
 */
export const mapStructureWithPathsWith: <const Options extends NestOptions, Trees extends Structures, Result>(
  options: Options,
  func: (path: string, ...leaves: Leaves<Trees, AnyArray, Options>) => Result,
  ...structure: Trees
) => Packed<Trees[0], Result, Options> = defineMap("nest", "mapStructureWithPathsWith", {
  paths: "joined",
  withOptions: true,
});

/**
 * `mapStructure` that first passes `func` the leaf's path, as a tuple. Later structures may go deeper than the first.
 * @example tf.nest.mapStructureWithTuplePaths((path) => path.length, { a: [7], b: 8 }) // { a: [2], b: 1 }
 */
export const mapStructureWithTuplePaths: <Trees extends Structures, Result>(
  func: (path: Path, ...leaves: Leaves<Trees>) => Result,
  ...structure: Trees
) => Mapped<Trees[0], Result> = defineMap("nest", "mapStructureWithTuplePaths", { paths: "tuple" });

/**
 * `mapStructureWithTuplePaths` with options, which come first.
 * @example tf.nest.mapStructureWithTuplePathsWith({ checkTypes: false }, (path) => path[0], [1], tf.tuple(2)) // [0]
 */
export const mapStructureWithTuplePathsWith: <const Options extends NestOptions, Trees extends Structures, Result>(
  options: Options,
  func: (path: Path, ...leaves: Leaves<Trees, AnyArray, Options>) => Result,
  ...structure: Trees
) => Packed<Trees[0], Result, Options> = defineMap("nest", "mapStructureWithTuplePathsWith", {
  paths: "tuple",
  withOptions: true,
});

/**
 * `mapStructureUpTo` that first passes `func` the path, as a tuple.
 * @example tf.nest.mapStructureWithTuplePathsUpTo({ a: 0 }, (path, row) => [...path, ...row], { a: [7] }) // { a: ["a", 7] }
 */
export const mapStructureWithTuplePathsUpTo: <Shallow, Trees extends Structures, Result>(
  shallowTree: Shallow,
  func: (path: Path, ...leaves: LeavesUpTo<Shallow, Trees>) => Result,
  ...inputs: Trees
) => Mapped<Shallow, Result> = defineMap("nest", "mapStructureWithTuplePathsUpTo", { upTo: true, paths: "tuple" });

/**
 * `mapStructureWithTuplePathsUpTo` with options, which come first.
 * @example tf.nest.mapStructureWithTuplePathsUpToWith({ checkTypes: false }, [0], (path) => path[0], tf.tuple([7])) // [0]
 */
export const mapStructureWithTuplePathsUpToWith: <
  const Options extends NestOptions,
  Shallow,
  Trees extends Structures,
  Result,
>(
  options: Options,
  shallowTree: Shallow,
  func: (path: Path, ...leaves: LeavesUpTo<Shallow, Trees, AnyArray, Options>) => Result,
  ...inputs: Trees
) => Packed<Shallow, Result, Options> = defineMap("nest", "mapStructureWithTuplePathsUpToWith", {
  upTo: true,
  paths: "tuple",
  withOptions: true,
});
