import { ValueError, WrongTypeError } from "../errors/errors.ts";
import { count, kindOf, quote, series } from "../errors/words.ts";

declare const tupleBrand: unique symbol;

/** Python's tuple: a frozen array that `tf.data` treats as structure, where it treats a plain array as one leaf. */
export type Tuple<Items extends readonly unknown[] = readonly unknown[]> = Readonly<Items> & {
  readonly [tupleBrand]: true;
};

/** A tuple whose items can also be read by name. */
export type NamedTuple<Fields extends readonly string[], Items extends readonly unknown[]> = Tuple<Items> & {
  readonly [At in keyof Fields & `${number}` as Fields[At] & string]: At extends keyof Items ? Items[At] : unknown;
};

/** Makes named tuples of one type; call it with one item for each field. */
export interface NamedTupleType<Fields extends readonly string[] = readonly string[]> {
  <Items extends { readonly [At in keyof Fields]: unknown } & readonly unknown[]>(
    ...items: Items
  ): NamedTuple<Fields, Items>;
  readonly typeName: string;
  readonly fields: Fields;
}

class TupleArray extends Array<unknown> {
  // So that `map`, `slice` and `filter` give plain arrays.
  static override readonly [Symbol.species] = Array;
}

const namedTypes = new WeakMap<object, { type: NamedTupleType; Class: typeof TupleArray }>();

function fill(array: TupleArray, items: readonly unknown[]): unknown {
  for (let at = 0; at < items.length; at++) array[at] = items[at];
  return Object.freeze(array);
}

export function tupleOf<Item>(items: readonly Item[]): Tuple<Item[]> {
  return fill(new TupleArray(), items) as Tuple<Item[]>;
}

/**
 * Makes a tuple. `tf.nest` looks inside arrays and tuples alike; `tf.data.nest` looks only inside tuples.
 * @example tf.data.nest.flatten(tf.tuple([1, 2], "cat")) // [[1, 2], "cat"]
 */
export function tuple<Items extends unknown[]>(...items: Items): Tuple<Items> {
  return tupleOf(items) as unknown as Tuple<Items>;
}

/** Whether `value` came from `tf.tuple` or from a named tuple type. */
export function isTuple(value: unknown): value is Tuple {
  return value instanceof TupleArray;
}

/** The type that made `value`, or null when it is no named tuple. */
export function namedTupleTypeOf(value: unknown): NamedTupleType | null {
  return isTuple(value) ? (namedTypes.get(Object.getPrototypeOf(value))?.type ?? null) : null;
}

/** A tuple of the same type as `like`, with other items. */
export function tupleLike(like: Tuple, items: readonly unknown[]): Tuple {
  return fill(new (namedTypes.get(Object.getPrototypeOf(like))?.Class ?? TupleArray)(), items) as Tuple;
}

function checkFields(typeName: unknown, fields: unknown): void {
  if (typeof typeName !== "string" || !Array.isArray(fields)) {
    throw new WrongTypeError("`tf.namedTuple` takes a type name and a list of field names.", {
      code: "bad-named-tuple",
      fix: 'Write `tf.namedTuple("Point", ["x", "y"])`.',
    });
  }
  for (const [at, field] of fields.entries()) {
    const usable = typeof field === "string" && /^\p{ID_Start}\p{ID_Continue}*$/u.test(field);
    if (usable && field !== "length" && field !== "constructor" && fields.indexOf(field) === at) continue;
    throw new ValueError(`Field ${at} of ${quote(typeName)} cannot be ${kindOf(field)}.`, {
      code: "bad-field-name",
      path: ["fields", at],
      fix: 'Give each field its own name that starts with a letter, other than "length" and "constructor".',
    });
  }
}

/**
 * Defines a named tuple type, as Python's `collections.namedtuple` does.
 * @example
 * const Point = tf.namedTuple("Point", ["x", "y"]);
 * Point(3, 4).y // 4
 */
export function namedTuple<const Fields extends readonly string[]>(
  typeName: string,
  fields: Fields,
): NamedTupleType<Fields> {
  checkFields(typeName, fields);
  const names = Object.freeze([...fields]);
  class Class extends TupleArray {}
  for (const [at, field] of names.entries()) {
    Object.defineProperty(Class.prototype, field, {
      get(this: unknown[]): unknown {
        return this[at];
      },
    });
  }
  function make(...items: unknown[]): unknown {
    if (items.length === names.length) return fill(new Class(), items);
    throw new WrongTypeError(`${quote(typeName)} has ${count(names.length, "field")}, but got ${items.length}.`, {
      code: "named-tuple-arity",
      expected: names.length,
      actual: items.length,
      fix: `Pass one item each for ${series(names.map(quote))}.`,
    });
  }
  const type = Object.freeze(Object.assign(make, { typeName, fields: names })) as unknown as NamedTupleType<Fields>;
  namedTypes.set(Class.prototype, { type: type as unknown as NamedTupleType, Class });
  return type;
}
