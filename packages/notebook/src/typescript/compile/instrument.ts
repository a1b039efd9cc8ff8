import type { AnyNode, CallExpression, Function as FunctionNode, NewExpression } from "acorn";
import type MagicString from "magic-string";
import type { SourceRange } from "../../document/position.ts";
import { eraseWhole, eraseWithin } from "./erase-types.ts";
import { checkableCallee, conditionOf, maySkip, methodName, operandsOf } from "./operands.ts";
import { CellSyntaxError, childrenOf } from "./syntax-tree.ts";

/** The name under which compiled code finds its `CellHooks`. */
export const HOOKS = "$rowsplit";
/** A local of each function and loop body: the site of the call that is under way there, or else of the statement. */
const HERE = `${HOOKS}Here`;
/** Another, which holds the receiver of a method between its two uses. */
const RECEIVER = `${HOOKS}Receiver`;
/** Follows a `try` block, in which `HERE` is kept up. */
const REPORT = ` catch (${HOOKS}Error) { throw ${HOOKS}.leaving(${HOOKS}Error, ${HERE}); }`;

const TESTING_METHODS = new Set(["every", "filter", "find", "findIndex", "findLast", "findLastIndex", "some"]);
const STATEMENT_LISTS = new Set(["BlockStatement", "StaticBlock", "SwitchCase"]);

/** A place that running code reports: a call, a checked operand, or a statement without its body. */
export interface Site extends SourceRange {
  call?: CallExpression | NewExpression;
  /** The text whose value is checked here. */
  operand?: SourceRange;
  /** For a call of a method, its name. */
  method?: string;
}

/** What surrounds a node. */
interface Context {
  parent?: AnyNode;
  /** The site of the nearest statement. */
  statement: number;
  canAwait: boolean;
}

/** Edits one cell's text into instrumented JavaScript, and gathers what the session must know of it. */
export class Instrumenter {
  readonly sites: Site[] = [];
  /** The uses of every name that may refer to something outside the cell. Local names do no harm here. */
  readonly mentions = new Map<string, SourceRange[]>();
  /** The names that `typeof` is asked about, which may well not exist. */
  readonly probed = new Set<string>();
  readonly #code: MagicString;

  constructor(code: MagicString) {
    this.#code = code;
  }

