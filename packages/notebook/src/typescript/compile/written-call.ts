import type { Op } from "@rowsplit/core/internal";
import type { AnyNode, CallExpression, NewExpression } from "acorn";
import { lastName } from "../../steps/place.ts";
import { itemAt, propertyNamed } from "./literals.ts";
import { unwrap } from "./syntax-tree.ts";

export type CallNode = CallExpression | NewExpression;

/** The last name in front of a call's brackets. */
export function calleeName({ callee }: CallNode): string | undefined {
  const node = unwrap(callee);
  const name = node.type === "MemberExpression" && !node.computed ? node.property : node;
  return name.type === "Identifier" ? name.name : undefined;
}

/** A call's text, matched to an op's parameters. */
export interface WrittenCall {
  readonly node: CallNode;
  /** What stands for each positional parameter: one node, or all that a rest parameter collects. */
  readonly positional: ReadonlyMap<string, readonly AnyNode[]>;
  readonly options?: AnyNode;
}

/** Undefined where the text does not say which argument is which: after a spread, or through another function. */
export function matchCall(node: CallNode, op: Op): WrittenCall | undefined {
  if (calleeName(node) !== lastName(op.name) || node.arguments.some(({ type }) => type === "SpreadElement")) return;
  const callee = unwrap(node.callee);
  const left: AnyNode[] = [...node.arguments];
  if ("self" in op.params) {
    if (callee.type !== "MemberExpression") return;
    left.unshift(callee.object);
  }
  const hasOptions = Object.keys(op.options).length > 0;
  const positional = new Map<string, AnyNode[]>();
  for (const [name, { rest, optional }] of Object.entries(op.params)) {
    if (left.length === 0 || (optional && hasOptions && unwrap(left[0]).type === "ObjectExpression")) continue;
    positional.set(name, left.splice(0, rest ? left.length : 1));
  }
  return left.length > Number(hasOptions) ? undefined : { node, positional, options: left[0] };
}

/** The text of an argument, or of one item of it, if that is written out in the call. */
export function argumentOf(call: WrittenCall, op: Op, param: string, item?: number): AnyNode | undefined {
  const written = call.positional.get(param);
  if (op.params[param]?.rest) return item === undefined ? undefined : written?.[item];
  const options = call.options && unwrap(call.options);
  const node = written?.[0] ?? (options?.type === "ObjectExpression" ? propertyNamed(options, param) : undefined);
  if (node === undefined || item === undefined) return node;
  const list = unwrap(node);
  return list.type === "ArrayExpression" ? itemAt(list.elements, item) : undefined;
}
