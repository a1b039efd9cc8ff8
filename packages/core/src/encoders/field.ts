// `tf.field`: the field types that JavaScript has no class for, as Python's `typing` gives them.
import { asDType, type DType } from "../dtypes/dtype.ts";
import { WrongTypeError } from "../errors/errors.ts";
import { count, series } from "../errors/words.ts";
import { isPlainObject } from "../values/options.ts";
import { tupleOf as makeTuple, type Tuple } from "../values/tuple.ts";
import { converting, FieldType, fieldTypeOf, type Place, staticField, wrongField } from "./extension/field-type.ts";
import type { Each, FieldDeclaration, Forms, FormsOf, StaticForms } from "./extension/types.ts";

const inside = (place: Place, step: string | number): Place => ({ ...place, path: [...place.path, step] });

function typesOf(callee: string, declared: readonly unknown[]): FieldType[] {
  return declared.map((item, at) => fieldTypeOf(item, `Argument ${at} of \`tf.field.${callee}\``));
}

/** A static whole number. `Number` takes fractions too. */
export const int = staticField("a whole number", Number.isInteger) as FieldType<StaticForms<number>>;

/** A static dtype. */
export const dtype: FieldType<StaticForms<DType>> = new FieldType(
  () => "a dtype",
  (given, place) => converting(place, "a dtype", given, () => asDType(given)),
);

/**
 * A field that takes `value` when it is left out.
 * @example tf.ExtensionType({ ids: tf.Tensor, lang: tf.field.withDefault(String, "en") })
 */
export function withDefault<const Type extends FieldDeclaration>(
  type: Type,
  value: FormsOf<Type>["given"],
): FieldType<FormsOf<Type> & { defaulted: true }> {
  const [{ expected, convert }] = typesOf("withDefault", [type]);
  return new FieldType(
    expected,
    convert,
    convert(value, { owner: "`tf.field.withDefault`", path: ["value"], inSpec: false }),
  );
}

/**
 * A field of any of these types: the first that fits.
 * @example tf.ExtensionType({ ids: tf.field.union(tf.Tensor, tf.RaggedTensor) })
 */
export function union<const Types extends readonly [FieldDeclaration, ...FieldDeclaration[]]>(
  ...types: Types
): FieldType<FormsOf<Types[number]>> {
  const choices = typesOf("union", types.length > 0 ? types : [undefined]);
  const expected = (inSpec: boolean): string =>
    series(
      choices.map((choice) => choice.expected(inSpec)),
      "or",
    );
  return new FieldType(expected, (given, place) => {
    for (const choice of choices) {
      try {
        return choice.convert(given, place);
      } catch (error) {
        if (!(error instanceof WrongTypeError)) throw error;
      }
    }
    throw wrongField(place, expected(place.inSpec), given);
  });
}

/**
 * A field that may be `null`, and is when it is left out.
 * @example tf.ExtensionType({ values: tf.Tensor, weights: tf.field.optional(tf.Tensor) })
 */
export function optional<const Type extends FieldDeclaration>(
  type: Type,
): FieldType<FormsOf<Type | null> & { defaulted: true }> {
  const { expected, convert } = union(null, ...typesOf("optional", [type]));
  return new FieldType(expected, convert, null);
}

type Items<Types, Form extends keyof Forms<0, 0, 0, 0>> = Extract<Each<Types, Form>, readonly unknown[]>;

/**
 * A tuple with one item of each type. It may be given as an array.
 * @example tf.ExtensionType({ range: tf.field.tuple(tf.Tensor, tf.Tensor) })
 */
export function tuple<const Types extends readonly FieldDeclaration[]>(
  ...types: Types
): FieldType<
  Forms<Tuple<Items<Types, "held">>, Items<Types, "given">, Tuple<Items<Types, "spec">>, Items<Types, "givenSpec">>
> {
  const items = typesOf("tuple", types);
  const expected = `a list of ${count(items.length, "item")}`;
  return new FieldType(
    () => expected,
    (given, place) => {
      if (!Array.isArray(given) || given.length !== items.length) throw wrongField(place, expected, given);
      return makeTuple(items.map((item, at) => item.convert(given[at], inside(place, at))));
    },
  );
}

type ListForms<Item extends Forms<unknown, unknown, unknown, unknown>> = Forms<
  Tuple<Item["held"][]>,
  readonly Item["given"][],
  Tuple<Item["spec"][]>,
  readonly Item["givenSpec"][]
>;

/**
 * A tuple of any length, whose items have one type. It may be given as an array.
 * @example tf.ExtensionType({ layers: tf.field.tupleOf(tf.Tensor) })
 */
export function tupleOf<const Type extends FieldDeclaration>(type: Type): FieldType<ListForms<FormsOf<Type>>> {
  const [{ convert }] = typesOf("tupleOf", [type]);
  return new FieldType(
    () => "a list",
    (given, place) => {
      if (!Array.isArray(given)) throw wrongField(place, "a list", given);
      return makeTuple(Array.from(given, (item, at) => convert(item, inside(place, at))));
    },
  );
}

type MappingForms<Item extends Forms<unknown, unknown, unknown, unknown>> = {
  [Form in keyof Forms<0, 0, 0, 0>]: Readonly<Record<string, Item[Form]>>;
};

/**
 * An object with any keys, whose values have one type.
 * @example tf.ExtensionType({ features: tf.field.mapping(tf.Tensor) })
 */
export function mapping<const Type extends FieldDeclaration>(type: Type): FieldType<MappingForms<FormsOf<Type>>> {
  const [{ convert }] = typesOf("mapping", [type]);
  return new FieldType(
    () => "a plain object",
    (given, place) => {
      if (!isPlainObject(given)) throw wrongField(place, "a plain object", given);
      return Object.fromEntries(Object.entries(given).map(([key, item]) => [key, convert(item, inside(place, key))]));
    },
  );
}