  /** Children come first, so that what a parent wraps around them ends up outermost. */
  visit(node: AnyNode, around: Context = { statement: -1, canAwait: true }): void {
    if (eraseWhole(node, this.#code)) return;
    const { parent } = around;
    const isStatement = startsStatement(node, parent);
    const isFunction = node.type.includes("Function");
    const own = isFunction ? (node as FunctionNode).body : isStatement && headerOf(node, this.#code.original);
    const statement = own ? this.#addSite(rangeOf(own)) : around.statement;
    const canAwait = around.canAwait && !isFunction && !/^ClassBody$|^TSEnumDeclaration$/.test(node.type);
    const inside = { parent: node, statement, canAwait };
    for (const child of childrenOf(node)) {
      if (child.type === "Identifier" && !isPropertyName(child, node)) this.#mention(child.name, child, node);
      this.visit(child, inside);
    }
    eraseWithin(node, this.#code);

    const condition = conditionOf(node);
    if (condition) this.#wrap(condition, ` ${HOOKS}.condition(${this.#addSite(rangeOf(condition))}, (`, "))");
    for (const { check, node: operand, blamed } of operandsOf(node))
      this.#wrap(operand, ` ${HOOKS}.${check}(${this.#addSite({ ...rangeOf(blamed), operand })}, `, ")");

    switch (node.type) {
      case "CallExpression":
      case "NewExpression":
        this.#noteCall(node);
        if (!maySkip(node)) this.#noteReturn(node, statement);
        break;
      case "ChainExpression":
        // In brackets or after `delete`, it may have to stay a reference.
        if (!/^(Parenthesized|Unary|TS)/.test(parent?.type ?? "")) this.#noteReturn(node, statement);
        break;
      case "ThrowStatement":
        this.#wrap(node.argument, ` ${HOOKS}.throwing((`, `), ${statement})`);
        break;
      case "ForStatement":
      case "ForInStatement":
      case "ForOfStatement":
      case "WhileStatement":
      case "DoWhileStatement": {
        // A worker hears of Stop only while it waits, so a loop that is free to wait does so now and then.
        const pause = canAwait ? `if (${HOOKS}.due()) await ${HOOKS}.pause(${statement}); ` : "";
        this.#wrap(node.body, ...reporting(statement, `{ ${pause}`, "}"));
        break;
      }
      case "ArrowFunctionExpression":
      case "FunctionDeclaration":
      case "FunctionExpression":
        this.#wrap(node.body, ...(node.expression ? reporting(statement, "{ return (", "); }") : reporting(statement)));
        break;
      case "ImportExpression":
        throw new CellSyntaxError("A cell cannot load other code. The library is already here, as tf.", node);
      case "MetaProperty":
        if (node.meta.name === "import") throw new CellSyntaxError("A cell has no import.meta.", node);
    }

    if (!isStatement) return;
    if (!parent || STATEMENT_LISTS.has(parent.type)) this.#code.appendLeft(node.start, `;${HERE} = ${statement};`);
    else this.#wrap(node, `{ ${HERE} = ${statement}; `, " }");
  }

  #mention(name: string, use: SourceRange, parent: AnyNode): void {
    this.mentions.get(name)?.push(use) ?? this.mentions.set(name, [use]);
    if (parent.type === "UnaryExpression" && parent.operator === "typeof") this.probed.add(name);
  }

  /** The last argument passes through `at`, so the site is noted after every inner call and just before this one. */
  #noteCall(call: CallExpression | NewExpression): void {
    const callee = checkableCallee(call);
    const member = call.type === "CallExpression" && callee?.type === "MemberExpression" ? callee : undefined;
    const method = member && methodName(member);
    const site = this.#addSite({ ...rangeOf(call), call, operand: callee, method });
    if (member) {
      // `a.b(c)` becomes `method(site, r = a, r.b).call(receiver(), c)`, which reads `b` only once.
      this.#wrap(member.object, `${RECEIVER} = `, `, ${RECEIVER}`);
      this.#wrap(member, ` ${HOOKS}.${TESTING_METHODS.has(method ?? "") ? "testing" : "method"}(${site}, `, ")");
      this.#code.appendLeft(call.callee.end, ".call");
    } else if (callee && call.type === "NewExpression")
      this.#wrap(callee, ` (${HOOKS}.constructible(${site}, (`, ")))");
    else if (callee) this.#wrap(callee, ` ${HOOKS}.callable(${site}, (`, "))");

    const [first, last] = [call.arguments[0], call.arguments.at(-1)];
    const receiver = member ? `${HOOKS}.receiver(), ` : "";
    const noArgument = `...${HOOKS}.at([], ${HERE} = ${site})`;
    if (last?.type === "SpreadElement") this.#code.appendLeft(last.end, `, ${noArgument}`);
    else if (last) this.#wrap(last, `${HOOKS}.at(`, `, ${HERE} = ${site})`);
    else if (member) this.#code.appendLeft(call.end - 1, `${HOOKS}.at(${receiver}${HERE} = ${site})`);
    // `new Map` has no brackets to put anything in.
    else if (call.end > call.callee.end && this.#code.original[call.end - 1] === ")") {
      this.#code.appendLeft(call.end - 1, noArgument);
    }
    if (first) this.#code.prependRight(first.start, receiver);
  }

  /** A call that has returned must not be blamed for what fails next. */
  #noteReturn(call: SourceRange, statement: number): void {
    this.#wrap(call, ` ${HOOKS}.returned(`, `, ${HERE} = ${statement})`);
  }

  #addSite(site: Site): number {
    return this.sites.push(site) - 1;
  }

  #wrap({ start, end }: SourceRange, before: string, after: string): void {
    this.#code.prependRight(start, before).appendLeft(end, after);
  }
}

/** The text before and after a block, so that it says where an error leaves it. `open` and `close` make one. */
export function reporting(site: number, open = "", close = ""): [before: string, after: string] {
  return [`{ let ${HERE} = ${site}, ${RECEIVER}; try ${open}`, `${close}${REPORT} }`];
}

export function rangeOf({ start, end }: SourceRange): SourceRange {
  return { start, end };
}

/** Whether `node` is a statement that does something where it stands, and so can be blamed. */
function startsStatement(node: AnyNode, parent: AnyNode | undefined): boolean {
  if (!/Statement$|^(Variable|Class|TSEnum)Declaration$/.test(node.type) || node.type === "BlockStatement")
    return false;
  // A label must stay beside its loop, and a loop's own variable is part of its header.
  return (
    parent?.type !== "LabeledStatement" && !(node.type === "VariableDeclaration" && /^For/.test(parent?.type ?? ""))
  );
}

/** A statement without its label, its body and its semicolon. */
function headerOf(node: AnyNode, source: string): SourceRange {
  if (node.type === "LabeledStatement") return headerOf(node.body, source);
  if (node.type === "DoWhileStatement") return node.test;
  if (node.type === "SwitchStatement") return node.discriminant;
  const body = node.type === "IfStatement" ? node.consequent : (node as { body?: AnyNode }).body;
  const text = source.slice(node.start, body?.start ?? node.end).trimEnd();
  return { start: node.start, end: node.start + text.length - Number(text.endsWith(";")) };
}

function isPropertyName(name: AnyNode, parent: AnyNode): boolean {
  if (parent.type === "MemberExpression") return parent.property === name && !parent.computed;
  return "computed" in parent && parent.key === name && !parent.computed && parent.value !== name;
}
