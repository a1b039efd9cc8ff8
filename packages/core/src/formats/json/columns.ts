import type { DType } from "../../dtypes/dtype.ts";
import type { PathStep } from "../../errors/diagnosis.ts";
import { checkDepth, checkSize, MAX_LIST_ITEMS } from "../../errors/limits.ts";
import { kindOf, pathText } from "../../errors/words.ts";
import { indexOfItem, Level } from "../../kernels/rows/level.ts";
import { type AnyTensor, build, specLike } from "../../values/any-tensor.ts";
import { denseSpec } from "../../values/tensor.ts";
import { MAX_KEYS } from "../limits.ts";
import { storageOf } from "../storage.ts";
import { lineError } from "../text/contents.ts";
import { Fraction } from "./syntax.ts";

/** A tensor, or an object of more such nests. */
export type JsonNest = AnyTensor | { readonly [key: string]: JsonNest };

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
const numberOf = (value: unknown): number => (value instanceof Fraction ? value.value : Number(value));

function typeOf(value: unknown): string {
  if (typeof value === "bigint" || value instanceof Fraction) return "number";
  return Array.isArray(value) ? "list" : typeof value;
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

  nestOf(root: unknown): JsonNest {
    return this.#nest({ values: [root], levels: [], route: [] });
  }

  #nest(column: Column): JsonNest {
    const { values, levels, route } = column;
    checkDepth(route.length);
    this.#cells = checkSize(this.#cells + values.length, "values", MAX_LIST_ITEMS);
    const type = this.#commonType(column);
    if (type === "object") return this.#object(column);
    if (type !== "list") return this.#tensor(column, type);
    const lists = values.map((list) => (list ?? []) as unknown[]);
    return this.#nest({
      values: lists.flat(),
      levels: [...levels, levelOf(lists.map(({ length }) => length))],
      route: [...route, null],
    });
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

  #object(column: Column): JsonNest {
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
    const nestAt = (key: string): JsonNest => {
      const values = objects.map((object) => (object && Object.hasOwn(object, key) ? object[key] : null));
      return this.#nest({ ...column, values, route: [...column.route, key] });
    };
    return Object.fromEntries([...keys].map((key) => [key, nestAt(key)]));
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
    // From 2^24 on, float32 loses whole units, which would ruin a timestamp.
    return numbers.some((number) => Math.abs(number) > 2 ** 24 && Math.fround(number) !== number)
      ? "float64"
      : "float32";
  }

  #tensor(column: Column, type: string | null): AnyTensor {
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
    const raggedRank = levels.findLastIndex(({ length }) => length === null);
    return build(
      specLike(
        denseSpec(
          levels.map(({ length }) => length),
          dtype,
        ),
        { raggedRank },
      ),
      { levels, storage },
    );
  }
}
