import { AttributeError } from "../../errors/errors.ts";
import { quote } from "../../errors/words.ts";
import { unrecorded } from "../../values/dispatch.ts";
import type { SpecPart } from "../../values/type-spec.ts";
import { Value } from "../../values/value.ts";
import { ExtensionTypeBatchEncoder } from "./batch-encoder.ts";
import { fromComponents, heldBy } from "./components.ts";
import { type Declaration, readDeclaration, readFields } from "./declaration.ts";
import { Layout, type ValueClass } from "./layout.ts";
import { ExtensionTypeSpec } from "./spec.ts";
import type { Each, FieldDeclarations, Given } from "./types.ts";
import { ExtensionValue, fieldsIn } from "./value.ts";

type SpecWith<Fields> = Each<Fields, "spec"> & ExtensionTypeSpec;

/** A class to extend, whose values have these fields. */
export interface ExtensionTypeClass<Fields> {
  new (fields: Given<Fields>): Each<Fields, "held"> & ExtensionValue<SpecWith<Fields>>;
  /** The class of this type's specs. It takes the same fields, with a spec in place of each tensor. */
  readonly Spec: new (
    fields: Each<Fields, "givenSpec">,
  ) => SpecWith<Fields>;
}

export interface BatchableExtensionTypeClass<Fields> extends ExtensionTypeClass<Fields> {
  /** How values are batched. Set it in your class when stacking each field is not the way. */
  readonly batchEncoder: ExtensionTypeBatchEncoder<ExtensionValue, unknown>;
}

function defineFields(prototype: object, names: readonly string[]): void {
  for (const [at, name] of names.entries()) {
    Object.defineProperty(prototype, name, {
      get(this: ExtensionValue | ExtensionTypeSpec): unknown {
        return fieldsIn(this)[at];
      },
      set(this: ExtensionValue | ExtensionTypeSpec) {
        throw new AttributeError(`The field ${quote(name)} of ${quote(this[Symbol.toStringTag])} cannot be changed.`, {
          code: "immutable-field",
          path: [name],
          fix: "Make a new one with `new`, and pass it the fields that stay.",
        });
      },
    });
  }
}

function makeSpecClass(type: ValueClass, declaration: Declaration): typeof ExtensionTypeSpec {
  const names = [...declaration.keys()];
  class Spec extends ExtensionTypeSpec {
    constructor(...args: unknown[]) {
      const fields = readFields(declaration, args, type.prototype[Symbol.toStringTag], true);
      const [layout, leaves] = Layout.of(type, names, fields);
      super({ layout, leaves: leaves as SpecPart[] });
    }
  }
  defineFields(Spec.prototype, names);
  return Spec;
}

function makeBaseClass(declaration: Declaration): ValueClass {
  const names = [...declaration.keys()];
  // A subclass is a type of its own, so each class that extends this one gets its own spec class.
  const specClasses = new WeakMap<ValueClass, typeof ExtensionTypeSpec>();

  function specClassOf(type: ValueClass): typeof ExtensionTypeSpec {
    if (!specClasses.has(type)) specClasses.set(type, makeSpecClass(type, declaration));
    return specClasses.get(type) as typeof ExtensionTypeSpec;
  }

  function assemble(type: ValueClass, args: readonly unknown[]): ExtensionValue {
    const fields = readFields(declaration, args, type.prototype[Symbol.toStringTag], false);
    const [layout, held] = Layout.of(type, names, fields);
    const leaves = held.map((leaf) => (leaf instanceof Value ? leaf.spec : leaf));
    const spec = Reflect.construct(ExtensionTypeSpec, [{ layout, leaves }], specClassOf(type));
    return fromComponents(
      spec,
      held.filter((leaf) => leaf instanceof Value),
    ) as ExtensionValue;
  }

  class Base extends ExtensionValue {
    constructor(...args: unknown[]) {
      const type = new.target;
      const made = unrecorded(() => assemble(type, args));
      super(made.spec, made.placeholder ?? heldBy(made));
      made.validate();
      // biome-ignore lint/correctness/noConstructorReturn: a trace knows the result by its identity.
      return made;
    }
  }
  defineFields(Base.prototype, names);
  return Object.defineProperties(Base, {
    name: { value: "ExtensionType" },
    Spec: {
      get(this: ValueClass) {
        return specClassOf(this);
      },
    },
  });
}

/**
 * Declares the fields of an immutable type of your own, as a class to extend. Its values work in nests and traced
 * functions. A field holds tensors, another extension type, or something static such as a string or a shape.
 * @example
 * class Masked extends tf.ExtensionType({ values: tf.Tensor, mask: tf.Tensor }) {}
 * new Masked({ values: [1, 2], mask: [true, false] }).values // [1, 2]
 */
export function ExtensionType<const Fields extends FieldDeclarations>(fields: Fields): ExtensionTypeClass<Fields> {
  return makeBaseClass(readDeclaration("ExtensionType", fields, new.target)) as never;
}

/**
 * Like `tf.ExtensionType`, for a type whose values can also be batched, unbatched and mapped over.
 * @example
 * class Doc extends tf.BatchableExtensionType({ ids: tf.Tensor, lang: String }) {}
 * tf.mapFn((doc) => tf.reduceSum(doc.ids), new Doc({ ids: [[1, 2], [3, 4]], lang: "en" }), { fnOutputSignature: "int32" })
 */
export function BatchableExtensionType<const Fields extends FieldDeclarations>(
  fields: Fields,
): BatchableExtensionTypeClass<Fields> {
  const batchEncoder = new ExtensionTypeBatchEncoder();
  return Object.assign(makeBaseClass(readDeclaration("BatchableExtensionType", fields, new.target)), {
    batchEncoder,
  }) as never;
}
