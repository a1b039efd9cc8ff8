import { asDType, type DType, type IndexDType } from "../dtypes/dtype.ts";
import { WrongTypeError } from "../errors/errors.ts";
import { kindOf, quote, series } from "../errors/words.ts";
import type { Param } from "./op.ts";
import { asIndexDType } from "./ragged-tensor.ts";

export function wrongKind(name: string, expected: string, value: unknown, fix?: string): WrongTypeError {
  const actual = kindOf(value);
  return new WrongTypeError(`\`${name}\` must be ${expected}, but it is ${actual}.`, {
    code: "wrong-argument-kind",
    path: [name],
    expected,
    actual,
    fix,
  });
}

/** A parameter that is passed on as it is, once `accepts` holds. */
export function checked<T>(
  expected: string,
  accepts: (value: unknown) => boolean,
  fix?: string | (() => string),
): Param<T> {
  return {
    convert(value, name) {
      if (accepts(value)) return value as T;
      throw wrongKind(name, expected, value, typeof fix === "function" ? fix() : fix);
    },
  };
}

export const anything: Param = { convert: (value) => value };
export const bool = checked<boolean>("`true` or `false`", (value) => typeof value === "boolean");
export const text = checked<string>("a string", (value) => typeof value === "string");
export const callback = checked<(...args: unknown[]) => unknown>(
  "a function",
  (value) => typeof value === "function",
  "Pass the function itself there, without calling it.",
);
export const dtype: Param<DType> = { convert: (value, name) => asDType(value, name) };
export const indexDtype: Param<IndexDType> = { convert: (value, name) => asIndexDType(value, name) };

export function oneOf<const Choice extends string>(...choices: Choice[]): Param<Choice> {
  return checked(series(choices.map(quote), "or"), (value) => choices.includes(value as Choice));
}

/** Takes `fallback` when the argument is left out or null. */
export function withDefault<T, const D>(param: Param<T>, fallback: D): Param<T | D> {
  return {
    optional: true,
    convert: (value, name, written) =>
      value === undefined || value === null ? fallback : param.convert(value, name, written),
  };
}

export function optional<T>(param: Param<T>): Param<T | null> {
  return withDefault(param, null);
}

export const flag = withDefault(bool, false);

export function listOf<T>(param: Param<T>): Param<T[]> {
  return {
    convert(value, name, written) {
      if (!Array.isArray(value))
        throw wrongKind(name, "a list", value, "Put it in brackets, even if there is one item.");
      return Array.from(value, (item) => param.convert(item, name, written));
    },
  };
}

/** All remaining positional arguments. */
export function rest<T>(param: Param<T>): Param<T[]> {
  return { ...listOf(param), rest: true };
}
