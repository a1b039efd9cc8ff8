import type { DType } from "../../dtypes/dtype.ts";
import type { PathStep } from "../../errors/diagnosis.ts";
import { checkDepth, checkSize, MAX_LIST_ITEMS } from "../../errors/limits.ts";
import { kindOf, pathText } from "../../errors/words.ts";
import { indexOfItem, Level } from "../../kernels/rows/level.ts";
import { build, specLike } from "../../values/any-tensor.ts";
import { denseSpec } from "../../values/tensor.ts";
import type { TensorNest } from "../format.ts";
import { MAX_KEYS } from "../limits.ts";
import { floatDtypeFor, storageOf } from "../storage.ts";
import { lineError } from "../text/contents.ts";
import { Fraction } from "./syntax.ts";

/** What stands at one place of the structure, in all the values that have it. */
export type JsonPlace = { readonly isOptional: boolean } & (
  | { readonly kind: "object"; readonly keys: ReadonlyMap<string, JsonPlace> }
  | { readonly kind: "list"; readonly item: JsonPlace }
  /** `holdsDigits` is for integers that no dtype holds. */
  | { readonly kind: "tensor"; readonly dtype: DType; readonly raggedRank: number; readonly holdsDigits: boolean }
);

interface Built {
  readonly nest: TensorNest;
  readonly root: JsonPlace;
}

/** Where the values came from, for messages. */
export interface JsonOrigin {
  readonly label: string;
  /** The line of the value at `path`, and the part of the path to show with it. */
  locate(path: readonly PathStep[]): { line: number; path: readonly PathStep[] };
}

/** All the values that stand in one place of the structure. */
interface Column {
  readonly values: readonly unknown[];
  readonly levels: readonly Level[];
  /** The keys that lead here, with null for each list on the way. */
  readonly route: readonly (string | null)[];
}

const isMissing = (value: unknown): value is null | undefined => value === null || value === undefined;
const isNaNValue = (value: unknown): boolean => value instanceof Fraction && Number.isNaN(value.value);
const numberOf = (value: unknown): number => (value instanceof Fraction ? value.value : Number(value));

function typeOf(value: unknown): string {
  if (typeof value === "bigint" || value instanceof Fraction) return "number";
  return Array.isArray(value) ? "list" : typeof value;
}

/** pandas writes NaN for a missing value of any type. Only among numbers is it one of them. */
function withoutStrayNaN(values: readonly unknown[]): readonly unknown[] {
  const hasOthers = values.some(isNaNValue) && values.some((value) => !isMissing(value) && typeOf(value) !== "number");
  return hasOthers ? values.map((value) => (isNaNValue(value) ? null : value)) : values;
}

function levelOf(lengths: readonly number[]): Level {
  const equal = lengths.every((length) => length === lengths[0]);
  return equal ? Level.uniform(lengths.length, lengths[0] ?? 0) : Level.ofLengths(lengths);
}

/** Turns lists of objects inside out: one tensor for each key, with an axis for each list around or inside it. */
export class ColumnBuilder {
  readonly #origin: JsonOrigin;
  #cells = 0;

  constructor(origin: JsonOrigin) {
    this.#origin = origin;
  }

  build(root: unknown): Built {
    return this.#nest({ values: [root], levels: [], route: [] });
  }

