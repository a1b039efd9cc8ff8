import type { Op } from "@rowsplit/core/internal";
import type { AnyNode, CallExpression, NewExpression } from "acorn";
import type { SourceRange } from "../document/position.ts";
import { lastName, type Place } from "../steps/place.ts";
import { rangeOf, type Site } from "./instrument.ts";
import { itemAt, propertyNamed } from "./literals.ts";
import { unwrap } from "./syntax-tree.ts";

export type CallNode = CallExpression | NewExpression;

const LONGEST_NAME = 20;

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

/** A place in a TypeScript cell. */
export class CallPlace implements Place {
  readonly site: Site | undefined;
  readonly #here: Site | undefined;
  readonly #source: string;

  /** `here` is the running cell's latest site. `site` differs from it inside a function from another cell. */
  constructor(source: string, here: Site | undefined, site: Site | undefined) {
    this.site = site;
    this.#here = here;
    this.#source = source;
  }

  get range(): SourceRange | undefined {
    return this.#here && rangeOf(this.#here);
  }

  /** The call's text, if this cell calls `op` by its own name. */
  written(op: Op): WrittenCall | undefined {
    return this.site === this.#here && this.#here?.call ? matchCall(this.#here.call, op) : undefined;
  }

  /** Like `range`, but for a method without the chain in front of it. */
  rangeFromName(op: Op): SourceRange | undefined {
    const { range } = this;
    const callee = "self" in op.params ? this.written(op)?.node.callee : undefined;
    return range && callee?.type === "MemberExpression" ? { start: callee.property.start, end: range.end } : range;
  }

  via(op: Op): string | undefined {
    const name = this.#here?.call && calleeName(this.#here.call);
    return this.site === this.#here && name === lastName(op.name) ? undefined : name;
  }

  nameOf(op: Op, param: string, item?: number): string | undefined {
    const call = this.written(op);
    const argument = call && argumentOf(call, op, param, item);
    if (argument === undefined) {
      const list = item === undefined ? undefined : call && argumentOf(call, op, param);
      return list?.type === "Identifier" && list.name.length <= LONGEST_NAME ? `${list.name}[${item}]` : undefined;
    }
    const node = unwrap(argument);
    const text = this.#source.slice(node.start, Math.min(node.end, node.start + LONGEST_NAME + 1));
    if (text.length <= LONGEST_NAME && !text.includes("\n")) return text;
    return node.type === "CallExpression" ? calleeName(node) : undefined;
  }
}
