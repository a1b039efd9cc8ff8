import { toPrimitive } from "../../values/tensor.ts";
import { Value } from "../../values/value.ts";
import { leavesIn } from "./components.ts";
import { differenceOf } from "./equality.ts";
import { type ExtensionTypeSpec, fieldsText, stateOf } from "./spec.ts";

/** An extension value's or spec's fields, one for each name. */
export function fieldsIn(owner: ExtensionValue | ExtensionTypeSpec): readonly unknown[] {
  const { layout, leaves } = stateOf(owner instanceof Value ? owner.spec : owner);
  return layout.fill(owner instanceof Value ? leavesIn(owner) : leaves);
}

/** What the values of every extension type have, besides their fields. */
export abstract class ExtensionValue<Spec extends ExtensionTypeSpec = ExtensionTypeSpec> extends Value<Spec> {
  /**
   * Override this to refuse fields that do not fit together, by throwing. It runs at the end of `new`; in a traced
   * function the tensors are symbolic then, so look at their shapes and dtypes only.
   */
  validate(): void {}

  /** Whether `other` is of the same type, and every field holds the same. */
  equals(other: unknown): boolean {
    return differenceOf(this, other, false) === null;
  }

  override toString(): string {
    const { layout } = stateOf(this.spec);
    return `${layout.typeName}(${this.placeholder === null ? fieldsText(layout, fieldsIn(this)) : "<symbolic>"})`;
  }

  /** @internal */
  [Symbol.toPrimitive](hint: string): string {
    return toPrimitive(this, hint);
  }

  get [Symbol.toStringTag](): string {
    // The name goes into messages between backticks, and a class can be given any name.
    return String(this.constructor.name).replace(/\P{ID_Continue}/gu, "") || "ExtensionType";
  }
}

/** The type's name and the fields of a value or a spec, as declared. For a symbolic value, open its spec instead. */
export function openExtension(owner: ExtensionValue | ExtensionTypeSpec): {
  typeName: string;
  batchable: boolean;
  fields: [name: string, field: unknown][];
} {
  const { typeName, names, type } = stateOf(owner instanceof Value ? owner.spec : owner).layout;
  const fields = fieldsIn(owner);
  return { typeName, batchable: type.batchEncoder !== undefined, fields: names.map((name, at) => [name, fields[at]]) };
}
