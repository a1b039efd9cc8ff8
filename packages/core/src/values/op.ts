import { unsupported, WrongTypeError } from "../errors/errors.ts";
import { count, kindOf, series } from "../errors/words.ts";
import { checkOptions, isPlainObject } from "./options.ts";
import type { Dim } from "./tensor-shape.ts";

/** A call's arguments by parameter name. */
export type Args = Readonly<Record<string, unknown>>;

/** Turns what a caller wrote into what an op's rules expect, or refuses it. */
export interface Param<T = unknown> {
  /** `written` holds all the call's arguments, for a literal that takes its dtype from a neighbour. */
  readonly convert: (value: unknown, name: string, written: Args) => T;
  /** Whether a positional argument may be left out. An option always may. */
  readonly optional?: boolean;
  /** Whether it collects all remaining positional arguments. */
  readonly rest?: boolean;
}

export type Params = Readonly<Record<string, Param>>;

/** One input cell. `cell` is a position in that argument's flat values. */
export interface Origin {
  readonly param: string;
  /** Which item, when the argument is a list of tensors. */
  readonly item?: number;
  readonly cell: number;
}

/** Answers which input cells made a cell of the result. `output` picks among several results. */
export type OriginLookup = (cell: number, output: number) => Iterable<Origin>;

export interface OriginRule<A> {
  /**
   * `moved`: a result cell is a copy of its one origin, or padding. `combined`: it is computed from one cell of each
   * operand. `reduced`: from any number of cells. `fresh`: from no cell, only from shapes or literals. `unfollowed`:
   * from cells that are not known.
   */
  readonly kind: "moved" | "combined" | "reduced" | "fresh" | "unfollowed";
  /** For `moved`, the parameters whose values are copied without being looked at. */
  readonly carried?: readonly string[];
  /** The parameters that are broadcast together, if any are. */
  readonly broadcasts?: readonly string[];
  /** Whether each result cell comes from the cell at the same index of each operand, after any broadcasting. */
  readonly cellwise?: boolean;
  /** The operator that joins the origins of one cell, where one does. */
  readonly symbol?: string;
  /** Runs only when someone asks. `rerun` runs the op on other arguments. */
  prepare(args: A, result: unknown, rerun: (args: Args) => unknown): OriginLookup;
}

/** Everything there is to know about one op. `A` is its converted arguments, and `S` the spec of its result. */
export interface Op<A = Args, S = unknown> {
  /** Its path under `tf`, such as `ragged.constant` or `RaggedTensor.toTensor`. */
  readonly name: string;
  /**
   * Its paths in Python, the usual one first: under `tf`, or from a package as in `rowsplit.read_json`. Unless given,
   * its name in snake case. Empty for an op that only other ops call.
   */
  readonly python?: readonly string[];
  /**
   * TensorFlow's parameters, in order; `"... name"` unless given. `...` stands for the declared ones that are not
   * listed, and those after `*` are keywords. One that is not declared is taken only at its default: `conjugate=False`.
   */
  readonly pythonParams?: string;
  /** The positional parameters, in order, under TensorFlow's names in camelCase. A method's first is `self`. */
  readonly params: Params;
  readonly options: Params;
  /** Options that TensorFlow has and Rowsplit refuses by name. */
  readonly unsupportedOptions?: readonly string[];
  /**
   * The result's spec, from the arguments' specs and known values. It runs before every call, so it holds each check
   * that needs no data. Null for a composed op, and for a function that only passes values around, which runs on
   * symbolic ones as it is.
   */
  readonly spec: ((args: A) => S) | null;
  readonly run: (args: A, spec: S) => unknown;
  readonly origin: OriginRule<A>;
  /** The values of an integer result, as far as the arguments' specs reveal them to a trace. */
  readonly known?: (args: A) => readonly Dim[] | null;
  /** Whether equal arguments can give different results, so that a trace must keep the call. */
  readonly stateful?: boolean;
  /** Whether static specs decide what it does, so that a replay must pass on the traced spec and not a narrower one. */
  readonly keepsTracedSpec?: boolean;
  /** Whether it makes a stage that may refuse an element long after the call has returned. */
  readonly failsLater?: boolean;
  /** Whether `run` only calls other ops, so that tracing it gives the spec. */
  readonly composed?: boolean;
  /** Whether it is read as a property, which is no call and so never a step. */
  readonly getter?: boolean;
}

function signatureText({ name, params, options }: Op): string {
  const names = Object.keys(params).filter((param) => param !== "self");
  const optionNames = Object.keys(options);
  if (optionNames.length > 0) names.push(`{ ${optionNames.join(", ")} }`);
  return `\`${name.slice(name.lastIndexOf(".") + 1)}(${names.join(", ")})\``;
}

function readOptions(op: Op, options: unknown, written: Record<string, unknown>): void {
  const given = isPlainObject(options) ? op.unsupportedOptions?.find((name) => name in options) : undefined;
  if (given !== undefined) throw unsupported("option", `the option \`${given}\` of \`${op.name}\``, "Leave it out.");
  checkOptions(op.name, options, Object.keys(op.options));
  Object.assign(written, options);
}

/** Names the arguments of a call: positional ones in order, then those of the last object. */
export function nameArguments(op: Op, values: readonly unknown[]): Args {
  const written: Record<string, unknown> = {};
  const hasOptions = Object.keys(op.options).length > 0;
  const missing: string[] = [];
  let at = 0;
  for (const name in op.params) {
    const param = op.params[name];
    if (param.rest) {
      const end = values.length - Number(hasOptions && isPlainObject(values.at(-1)));
      written[name] = values.slice(at, end);
      at = end;
    } else if (at >= values.length || (param.optional && hasOptions && isPlainObject(values[at]))) {
      if (!param.optional) missing.push(`\`${name}\``);
    } else written[name] = values[at++];
  }
  if (hasOptions && at < values.length && values[at++] !== undefined) readOptions(op, values[at - 1], written);
  if (missing.length === 0 && at >= values.length) return written;
  const problem =
    missing.length > 0
      ? `is missing ${series(missing)}`
      : `got ${count(values.length - at, "argument")} too many, starting with ${kindOf(values[at])}`;
  throw new WrongTypeError(`This call of \`${op.name}\` ${problem}.`, {
    code: missing.length > 0 ? "missing-argument" : "too-many-arguments",
    fix: `Call it as ${signatureText(op)}.`,
  });
}

export function convertArguments(op: Op, written: Args): Args {
  const args: Record<string, unknown> = {};
  for (const name in op.params) args[name] = op.params[name].convert(written[name], name, written);
  for (const name in op.options) args[name] = op.options[name].convert(written[name], name, written);
  return args;
}
