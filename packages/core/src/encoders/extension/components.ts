// Taking an extension value apart and putting it together. For a symbolic value both are ops, which a trace replays.
import { ValueError } from "../../errors/errors.ts";
import { count, quote } from "../../errors/words.ts";
import { toDense } from "../../ops/convert/to-tensor.ts";
import { registerComposite } from "../../values/composite.ts";
import { declare, fresh } from "../../values/define.ts";
import { invoke } from "../../values/dispatch.ts";
import type { Param } from "../../values/op.ts";
import { anything } from "../../values/params.ts";
import { tupleOf } from "../../values/tuple.ts";
import { TypeSpec } from "../../values/type-spec.ts";
import { Value } from "../../values/value.ts";
import { ExtensionTypeSpec, makeValue, mapSpec, stateOf } from "./spec.ts";

export type AnyExtension = Value<ExtensionTypeSpec>;

/** A field may be named "contents", and then hides the property of that name. */
export function heldBy(value: AnyExtension): readonly Value[] {
  return Reflect.get(Value.prototype, "contents", value) as Value[];
}

const unpack = declare({
  name: "ExtensionType.unpack",
  python: [],
  params: { value: anything as Param<AnyExtension> },
  spec: ({ value }) => [...value.spec.componentSpecs],
  run: ({ value }) => heldBy(value),
  origin: fresh,
});

const pack = declare({
  name: "ExtensionType.pack",
  python: [],
  params: { like: anything as Param<ExtensionTypeSpec>, components: anything as Param<readonly Value[]> },
  spec({ like, components }) {
    let next = 0;
    return mapSpec(like, (leaf) => (leaf instanceof TypeSpec ? components[next++].spec : leaf));
  },
  run: ({ components }, spec) => makeValue(spec, components),
  origin: fresh,
});

/** The tensors and inner values in the fields, depth first. */
export function componentsIn(value: AnyExtension): readonly Value[] {
  return value.placeholder === null ? heldBy(value) : (invoke(unpack, { value }) as Value[]);
}

/** Every leaf in the fields, static ones too. */
export function leavesIn(value: AnyExtension): unknown[] {
  const components = componentsIn(value);
  let next = 0;
  return stateOf(value.spec).leaves.map((leaf) => (leaf instanceof TypeSpec ? components[next++] : leaf));
}

/** The value with these components, and with the static fields of `like`. */
export function fromComponents(like: ExtensionTypeSpec, given: readonly unknown[]): AnyExtension {
  const expected = like.componentSpecs.length;
  if (given.length !== expected) {
    const name = quote(stateOf(like).layout.typeName);
    throw new ValueError(`This ${name} is made of ${count(expected, "component")}, but got ${given.length}.`, {
      code: "component-count-mismatch",
      expected,
      actual: given.length,
      fix: "Pass one for each tensor or inner value in its fields. An encoder that overrides `encode` must override `decode` too.",
    });
  }
  const components = given.map((item) => (item instanceof Value ? item : toDense(item, "components")));
  return invoke(pack, { like, components }) as AnyExtension;
}

registerComposite<AnyExtension>(ExtensionTypeSpec, {
  toComponents: (value) => tupleOf(componentsIn(value)),
  fromComponents: (spec, components) => fromComponents(spec, components as unknown[]),
});
