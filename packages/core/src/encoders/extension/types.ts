// From the declaration of an extension type's fields to the TypeScript types of its values and specs.
import type { TensorLike } from "../../values/literal.ts";
import type { Tensor, TensorSpec } from "../../values/tensor.ts";
import type { ShapeLike, TensorShape } from "../../values/tensor-shape.ts";
import type { Value } from "../../values/value.ts";
import type { FieldType } from "./field-type.ts";

/** What a field can be declared as. */
export type FieldDeclaration =
  | FieldType
  | (abstract new (
      ...args: never[]
    ) => Value | TensorShape)
  | StringConstructor
  | NumberConstructor
  | BooleanConstructor
  | null;

export type FieldDeclarations = Readonly<Record<string, FieldDeclaration>>;

export type SpecOf<V> = V extends Value<infer Spec> ? Spec : never;

export type Forms<Held, Given, Spec, GivenSpec> = { held: Held; given: Given; spec: Spec; givenSpec: GivenSpec };
export type StaticForms<Held, Given = Held> = Forms<Held, Given, Held, Given>;

type InstanceForms<Instance> = Instance extends Tensor
  ? Forms<Tensor, TensorLike, TensorSpec, TensorSpec>
  : Instance extends TensorShape
    ? StaticForms<TensorShape, ShapeLike>
    : Forms<Instance, Instance, SpecOf<Instance>, SpecOf<Instance>>;

export type FormsOf<Declared> =
  Declared extends FieldType<infer Own>
    ? Own
    : Declared extends StringConstructor
      ? StaticForms<string>
      : Declared extends NumberConstructor
        ? StaticForms<number>
        : Declared extends BooleanConstructor
          ? StaticForms<boolean>
          : Declared extends abstract new (
                ...args: never[]
              ) => infer Instance
            ? InstanceForms<Instance>
            : StaticForms<null>;

/** Each of several declarations in one of its forms. */
export type Each<Declared, Form extends "held" | "given" | "spec" | "givenSpec"> = {
  readonly [Name in keyof Declared]: FormsOf<Declared[Name]>[Form];
};

type Defaulted<Fields> = {
  [Name in keyof Fields]: FormsOf<Fields[Name]> extends { defaulted: true } ? Name : never;
}[keyof Fields];

/** What the constructor takes: a field with a default may be left out. */
export type Given<Fields> = Omit<Each<Fields, "given">, Defaulted<Fields>> &
  Partial<Pick<Each<Fields, "given">, Defaulted<Fields>>>;
