// The kinds of option that layers share. Keras refuses a bad one with a `ValueError`, whatever its kind.

import { untypedInteger } from "../dtypes/typed-number.ts";
import { ValueError } from "../errors/errors.ts";
import { kindOf, quote, series } from "../errors/words.ts";
import * as p from "../ops/params.ts";
import type { Param } from "../values/op.ts";
import { Tensor } from "../values/tensor.ts";

export function badOption(param: string, problem: string, fix: string): ValueError {
  return new ValueError(problem, { code: "bad-option", path: [param], fix });
}

export function choice<const Choice extends string>(...choices: Choice[]): Param<Choice> {
  return {
    convert(value, name) {
      if (choices.includes(value as Choice)) return value as Choice;
      throw badOption(name, `\`${name}\` cannot be ${kindOf(value)}.`, `Use ${series(choices.map(quote), "or")}.`);
    },
  };
}

export function atLeast(least: number): Param<number> {
  return {
    convert(given, name, written) {
      const value = given instanceof Tensor ? p.int.convert(given, name, written) : untypedInteger(given);
      if (Number.isInteger(value) && (value as number) >= least) return value as number;
      throw badOption(
        name,
        `\`${name}\` is ${typeof value === "number" ? value : kindOf(given)}.`,
        `Use a whole number from ${least} up.`,
      );
    },
  };
}

/** Null stays null, and only an argument that is left out takes `fallback`. */
export function nullOr<T, const D>(param: Param<T>, fallback: D): Param<T | D | null> {
  return {
    optional: true,
    convert: (value, name, written) =>
      value === undefined ? fallback : value === null ? null : param.convert(value, name, written),
  };
}

/** The key of a salted hash: one integer, which serves twice, or two. */
export const salt = p.optional<bigint[]>({
  convert(value, name, written) {
    const key = Array.isArray(value) ? value : [value, value];
    if (key.length === 2 && key.map(untypedInteger).every((word) => Number.isInteger(word) || typeof word === "bigint"))
      return p.listOf(p.bigInt).convert(key, name, written);
    throw badOption(name, `\`${name}\` is ${kindOf(value)}.`, "Use one integer, or two.");
  },
});