  #nest(given: Column): Built {
    const column = { ...given, values: withoutStrayNaN(given.values) };
    const { values, levels, route } = column;
    checkDepth(route.length);
    this.#cells = checkSize(this.#cells + values.length, "values", MAX_LIST_ITEMS);
    const type = this.#commonType(column);
    if (type === "object") return this.#object(column);
    if (type !== "list") return this.#tensor(column, type);
    const lists = values.map((list) => (list ?? []) as unknown[]);
    const { nest, root: item } = this.#nest({
      values: lists.flat(),
      levels: [...levels, levelOf(lists.map(({ length }) => length))],
      route: [...route, null],
    });
    return { nest, root: { kind: "list", isOptional: values.some(isMissing), item } };
  }

  #place({ levels, route }: Column, item: number): { line: number; path: PathStep[]; text: string } {
    const index = indexOfItem(levels, levels.length, item);
    let axis = 0;
    const { line, path } = this.#origin.locate(route.map((key) => key ?? index[axis++]));
    return { line, path: [...path], text: path.length === 0 ? "the value" : `\`${pathText(path)}\`` };
  }

  #refuse(column: Column, item: number, problem: string, code: string, fix: string): Error {
    const { line, path, text } = this.#place(column, item);
    return lineError(this.#origin.label, line, `${text} is ${problem}`, { code, path, fix });
  }

  #commonType(column: Column): string | null {
    const { values } = column;
    const first = values.findIndex((value) => !isMissing(value));
    if (first === -1) return null;
    const type = typeOf(values[first]);
    const odd = values.findIndex((value) => !isMissing(value) && typeOf(value) !== type);
    if (odd === -1) return type;
    const words = (value: unknown): string => kindOf(value instanceof Fraction ? value.value : value);
    const { line, text } = this.#place(column, first);
    const problem = `${words(values[odd])}, but on line ${line} ${text} is ${words(values[first])}`;
    throw this.#refuse(
      column,
      odd,
      problem,
      "json-mixed-types",
      "A tensor has one dtype and one rank: give both the same type, or use `null` for no value.",
    );
  }

  #object(column: Column): Built {
    const objects = column.values as readonly (Record<string, unknown> | null | undefined)[];
    const keys = new Set<string>();
    for (const [item, object] of objects.entries()) {
      for (const key in object) keys.add(key);
      if (keys.size <= MAX_KEYS) continue;
      throw this.#refuse(
        column,
        item,
        `an object that takes the keys past the limit of ${MAX_KEYS}`,
        "json-too-many-keys",
        "Each key becomes a tensor. Where keys are data, write a list of objects instead.",
      );
    }
    const nestAt = (key: string): Built => {
      const values = objects.map((object) => (object && Object.hasOwn(object, key) ? object[key] : null));
      return this.#nest({ ...column, values, route: [...column.route, key] });
    };
    const built = [...keys].map((key) => ({ key, ...nestAt(key) }));
    return {
      nest: Object.fromEntries(built.map(({ key, nest }) => [key, nest])),
      root: {
        kind: "object",
        isOptional: objects.some(isMissing),
        keys: new Map(built.map(({ key, root }) => [key, root])),
      },
    };
  }

  #numberDtype(column: Column): DType {
    const { values } = column;
    const fractional = values.some((value) => value instanceof Fraction);
    // Hashes are often unsigned 64-bit integers, which no dtype here holds. Their digits lose nothing.
    if (!fractional && values.some((value) => typeof value === "bigint" && BigInt.asIntN(64, value) !== value))
      return "string";
    const isRounded = (value: unknown): boolean =>
      typeof value === "bigint" && (!Number.isFinite(Number(value)) || BigInt(Number(value)) !== value);
    const lost = fractional ? values.findIndex(isRounded) : -1;
    if (lost !== -1) {
      const problem = "an integer beyond 2^53 among fractions, so it would be rounded";
      throw this.#refuse(column, lost, problem, "json-integer-too-large", "Write these numbers as strings.");
    }
    const numbers = values.map(numberOf);
    if (!fractional)
      return numbers.every((number, at) => isMissing(values[at]) || number === (number | 0)) ? "int32" : "int64";
    return floatDtypeFor(numbers);
  }

  #tensor(column: Column, type: string | null): Built {
    const dtype =
      type === "number"
        ? this.#numberDtype(column)
        : type === "string"
          ? "string"
          : type === "boolean"
            ? "bool"
            : "float32";
    const present = column.values.filter((value) => !isMissing(value));
    const levels = [...column.levels];
    // No default is invented: a value that may be absent gets an axis of length 0 or 1.
    if (present.length < column.values.length)
      levels.push(levelOf(column.values.map((value) => Number(!isMissing(value)))));
    const scalars = present.map((value) =>
      value instanceof Fraction ? value.value : dtype === "string" ? String(value) : value,
    );
    const storage = storageOf(scalars, dtype);
    const dims = levels.map(({ length }) => length);
    const raggedRank = dims.lastIndexOf(null);
    const [isOptional, holdsDigits] = [present.length < column.values.length, type === "number" && dtype === "string"];
    return {
      nest: build(specLike(denseSpec(dims, dtype), { raggedRank }), { levels, storage }),
      root: { kind: "tensor", isOptional, dtype, raggedRank: Math.max(0, raggedRank), holdsDigits },
    };
  }
}
