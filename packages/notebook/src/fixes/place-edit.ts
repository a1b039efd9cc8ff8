import { allOps, type Edit, type Op } from "@rowsplit/core/internal";
import type { AnyNode } from "acorn";
import { lastName } from "../steps/place.ts";
import { rangeOf } from "../typescript/compile/instrument.ts";
import { unwrap } from "../typescript/compile/syntax-tree.ts";
import { argumentOf, type WrittenCall } from "../typescript/compile/written-call.ts";
import { type Fix, validFixes } from "./fix.ts";

type EditOf<Kind> = Extract<Edit, { kind: Kind }>;

/** Expressions that a `.method()` can follow as they are. */
const TIGHT = /^(Identifier|(Array|Call|Member|Parenthesized|This)Expression)$/;

/** The options that a call spells out. Undefined where a variable, a spread or a computed key may hold more. */
function optionsOf({ options }: WrittenCall): Map<string, AnyNode & { type: "Property" }> | undefined {
  const entries = new Map<string, AnyNode & { type: "Property" }>();
  if (options === undefined) return entries;
  const object = unwrap(options);
  if (object.type !== "ObjectExpression") return undefined;
  for (const property of object.properties) {
    if (property.type !== "Property" || property.computed || property.kind !== "init" || property.method) return;
    const { key } = property;
    entries.set(key.type === "Identifier" ? key.name : String(key.type === "Literal" && key.value), property);
  }
  return entries;
}

function isConstant(node: AnyNode | null): boolean {
  if (node?.type === "ArrayExpression") return node.elements.every(isConstant);
  return node?.type === "UnaryExpression" ? isConstant(node.argument) : node?.type === "Literal";
}

/** Just after the last argument, so that a trailing comma or a comment stays where it is. */
function endOfArguments({ node }: WrittenCall) {
  const at = node.arguments.at(-1)?.end ?? node.end - 1;
  return { start: at, end: at, afterAnother: node.arguments.length > 0 };
}

function setPositional({ param, value }: EditOf<"set-argument">, call: WrittenCall, op: Op) {
  const written = argumentOf(call, op, param);
  if (written) return { kind: "replace-value", ...rangeOf(written), value };
  const isNext = Object.keys(op.params)[call.positional.size] === param && !op.params[param].rest;
  return isNext && !call.options ? { kind: "add-argument", ...endOfArguments(call), value } : undefined;
}

function setOption({ param: key, value }: EditOf<"set-argument">, call: WrittenCall, op: Op) {
  // A value that was passed by position, as in Python, gives way to an object that names it.
  const options =
    call.options && isConstant(call.options) ? new Map<string, AnyNode & { type: "Property" }>() : optionsOf(call);
  if (options === undefined || !(key in op.options)) return undefined;
  const written = options.get(key);
  if (written) {
    return { kind: "replace-value", ...rangeOf(written.value), value, key: written.shorthand ? key : undefined };
  }
  const added = { kind: "add-option", key, value };
  if (options.size > 0) {
    const end = Math.max(...Array.from(options.values(), (property) => property.end));
    return { ...added, start: end, end, afterAnother: true, newObject: false };
  }
  if (call.options) return { ...added, ...rangeOf(call.options), afterAnother: false, newObject: true };
  // A variable in the place of an optional parameter may itself be the options.
  const last = [...call.positional].at(-1);
  const mayBeOptions = last && op.params[last[0]].optional && !/Literal|Array|Unary/.test(unwrap(last[1][0]).type);
  return mayBeOptions ? undefined : { ...added, ...endOfArguments(call), newObject: true };
}

/** Only where the other op takes the arguments as they are written, but for those that the edit takes out. */
function replaceCallee({ callee, without = [] }: EditOf<"replace-callee">, call: WrittenCall, op: Op) {
  const isMethod = "self" in op.params;
  const name = isMethod ? op.name.replace(/[^.]+$/, lastName(callee)) : callee;
  const other = allOps().find((each) => each.name === name);
  const options = optionsOf(call);
  if (!other || !options) return undefined;
  if ([...options.keys()].some((key) => !(key in other.options) && !without.includes(key))) return undefined;
  const dropped = [...options].flatMap(([key, property]) => (without.includes(key) ? property : []));
  const unfit = (call.options && dropped.length === options.size ? [call.options] : dropped).map(rangeOf);
  const params = Object.values(other.params);
  const required = params.filter(({ optional, rest }) => !optional && !rest).length;
  if (call.positional.size < required || call.positional.size > params.length) return undefined;
  const written = unwrap(call.node.callee);
  return isMethod && written.type === "MemberExpression"
    ? { kind: "replace-callee", ...rangeOf(written.property), callee: `.${lastName(callee)}`, unfit }
    : { kind: "replace-callee", ...rangeOf(written), callee, unfit };
}

function wrapArgument({ param, item, callee, args = [] }: EditOf<"wrap-argument">, call: WrittenCall, op: Op) {
  const node = argumentOf(call, op, param, item);
  if (node === undefined) return undefined;
  const key = param in op.options && optionsOf(call)?.get(param)?.shorthand ? param : undefined;
  return { kind: "wrap", ...rangeOf(node), callee, args, loose: !TIGHT.test(node.type), key };
}

function placeEdit(edit: Edit, call: WrittenCall, op: Op): object | undefined {
  if (edit.kind === "wrap-argument") return wrapArgument(edit, call, op);
  if (edit.kind === "replace-callee") return replaceCallee(edit, call, op);
  return edit.param in op.params ? setPositional(edit, call, op) : setOption(edit, call, op);
}

/** Those of `edits` that have a certain place in the text of a TypeScript call of `op`. */
export function placeEdits(edits: readonly Edit[], call: WrittenCall, op: Op): Fix[] {
  return validFixes(edits.map((edit) => ({ ...placeEdit(edit, call, op), label: edit.label })));
}
