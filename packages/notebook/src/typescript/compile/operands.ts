// The operands that JavaScript itself would refuse. Each engine words that differently, and quotes the compiled code.
import type { AnyNode, CallExpression, MemberExpression, NewExpression } from "acorn";
import type { SourceRange } from "../../document/position.ts";
import { unwrap } from "./syntax-tree.ts";

/** An operand, the hook that checks it, and the text to underline if it fails. */
export interface Operand {
  check: "object" | "destructurable" | "iterable";
  node: AnyNode;
  blamed: SourceRange;
}

/** Whether `?.` may skip this link of a chain. A wrapper around it would end the skipping early. */
export function maySkip(node: AnyNode): boolean {
  if (String(node.type) === "TSNonNullExpression") return maySkip((node as { expression: AnyNode }).expression);
  if (node.type === "MemberExpression") return node.optional || maySkip(node.object);
  return node.type === "CallExpression" && (node.optional || maySkip(node.callee));
}

function spreadIn(items: readonly (AnyNode | null)[]): Operand[] {
  return items.flatMap((item) =>
    item?.type === "SpreadElement" ? { check: "iterable", node: item.argument, blamed: item } : [],
  );
}

function destructured(pattern: AnyNode, node: AnyNode | null | undefined): Operand[] {
  if (!node || !pattern.type.endsWith("Pattern")) return [];
  return [{ check: pattern.type === "ArrayPattern" ? "iterable" : "destructurable", node, blamed: node }];
}

export function operandsOf(node: AnyNode): Operand[] {
  switch (node.type) {
    case "MemberExpression":
      if (node.object.type === "Super" || maySkip(node)) return [];
      return [{ check: "object", node: node.object, blamed: node.property }];
    case "ArrayExpression":
      return spreadIn(node.elements);
    case "CallExpression":
    case "NewExpression":
      return spreadIn(node.arguments);
    case "ForOfStatement":
      return node.await ? [] : [{ check: "iterable", node: node.right, blamed: node.right }];
    case "VariableDeclarator":
      return destructured(node.id, node.init);
    case "AssignmentExpression":
      return destructured(node.left, node.right);
    default:
      return [];
  }
}

/** What a call calls, unless passing that through a hook would change the call's meaning. */
export function checkableCallee(call: CallExpression | NewExpression): AnyNode | undefined {
  const callee = unwrap(call.callee);
  const head = callee.type === "MemberExpression" ? callee.object : callee;
  const isEval = callee.type === "Identifier" && callee.name === "eval";
  return head.type === "Super" || callee.type === "ChainExpression" || isEval || maySkip(call) ? undefined : callee;
}

export function methodName({ computed, property }: MemberExpression): string | undefined {
  return !computed && property.type === "Identifier" ? property.name : undefined;
}

function testedIn(node: AnyNode): AnyNode | null | undefined {
  if (node.type === "LogicalExpression") return node.operator === "??" ? null : node.left;
  if (node.type === "UnaryExpression") return node.operator === "!" ? node.argument : null;
  if (node.type === "CallExpression") {
    const [first] = node.arguments;
    return node.callee.type === "Identifier" && node.callee.name === "Boolean" && first?.type !== "SpreadElement"
      ? first
      : null;
  }
  return "test" in node && node.type !== "SwitchCase" ? node.test : null;
}

/** The expression that `node` takes for true or false, unless it cannot be a tensor. */
export function conditionOf(node: AnyNode): AnyNode | undefined {
  const tested = testedIn(node);
  return tested && !/^(Binary|Unary|Update)Expression$|^Literal$/.test(tested.type) ? tested : undefined;
}
