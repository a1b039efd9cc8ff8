import { WrongTypeError } from "../../errors/errors.ts";
import { quote } from "../../errors/words.ts";
import { isPlainObject } from "../../values/options.ts";
import type { Dim } from "../../values/tensor-shape.ts";
import { type Tuple, tupleOf } from "../../values/tuple.ts";
import { CompositeSpec, type SpecPart, TypeSpec } from "../../values/type-spec.ts";
import { Placeholder, Value } from "../../values/value.ts";
import { batchSpec, unbatchSpec } from "../batching.ts";
import { Layout } from "./layout.ts";

/** A spec's fields, flat: a spec for each tensor or inner value, and the static leaves as they are. */
export interface SpecState {
  readonly layout: Layout;
  readonly leaves: readonly SpecPart[];
}

/** Kept beside the specs, whose own property names belong to the user's fields. */
const states = new WeakMap<ExtensionTypeSpec, SpecState>();

export function stateOf(spec: ExtensionTypeSpec): SpecState {
  return states.get(spec) as SpecState;
}

/** A spec of the same type and layout, with each leaf replaced. */
export function mapSpec<Spec extends ExtensionTypeSpec>(
  spec: Spec,
  replace: (leaf: SpecPart, at: number) => SpecPart,
): Spec {
  const { layout, leaves } = stateOf(spec);
  return Reflect.construct(ExtensionTypeSpec, [{ layout, leaves: leaves.map(replace) }], spec.constructor);
}

function fieldText(field: unknown): string {
  if (Array.isArray(field)) return `(${field.map(fieldText).join(", ")})`;
  if (!isPlainObject(field)) return typeof field === "string" ? quote(field) : String(field);
  return `{${Object.entries(field)
    .map(([key, item]) => `${quote(key)}: ${fieldText(item)}`)
    .join(", ")}}`;
}

export function fieldsText({ names }: Layout, fields: readonly unknown[]): string {
  return names.map((name, at) => `${name}=${fieldText(fields[at])}`).join(", ");
}

/**
 * Describes the values of one extension type. It has the type's fields, with a spec in place of each tensor.
 * Get one with `tf.typeSpecFromValue`, or make one with the type's own `Spec` class.
 */
export class ExtensionTypeSpec extends CompositeSpec {
  /** @internal */
  constructor(state: SpecState) {
    super();
    if (!(state?.layout instanceof Layout)) {
      throw new WrongTypeError("An `ExtensionTypeSpec` is not made with `new`.", {
        code: "private-constructor",
        fix: "Use the `Spec` of your type, as in `new Doc.Spec({ … })`, or `tf.typeSpecFromValue`.",
      });
    }
    states.set(this, state);
    Object.freeze(this);
  }

  /** The specs of the tensors and inner values in the fields, depth first. */
  get componentSpecs(): Tuple<TypeSpec[]> {
    return tupleOf(stateOf(this).leaves.filter((leaf) => leaf instanceof TypeSpec));
  }

  /** The spec of `batchSize` such values stacked, as the type's batch encoder has it. Only for a batchable type. */
  batch(batchSize: Dim): this {
    return batchSpec(this, batchSize) as this;
  }

  /** The spec of one row, as the type's batch encoder has it. Only for a batchable type. */
  unbatch(): this {
    return unbatchSpec(this) as this;
  }

  override toString(): string {
    const { layout, leaves } = stateOf(this);
    return `${layout.typeName}.Spec(${fieldsText(layout, layout.fill(leaves))})`;
  }

  /** @internal */
  parts(): SpecPart[] {
    const { layout, leaves } = stateOf(this);
    return [layout.signature, ...leaves];
  }

  /** @internal */
  withParts(parts: readonly SpecPart[]): this {
    return mapSpec(this, (_, at) => parts[at + 1]);
  }

  /** @internal Like any value, it has the specs of what its fields read as: a ragged row is a dense tensor. */
  symbolic(placeholder: Placeholder): Value {
    const spec = mapSpec(this, (leaf) => (leaf instanceof TypeSpec ? leaf.symbolic(new Placeholder()).spec : leaf));
    return makeValue(spec, placeholder);
  }

  get [Symbol.toStringTag](): string {
    return `${stateOf(this).layout.typeName}Spec`;
  }
}

/** Makes a value of the user's class without running its constructor or its `validate`, as TensorFlow does. */
export function makeValue(spec: ExtensionTypeSpec, contents: readonly Value[] | Placeholder): Value {
  return Reflect.construct(Value, [spec, contents], stateOf(spec).layout.type as never);
}
