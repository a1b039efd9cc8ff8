import type { AnyNode, CallExpression, NewExpression } from "acorn";
import type MagicString from "magic-string";
import type { SourceRange } from "../../document/position.ts";
import { eraseWhole, eraseWithin } from "./erase-types.ts";
import { CellSyntaxError, childrenOf, unwrap } from "./syntax-tree.ts";

/** The name under which compiled code finds its `CellHooks`. */
export const HOOKS = "$rowsplit";

const TESTING_METHODS = new Set(["every", "filter", "find", "findIndex", "findLast", "findLastIndex", "some"]);

/** A place that running code reports: a call, a `throw` or a loop's header. */
export interface Site extends SourceRange {
  /** For a call: from the function's own name (or `new`) to its opening bracket. Stack traces point in here. */
  callee?: SourceRange;
  call?: CallExpression | NewExpression;
}

/** Edits one cell's text into instrumented JavaScript, and gathers what the session must know of it. */
export class Instrumenter {
  readonly sites: Site[] = [];
  /** Every name that may refer to something outside the cell. Local names are in here too, which does no harm. */
  readonly mentions = new Set<string>();
  readonly #code: MagicString;

  constructor(code: MagicString) {
    this.#code = code;
  }

  /** Children come first, so that what a parent wraps around them ends up outermost. */
  visit(node: AnyNode, canAwait: boolean): void {
    if (eraseWhole(node, this.#code)) return;
    const opensScope = /Function|^ClassBody$|^TSEnumDeclaration$/.test(node.type);
    for (const child of childrenOf(node)) {
      if (child.type === "Identifier" && !isPropertyName(child, node)) this.mentions.add(child.name);
      this.visit(child, canAwait && !opensScope);
    }
    eraseWithin(node, this.#code);

    const condition = conditionOf(node);
    if (condition) this.#wrap(condition, ` ${HOOKS}.condition(${this.#addSite(rangeOf(condition))}, (`, "))");

    switch (node.type) {
      case "CallExpression":
      case "NewExpression":
        this.#noteCall(node);
        break;
      case "ThrowStatement":
        this.#wrap(node.argument, ` ${HOOKS}.at(${this.#addSite(rangeOf(node))}, (`, "))");
        break;
      case "ForStatement":
      case "ForInStatement":
      case "ForOfStatement":
      case "WhileStatement":
      case "DoWhileStatement":
        if (canAwait) this.#pauseInLoop(node.start, node.body);
        break;
      case "ImportExpression":
        throw new CellSyntaxError("A cell cannot load other code. The library is already here, as tf.", node);
      case "MetaProperty":
        if (node.meta.name === "import") throw new CellSyntaxError("A cell has no import.meta.", node);
    }
  }

  /** The last argument passes through `at`, so the site is noted after every inner call and just before this one. */
  #noteCall(call: CallExpression | NewExpression): void {
    const callee = unwrap(call.callee);
    const isMethod = call.type === "CallExpression" && callee.type === "MemberExpression";
    const last = call.arguments.at(-1);
    const site = this.#addSite({
      ...rangeOf(call),
      callee: { start: isMethod ? callee.property.start : call.start, end: call.arguments[0]?.start ?? call.end },
      call,
    });
    const method = isMethod && !callee.computed && callee.property.type === "Identifier" ? callee.property.name : "";
    if (isMethod && TESTING_METHODS.has(method) && !/^super$|\?\./.test(this.#textOf(callee.object))) {
      this.#wrap(callee.object, ` ${HOOKS}.testing((`, `), "${method}")`);
    }
    const noArgument = `...${HOOKS}.at(${site}, [])`;
    if (last?.type === "SpreadElement") this.#code.appendLeft(last.end, `, ${noArgument}`);
    else if (last) this.#wrap(last, `${HOOKS}.at(${site}, `, ")");
    // `new Map` has no brackets to put anything in.
    else if (call.end > call.callee.end && this.#code.original[call.end - 1] === ")") {
      this.#code.appendLeft(call.end - 1, noArgument);
    }
  }

  /** A worker hears of Stop only while it waits, so a loop that is free to wait does so now and then. */
  #pauseInLoop(start: number, body: AnyNode): void {
    const site = this.#addSite({ start, end: start + this.#code.original.slice(start, body.start).trimEnd().length });
    this.#wrap(body, `{ if (${HOOKS}.due()) await ${HOOKS}.pause(${site}); `, "}");
  }

  #textOf({ start, end }: SourceRange): string {
    return this.#code.original.slice(start, end);
  }

  #addSite(site: Site): number {
    return this.sites.push(site) - 1;
  }

  #wrap({ start, end }: SourceRange, before: string, after: string): void {
    this.#code.prependRight(start, before).appendLeft(end, after);
  }
}

export function rangeOf({ start, end }: SourceRange): SourceRange {
  return { start, end };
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
function conditionOf(node: AnyNode): AnyNode | undefined {
  const tested = testedIn(node);
  return tested && !/^(Binary|Unary|Update)Expression$|^Literal$/.test(tested.type) ? tested : undefined;
}

function isPropertyName(name: AnyNode, parent: AnyNode): boolean {
  if (parent.type === "MemberExpression") return parent.property === name && !parent.computed;
  return "computed" in parent && parent.key === name && !parent.computed && parent.value !== name;
}
