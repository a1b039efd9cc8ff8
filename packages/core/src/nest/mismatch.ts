import type { Mark, PathStep } from "../errors/diagnosis.ts";
import { type ErrorClass, KeyError, type RowsplitError, ValueError, WrongTypeError } from "../errors/errors.ts";
import { terms } from "../errors/language.ts";
import { count, kindOf, pathText, quote, series, withArticle } from "../errors/words.ts";
import { type Branch, currentAdapter } from "./adapter.ts";
import type { Comparison, Difference } from "./compare.ts";
import { compositeSpecOf, type NestRules } from "./rules.ts";

/** One tree among a call's arguments. */
export interface Operand extends Pick<Mark, "param" | "item"> {
  readonly tree: unknown;
  /** What a message calls it. */
  readonly label: string;
}

const MOST_KEYS = 5;

function keysText(keys: readonly PathStep[], noun = "key"): string {
  if (keys.length === 0) return `no ${noun}s`;
  const shown = keys.slice(0, MOST_KEYS).map((key) => (typeof key === "string" ? quote(key) : String(key)));
  if (keys.length > MOST_KEYS) shown.push(`${keys.length - MOST_KEYS} more`);
  return `the ${keys.length === 1 ? noun : `${noun}s`} ${series(shown)}`;
}

function describe(rules: NestRules, node: unknown): string {
  const branch = rules.open(node);
  if (branch === null) return `a leaf (${kindOf(node)})`;
  const { kind, keys, children, type } = branch;
  if (kind === "composite") return withArticle(`\`${compositeSpecOf(node)}\``);
  if (keys === null) return `a ${kind} of ${count(children.length, "item")}`;
  if (type === undefined) return `a dict with ${keysText(keys)}`;
  return `a named tuple ${quote(type.typeName)} with ${keysText(keys, "field")}`;
}

/** Names the keys that only one of two dicts has, which a list of all their keys would bury. */
function keysFound(branches: readonly Branch[], operands: readonly Operand[]): string {
  const clauses = branches.flatMap((branch, side) => {
    const theirs = new Set(branches[1 - side].keys);
    const own = (branch.keys ?? []).filter((key) => !theirs.has(key));
    return own.length === 0 ? [] : `only ${operands[side].label} has ${keysText(own)}`;
  });
  return clauses.join(", and ");
}

function leafFix(rules: NestRules, { left, right }: Difference, shallow: boolean): string {
  const isList = (node: unknown): boolean => currentAdapter().open(node)?.kind === "list";
  if (rules.name === "data" && (isList(left) || isList(right))) {
    return `To \`tf.data\` a list is one leaf, and only tuples and dicts are structure. Make the list ${terms.aTuple}, or use a list on both sides.`;
  }
  if (shallow) return "End the shallow tree with a leaf there, or give the input the same container.";
  return "Put a leaf on both sides, or the same container on both.";
}

function typeFix(rules: NestRules, branches: readonly Branch[]): string {
  const kinds = branches.map(({ kind }) => kind);
  if (kinds.includes("composite")) return "Put the same kind of value on both sides.";
  const lenient = rules.name === "nest" ? ", or set `checkTypes` to `false`" : "";
  if (kinds.every((kind) => kind === "namedTuple")) return `Make both with one named tuple type${lenient}.`;
  if (kinds.includes("list") && kinds.includes("tuple")) {
    return `A list and a tuple are different types. Use the same one on both sides${lenient}.`;
  }
  return "Use the same kind of container on both sides.";
}

function fixFor(rules: NestRules, difference: Difference, branches: readonly Branch[], shallow: boolean): string {
  switch (difference.fault) {
    case "leaf":
      return leafFix(rules, difference, shallow);
    case "type":
      return typeFix(rules, branches);
    case "keys":
      return branches[1].kind === "dict" ? "Give both the same keys there." : typeFix(rules, branches);
    case "length":
      return "Give both the same number of items there.";
    case "spec":
      return "Their sizes may differ, but their kind, dtype, ragged rank and row splits dtype must be the same.";
    case "lookup":
      return "Children are looked up by key, field or position, so use the same kind of container on both sides.";
  }
}

function errorClass({ fault }: Difference, { shallow, checkTypes }: Comparison): ErrorClass {
  if (fault === "lookup") return KeyError;
  const wrongType = fault === "type" ? shallow || checkTypes : fault === "leaf" && shallow;
  return wrongType ? WrongTypeError : ValueError;
}

export function mismatch(
  rules: NestRules,
  operands: readonly [Operand, Operand],
  difference: Difference,
  comparison: Comparison,
): RowsplitError {
  const { fault, path } = difference;
  const [left, right] = operands;
  const nodes = [difference.left, difference.right];
  const branches = nodes.flatMap((node) => rules.open(node) ?? []);
  const [expected, actual] = nodes.map((node) => describe(rules, node));
  const betweenDicts = fault === "keys" && branches.every(({ kind }) => kind === "dict");
  const found = betweenDicts
    ? keysFound(branches, operands)
    : `${left.label} has ${expected}, and ${right.label} has ${actual}`;
  return new (errorClass(difference, comparison))(
    `The structures differ at ${path.length === 0 ? "the top" : pathText(path)}: ${found}.`,
    {
      code: `structure-${fault}-mismatch`,
      path,
      expected,
      actual,
      fix: fixFor(rules, difference, branches, comparison.shallow),
    },
    {
      marks: operands.map(({ param, item }) => ({ param, item })),
      evidence: {
        kind: "structures",
        left: left.tree,
        right: right.tree,
        labels: [left.label, right.label],
        rules: rules.name,
        expandComposites: rules.expandComposites,
      },
    },
  );
}
