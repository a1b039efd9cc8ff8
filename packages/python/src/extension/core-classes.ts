// The class that core has for each extension type that Python declares. Python has checked the fields already.
import * as tf from "@rowsplit/core";
import { ExtensionValue, FieldType, isPlainObject, isReservedField, tupleOf } from "@rowsplit/core/internal";
import { PythonMapping, PythonObject } from "../bridge/foreign.ts";

/** A static value that JavaScript cannot tell from another: a whole float, bytes or a dtype. */
export class StaticField extends PythonObject {}

class CoreClass {
  readonly #type: ReturnType<typeof tf.ExtensionType>;
  readonly #names: readonly string[];
  /** Specs compare static values by identity. */
  readonly #statics = new Map<string, StaticField>();

  constructor(type: ReturnType<typeof tf.ExtensionType>, names: readonly string[]) {
    this.#type = type;
    this.#names = names;
  }

  readonly #held = (field: unknown): unknown => {
    if (Array.isArray(field)) return tupleOf(field.map(this.#held));
    if (field instanceof PythonMapping || isPlainObject(field)) {
      const entries = field instanceof PythonMapping ? [...field] : Object.entries(field);
      return Object.fromEntries(entries.map(([key, item]) => [key, this.#held(item)]));
    }
    if (!(field instanceof PythonObject)) return field;
    const text = String(field);
    if (!this.#statics.has(text)) this.#statics.set(text, new StaticField(field.typeName, () => text));
    return this.#statics.get(text);
  };

  make(fields: readonly unknown[], isSpec: boolean): unknown {
    const named = Object.fromEntries(this.#names.map((name, at) => [name, this.#held(fields[at])]));
    return Reflect.construct(isSpec ? this.#type.Spec : this.#type, [named]);
  }
}

/** The Python class of each class of values, and of each class of specs. */
const pythonClasses = new WeakMap<object, PythonObject>();

/** `overrides` is null for a type that is not batchable. */
export function declare(
  pythonClass: PythonObject,
  name: string,
  fields: string[],
  overrides: object | null,
): CoreClass {
  const spare = (field: string): string => (fields.includes(field) ? spare(`${field}_`) : field);
  const names = fields.map((field) => (isReservedField(field) ? spare(field) : field));
  const anything = new FieldType(
    () => "a value",
    (given) => given,
  );
  const declaration = Object.fromEntries(names.map((field) => [field, anything]));
  const type = (overrides === null ? tf.ExtensionType : tf.BatchableExtensionType)(declaration);
  Object.defineProperty(type, "name", { value: name });
  // Defined, since a TypeScript session freezes the prototype, and then its methods cannot be assigned.
  if (overrides !== null)
    Object.defineProperties(Reflect.get(type, "batchEncoder"), Object.getOwnPropertyDescriptors(overrides));
  pythonClasses.set(type, pythonClass).set(type.Spec, pythonClass);
  return new CoreClass(type, names);
}

export const make = (coreClass: CoreClass, fields: unknown[], isSpec: boolean): unknown =>
  coreClass.make(fields, isSpec);

export function classOf(owner: ExtensionValue | tf.ExtensionTypeSpec): [PythonObject | undefined, isSpec: boolean] {
  return [pythonClasses.get(owner.constructor), !(owner instanceof ExtensionValue)];
}
