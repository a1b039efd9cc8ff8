import type { PathStep } from "../errors/diagnosis.ts";
import type { Tensor, TensorSpec } from "../values/tensor.ts";
import type { Tuple } from "../values/tuple.ts";

type AnyFunction = (...args: never[]) => unknown;

/** A type cannot say whether an object is plain, so one with methods is taken for an instance of a class. */
type IsDict<T> = T extends AnyFunction
  ? false
  : T extends Record<string, unknown>
    ? true
    : T extends object
      ? [Extract<T[keyof T], AnyFunction>] extends [never]
        ? true
        : false
      : false;

/** The arrays that a nest looks inside: all for `tf.nest`, and only tuples for `tf.data.nest`. */
export type AnyArray = readonly unknown[];

/** Counts levels, so that a recursive type comes to an end. */
type Levels = readonly 0[];
type Deepest = 10;

/** The type of the leaves of `T`. */
export type Leaf<T, Opened = AnyArray, Depth extends Levels = []> = unknown extends T
  ? T
  : Depth["length"] extends Deepest
    ? never
    : T extends AnyArray
      ? T extends Opened
        ? Leaf<T[number], Opened, [...Depth, 0]>
        : T
      : T extends ReadonlyMap<unknown, infer Item>
        ? Leaf<Item, Opened, [...Depth, 0]>
        : IsDict<T> extends true
          ? Leaf<T[keyof T], Opened, [...Depth, 0]>
          : T;

/** Marks leaves that fill the components of composite values, which therefore keep their own types. */
type Components<To> = { readonly componentType: To };

type Filled<T, To> = [To] extends [Components<infer Item>] ? (T extends CompositeValue ? T : Item) : To;

type Each<T, To, Opened, Depth extends Levels> = { -readonly [Key in keyof T]: Mapped<T[Key], To, Opened, Depth> };

type FieldsOf<T> = Exclude<keyof T, keyof Tuple | `${number}`>;

type MappedTuple<T, To, Opened, Depth extends Levels> =
  T extends Tuple<infer Items>
    ? Tuple<Extract<Each<Items, To, Opened, Depth>, AnyArray>> &
        ([FieldsOf<T>] extends [never] ? unknown : Each<Pick<T, FieldsOf<T>>, To, Opened, Depth>)
    : never;

/** The structure of `T`, with `To` at every leaf. */
export type Mapped<T, To, Opened = AnyArray, Depth extends Levels = []> = unknown extends T
  ? unknown
  : Depth["length"] extends Deepest
    ? unknown
    : T extends Tuple
      ? MappedTuple<T, To, Opened, [...Depth, 0]>
      : T extends AnyArray
        ? T extends Opened
          ? Each<T, To, Opened, [...Depth, 0]>
          : Filled<T, To>
        : T extends ReadonlyMap<infer Key, infer Item>
          ? Map<Key, Mapped<Item, To, Opened, [...Depth, 0]>>
          : IsDict<T> extends true
            ? Each<T, To, Opened, [...Depth, 0]>
            : Filled<T, To>;

/** What `T` has at the leaves of the shallow tree `Shallow`. */
export type LeafUpTo<Shallow, T, Opened = AnyArray, Depth extends Levels = []> = Depth["length"] extends Deepest
  ? unknown
  : Shallow extends AnyArray
    ? Shallow extends Opened
      ? LeafUpTo<Shallow[number], T extends AnyArray ? T[number] : never, Opened, [...Depth, 0]>
      : T
    : Shallow extends ReadonlyMap<unknown, unknown>
      ? unknown
      : IsDict<Shallow> extends true
        ? {
            [Key in keyof Shallow]: LeafUpTo<
              Shallow[Key],
              T extends { readonly [Same in Key]: infer Item } ? Item : never,
              Opened,
              [...Depth, 0]
            >;
          }[keyof Shallow]
        : T;

/** One leaf from each of several structures: the parameters of a mapped function. */
export type Leaves<Trees extends AnyArray, Opened = AnyArray, Options = NoOptions> = {
  [At in keyof Trees]: Expanded<Leaf<Trees[At], Opened>, Options>;
};

export type LeavesUpTo<Shallow, Trees extends AnyArray, Opened = AnyArray, Options = NoOptions> = {
  [At in keyof Trees]: Expanded<LeafUpTo<Shallow, Trees[At], Opened>, Options>;
};

type CompositeValue = { readonly [Symbol.toStringTag]: string } & (
  | { readonly denseShape: unknown }
  | { readonly rowSplits: unknown }
  | { validate(): void }
);

/** A leaf's type under `expandComposites`, where composite values give tensors and their specs give tensor specs. */
export type Expanded<Item, Options> = Options extends { readonly expandComposites: true }
  ? Item extends { readonly componentSpecs: unknown }
    ? TensorSpec
    : Item extends CompositeValue
      ? Tensor
      : Item
  : Item;

/** The structure of `T` filled with `To`. Under `expandComposites` its composite values are put together again. */
export type Packed<T, To, Options> = Options extends { readonly expandComposites: true }
  ? Mapped<T, Components<To>>
  : Mapped<T, To>;

/** One or more structures. */
export type Structures = readonly [unknown, ...unknown[]];

/** The keys, fields and positions that lead to a leaf. */
export type Path = Tuple<PathStep[]>;

export type NoOptions = Record<never, never>;

export interface TypeOptions {
  /** Whether containers must also be of one type, so that a list differs from a tuple. True unless given. */
  readonly checkTypes?: boolean;
}

export interface CompositeOptions {
  /** Whether a ragged or sparse tensor counts as the dense tensors that it is made of, rather than as one leaf. */
  readonly expandComposites?: boolean;
}

export interface NestOptions extends TypeOptions, CompositeOptions {}
