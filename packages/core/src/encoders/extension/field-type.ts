import type { PathStep } from "../../errors/diagnosis.ts";
import { RowsplitError, WrongTypeError } from "../../errors/errors.ts";
import { kindOf, pathText, withArticle } from "../../errors/words.ts";
import { toDense } from "../../ops/convert/to-tensor.ts";
import { Tensor } from "../../values/tensor.ts";
import { asShape, type ShapeLike, TensorShape } from "../../values/tensor-shape.ts";
import { TypeSpec } from "../../values/type-spec.ts";
import { Placeholder, Value } from "../../values/value.ts";

/** Where a field is being filled: in a value, or in a spec, which holds a spec in place of each tensor. */
export interface Place {
  /** What a message calls the value or the spec. */
  readonly owner: string;
  readonly path: readonly PathStep[];
  readonly inSpec: boolean;
}

type Convert = (given: unknown, place: Place) => unknown;

declare const forms: unique symbol;

/** How a field reads and what it accepts, in a value and in a spec. */
export interface FieldForms {
  readonly held: unknown;
  readonly given: unknown;
  readonly spec: unknown;
  readonly givenSpec: unknown;
}

/** The type of a field of an extension type, as the functions of `tf.field` make it. */
export class FieldType<Forms extends FieldForms = FieldForms> {
  declare readonly [forms]: Forms;
  /** @internal Completes "must be …". */
  readonly expected: (inSpec: boolean) => string;
  /** @internal Turns what the user gave into what the field holds, or refuses it. */
  readonly convert: Convert;
  /** @internal Undefined when the field must be given. */
  readonly fallback: unknown;

  /** @internal */
  constructor(expected: (inSpec: boolean) => string, convert: Convert, fallback?: unknown) {
    this.expected = expected;
    this.convert = convert;
    this.fallback = fallback;
    Object.freeze(this);
  }
}

export function wrongField(place: Place, expected: string, given: unknown, advice?: string): WrongTypeError {
  const { owner, path } = place;
  const actual = kindOf(given);
  return new WrongTypeError(`The field ${pathText(path)} of ${owner} must be ${expected}, but it is ${actual}.`, {
    code: "wrong-field-type",
    path,
    expected,
    actual,
    fix: advice ?? "Pass that, or declare the field with another type.",
  });
}

/** A field that holds the same in a value and in its spec. */
export function staticField(expected: string, accepts: (given: unknown) => boolean): FieldType {
  return new FieldType(
    () => expected,
    (given, place) => {
      if (accepts(given)) return given;
      throw wrongField(place, expected, given);
    },
  );
}

/** Runs a conversion, and turns its refusal into the `TypeError` of a field. */
export function converting<T>(place: Place, expected: string, given: unknown, convert: () => T): T {
  try {
    return convert();
  } catch (error) {
    if (!(error instanceof RowsplitError) || error.name === "ResourceExhaustedError") throw error;
    throw wrongField(place, expected, given, error.message);
  }
}

const shapeField = new FieldType(
  () => "a shape",
  (given, place) => converting(place, "a shape", given, () => asShape(given as ShapeLike)),
);

const ADVICE: Record<string, string> = {
  RaggedTensor: "Make one with `tf.ragged.constant` or `tf.RaggedTensor.fromTensor`.",
  SparseTensor: "Make one with `tf.sparse.fromDense`.",
};

function valueField(kind: { prototype: Value } & (abstract new () => Value)): FieldType {
  const name = kind.prototype[Symbol.toStringTag];
  const expected = (inSpec: boolean): string => `${inSpec ? "the spec of " : ""}${withArticle(`\`${name}\``)}`;
  const describes = (spec: TypeSpec): boolean =>
    // A `RaggedTensorSpec` stays one when unbatching leaves it no ragged axis, although its values are dense.
    spec[Symbol.toStringTag] === `${name}Spec` || spec.symbolic(new Placeholder()) instanceof kind;
  return new FieldType(expected, (given, place) => {
    if (place.inSpec ? given instanceof TypeSpec && describes(given) : given instanceof kind) return given;
    if (place.inSpec) throw wrongField(place, expected(true), given, "Get one with `tf.typeSpecFromValue`.");
    if (kind.prototype !== Tensor.prototype) throw wrongField(place, expected(false), given, ADVICE[name]);
    if (given instanceof Value) throw wrongField(place, expected(false), given);
    return converting(place, expected(false), given, () => toDense(given, String(place.path[0])));
  });
}

const NAMED = new Map<unknown, FieldType>([
  [TensorShape, shapeField],
  [String, staticField("a string", (given) => typeof given === "string")],
  [Number, staticField("a number", (given) => typeof given === "number")],
  [Boolean, staticField("`true` or `false`", (given) => typeof given === "boolean")],
  [null, staticField("`null`", (given) => given === null)],
]);

/** What a declaration such as `tf.Tensor` or `String` stands for. `subject` names it in a message. */
export function fieldTypeOf(declared: unknown, subject: string): FieldType {
  if (declared instanceof FieldType) return declared;
  if (typeof declared === "function" && declared.prototype instanceof Value) return valueField(declared as never);
  const named = NAMED.get(declared);
  if (named !== undefined) return named;
  throw new WrongTypeError(`${subject} must be a field's type, but it is ${kindOf(declared)}.`, {
    code: "not-a-field-type",
    actual: kindOf(declared),
    fix: "Use `tf.Tensor`, `tf.RaggedTensor`, `tf.SparseTensor`, another extension type, `tf.TensorShape`, `String`, `Number`, `Boolean` or something from `tf.field`.",
  });
}
