// Valid JavaScript that almost never means what was typed, above all in lists pasted from Python.
import type { AnyNode, CallExpression, Literal, MemberExpression, Program } from "acorn";
import { CellSyntaxError, childrenOf } from "./syntax-tree.ts";

/** Every mistake has one of these in its text, so most cells need no walk. */
const SUSPECT = /\]\s+\[|\n\s*\[|[[,]\s*\(|\d\.0*(?!\d)|\d{16}/;

const isNumber = (node: AnyNode): node is Literal => node.type === "Literal" && typeof node.value === "number";

function checkBrackets({ object, property, computed }: MemberExpression, source: string): void {
  const gap = computed ? /^(\s*)\[/.exec(source.slice(object.end, property.start))?.[1] : undefined;
  if (!gap) return;
  const range = { start: object.end + gap.length, end: object.end + gap.length + 1 };
  if (object.type === "ArrayExpression") {
    throw new CellSyntaxError(
      "A comma or a semicolon is missing before this list, so it would index the one before it.",
      range,
    );
  }
  if (gap.includes("\n") && property.type === "SequenceExpression") {
    throw new CellSyntaxError(
      'A line that starts with "[" continues the one above. End that one with a semicolon.',
      range,
    );
  }
}

function checkTupleRow(item: AnyNode | null): void {
  if (item?.type !== "ParenthesizedExpression" || item.expression.type !== "SequenceExpression") return;
  if (item.expression.expressions.slice(0, -1).some(({ type }) => /Call|Assignment|Update|Await/.test(type))) return;
  throw new CellSyntaxError("In TypeScript, (a, b) is just b. Write [a, b] for a row, or tf.tuple(a, b).", item);
}

function numbersIn(node: AnyNode): Literal[] {
  return isNumber(node) ? [node] : /Array|Unary/.test(node.type) ? childrenOf(node).flatMap(numbersIn) : [];
}

/** The first `1.0` of a constant that has no fraction and no dtype, and so comes out as integers. */
function wholeFloatIn({ callee, arguments: args }: CallExpression, source: string): string | undefined {
  if (args.length !== 1 || !/^tf\.(ragged\.)?constant$/.test(source.slice(callee.start, callee.end))) return undefined;
  const numbers = numbersIn(args[0]);
  return numbers.every(({ value }) => Number.isSafeInteger(value))
    ? numbers.find(({ raw }) => raw?.includes("."))?.raw
    : undefined;
}

/** Refuses the mistakes that would lose data, and gives a warning for each kind that would only change it. */
export function lint(program: Program, source: string): string[] {
  const warnings = new Map<string, string>();
  for (const open: AnyNode[] = SUSPECT.test(source) ? [program] : []; open.length > 0; ) {
    const node = open.pop() as AnyNode;
    if (node.type === "MemberExpression") checkBrackets(node, source);
    if (node.type === "ArrayExpression") node.elements.forEach(checkTupleRow);
    const whole = node.type === "CallExpression" ? wholeFloatIn(node, source) : undefined;
    if (whole !== undefined) {
      warnings.set(
        "whole",
        `In TypeScript, ${whole} is a whole number, so this tensor holds integers. For floats, add { dtype: "float32" }.`,
      );
    }
    if (
      isNumber(node) &&
      /^\d{16,19}$/.test(node.raw ?? "") &&
      BigInt(node.value as number) !== BigInt(node.raw as string)
    ) {
      warnings.set(
        "rounded",
        `TypeScript rounds ${node.raw} to ${BigInt(node.value as number)}. Write ${node.raw}n to keep it exact.`,
      );
    }
    for (const child of childrenOf(node)) open.push(child);
  }
  return [...warnings.values()];
}
