import { type Call, isPlainObject, type Op, type Step, Value, valuesIn } from "@rowsplit/core/internal";
import type { CallText } from "../../shared/describe/call-text.ts";
import { clip } from "../../shared/describe/cells.ts";
import { parameterName } from "../../shared/describe/language.ts";
import { LIMITS } from "../../shared/view/limits.ts";

/** One argument of a step, or one item of an argument that is a list of tensors. */
export interface Input {
  readonly id: string;
  readonly param: string;
  readonly item?: number;
  readonly value: unknown;
}

export function inputId(param: string, item?: number): string {
  return item === undefined ? param : `${param}[${item}]`;
}

export function resultId(output: number): string {
  return `result ${output}`;
}

/** A dataset's source converts its data into a structure and its leaves, of which only the leaves are to be shown. */
function leavesOfNest(argument: unknown): unknown {
  const leaves = (argument as { leaves?: unknown } | null | undefined)?.leaves;
  if (!Array.isArray(leaves)) return argument;
  return leaves.length === 1 ? leaves[0] : leaves;
}

/** The tensors that a call was given. One that was given none shows its first argument, which is usually a literal. */
export function inputsOf({ op, args }: Call): Input[] {
  const tensors = Object.entries(args).flatMap(([param, given]): Input[] => {
    const value = op.name.startsWith("data.") ? leavesOfNest(given) : given;
    // An origin rule numbers the tensors of a dict in this order too.
    if (isPlainObject(value) && followsCells(op))
      return valuesIn(value).map((each, item) => ({ id: inputId(param, item), param, item, value: each }));
    if (!Array.isArray(value)) return value instanceof Value ? [{ id: param, param, value }] : [];
    return value.flatMap((each, item) =>
      each instanceof Value ? { id: inputId(param, item), param, item, value: each } : [],
    );
  });
  const [first] = Object.keys(op.params);
  return tensors.length > 0 || args[first] == null ? tensors : [{ id: first, param: first, value: args[first] }];
}

export function followsCells({ origin }: Op): boolean {
  return origin.kind !== "fresh" && origin.kind !== "unfollowed";
}

/** In the order in which an origin rule numbers them. A result that holds no tensor is one result. */
export function resultsOf({ op, result }: Step): unknown[] {
  const isList = Array.isArray(result) && result.every((item) => item instanceof Value);
  const values = isList || followsCells(op) ? valuesIn(result) : [];
  return values.length > 0 ? values : [result];
}

export function isSymbolic({ args, result }: Step): boolean {
  return valuesIn([args, result]).some(({ placeholder }) => placeholder !== null);
}

/** Names an argument by its text, unless that is long or one of `others` with another value has the same name. */
export function nameOf(
  { op, args, place }: Step<CallText>,
  input: Omit<Input, "id">,
  others: readonly Input[] = [],
): string {
  const { param, item, value } = input;
  const written = place.nameOf(op, param, item);
  const isShared = others.some(
    (other) => other.value !== value && place.nameOf(op, other.param, other.item) === written,
  );
  const given = args[param];
  const key = isPlainObject(given) ? Object.keys(given).find((each) => given[each] === value) : undefined;
  if (key !== undefined) return clip(key, LIMITS.label);
  const fallback = inputId(param === "self" ? "input" : parameterName(param), item);
  return clip(written === undefined || isShared ? fallback : written, LIMITS.label);
}
