import type { Scalar } from "../dtypes/dtype.ts";
import type { AnyTensor } from "../values/any-tensor.ts";
import type { TensorLike } from "../values/literal.ts";
import type { RaggedTensor, RaggedTensorSpec } from "../values/ragged-tensor.ts";
import type { SparseTensor, SparseTensorSpec } from "../values/sparse-tensor.ts";
import type { Tensor, TensorSpec } from "../values/tensor.ts";
import type { ShapeLike } from "../values/tensor-shape.ts";
import type { Tuple } from "../values/tuple.ts";
import type { TypeSpec } from "../values/type-spec.ts";
import type { Value } from "../values/value.ts";
import type { Dataset, DatasetSpec } from "./dataset.ts";

/** What each stage does to the type of one leaf. */
interface LeafRules<T> {
  value: T extends Value ? T : Tensor;
  row: T extends RaggedTensor
    ? AnyTensor
    : T extends Value
      ? T
      : T extends readonly Dataset<infer E>[]
        ? Dataset<E>
        : Tensor;
  ragged: T extends Tensor ? AnyTensor : T;
  window: Dataset<T>;
  shape: ShapeLike | number | Tensor;
  scalar: Scalar | Tensor;
  zipped: T extends Dataset<infer E> ? E : never;
  spec: T extends Dataset<infer E> ? DatasetSpec<E> : T extends Value<infer Spec> ? Spec : never;
  described: T extends TensorSpec
    ? Tensor
    : T extends RaggedTensorSpec
      ? RaggedTensor
      : T extends SparseTensorSpec
        ? SparseTensor
        : T extends DatasetSpec<infer E>
          ? Dataset<E>
          : T extends TypeSpec
            ? Value
            : Tensor;
}

type Rule = keyof LeafRules<unknown>;
type Each<T, R extends Rule> = { -readonly [Key in keyof T]: Leafwise<T[Key], R> };
type FieldsOf<T> = Exclude<keyof T, keyof Tuple | `${number}`>;

/** The containers of `T`, as `tf.data` sees them, with a rule applied to each leaf. Objects are spelled out for hovers. */
export type Leafwise<T, R extends Rule> = unknown extends T
  ? unknown
  : T extends null | undefined
    ? null
    : T extends Tuple<infer Items>
      ? Tuple<Extract<Each<Items, R>, readonly unknown[]>> &
          ([FieldsOf<T>] extends [never] ? unknown : Each<Pick<T, FieldsOf<T>>, R>)
      : T extends Value | TypeSpec | TensorLike | readonly unknown[]
        ? LeafRules<T>[R]
        : T extends ReadonlyMap<infer Key, infer Item>
          ? Map<Key, Leafwise<Item, R>>
          : { -readonly [Key in keyof T]: Leafwise<T[Key], R> };

/** The element that a nest of tensors and literals becomes. */
export type ElementOf<T> = Leafwise<T, "value">;
export type SpecsOf<E> = Leafwise<E, "spec">;
/** The element that a function's result becomes: an array that it returns is a tuple. */
export type Returned<T> = T extends Tuple
  ? ElementOf<T>
  : T extends readonly unknown[]
    ? ElementOf<Tuple<T>>
    : ElementOf<T>;
/** A batch of the rows of a ragged tensor is ragged again. */
export type Batched<E> = unknown extends E ? E : [AnyTensor] extends [E] ? RaggedTensor : E;

/** A plain tuple is spread over a function's parameters. Any other element arrives whole. */
export type ElementArguments<E> = [E] extends [Tuple<infer Items>]
  ? [FieldsOf<E>] extends [never]
    ? Items
    : [E]
  : [E];
export type ElementFunction<E, Result> = (...element: Extract<ElementArguments<E>, readonly unknown[]>) => Result;

/** A whole number, or inside a traced function a scalar tensor. */
export type Count = number | bigint | Tensor;

export interface NameOption {
  /** Accepted as in TensorFlow, where it labels the stage in profiles. */
  name?: string;
}

/** They tune TensorFlow's threads. Rowsplit always works in order, on one thread. */
export interface ParallelOptions extends NameOption {
  numParallelCalls?: Count | null;
  deterministic?: boolean | null;
}

export interface RemainderOption extends NameOption {
  /** Drops a last group that is short, which makes the size of the others part of the spec. */
  dropRemainder?: boolean;
}

/** What `apply` takes. It keeps the type of the elements unless `Result` is given. */
export type Transformation<Result = never> = <E>(dataset: Dataset<E>) => Dataset<[Result] extends [never] ? E : Result>;
