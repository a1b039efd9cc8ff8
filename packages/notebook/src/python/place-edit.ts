import type { Edit, Op } from "@rowsplit/core/internal";
import { pythonName, pythonOp, spellInPython } from "@rowsplit/python/internal";
import { type Fix, validFixes } from "../fixes/fix.ts";
import { lastName } from "../steps/place.ts";
import { argumentOf, type WrittenCall } from "./written-call.ts";

type EditOf<Kind> = Extract<Edit, { kind: Kind }>;

/** `tf.expand_dims` is written by a fix as `expand_dims`, and a method with a dot in front. */
function calleeInPython(callee: string): string | undefined {
  if (callee.startsWith(".")) return `.${pythonName(callee.slice(1))}`;
  return pythonOp(callee)
    ?.paths.find((path) => path.startsWith("tf."))
    ?.slice("tf.".length);
}

function setArgument({ param, value }: EditOf<"set-argument">, call: WrittenCall, op: Op) {
  const written = argumentOf(call, op, param);
  if (written) return { kind: "replace-value", start: written.start, end: written.end, value };
  const parameter = call.signature?.parameters.find(({ core, kind }) => core === param && kind !== "rest");
  // Just after the last argument, so that a trailing comma or a comment stays where it is.
  const { argumentsEnd, end } = call.site;
  const at = argumentsEnd ?? end - 1;
  const place = { start: at, end: at, afterAnother: argumentsEnd !== null };
  return parameter && { kind: "add-option", ...place, key: parameter.name, value, newObject: false };
}

/** Only where the other op takes every argument, by position or by name, but for those that the edit takes out. */
function replaceCallee({ callee, without = [] }: EditOf<"replace-callee">, { site, signature }: WrittenCall, op: Op) {
  const isMethod = "self" in op.params;
  const other = pythonOp(isMethod ? op.name.replace(/[^.]+$/, lastName(callee)) : callee);
  if (!other || !signature || !site.callee) return undefined;
  const [old, wanted] = [signature, other].map(({ parameters }) => parameters.slice(Number(isMethod)));
  const isDropped = (name: string) => old.some((each) => each.name === name && without.includes(each.core ?? ""));
  const moved = site.args.findIndex((_, at) => wanted[at]?.default !== null && wanted[at]?.name !== old[at]?.name);
  const inPlace = moved === -1 ? site.args.length : moved;
  const byPosition = site.args.map((argument, at) => [old[at]?.name, argument] as const).slice(inPlace);
  const named = new Map([...byPosition, ...Object.entries(site.keywords)]);
  const unfilled = wanted.slice(inPlace);
  const fits =
    unfilled.every((each) => each.default !== null || named.has(each.name)) &&
    [...named.keys()].every((key) => isDropped(key) || unfilled.some(({ name }) => name === key));
  if (!fits) return undefined;
  const unfit = [...named]
    .filter(([key], at) => at < byPosition.length || isDropped(key))
    .map(([key, { start, end }]) => ({ start, end, key: isDropped(key) ? undefined : key }));
  const { start, end, name } = site.callee;
  return isMethod
    ? { kind: "replace-callee", start: end - name.length, end, callee: `.${lastName(other.paths[0])}`, unfit }
    : { kind: "replace-callee", start, end, callee: calleeInPython(callee), unfit };
}

function wrapArgument({ param, item, callee, args = [] }: EditOf<"wrap-argument">, call: WrittenCall, op: Op) {
  const written = argumentOf(call, op, param, item);
  // Nothing can be wrapped around the left side of `+=`.
  if (!written || (call.site.kind === "AugAssign" && written === call.site.args[0])) return undefined;
  const { start, end, tight } = written;
  return { kind: "wrap", start, end, callee: calleeInPython(callee), args, loose: !tight };
}

function placeEdit(edit: Edit, call: WrittenCall, op: Op): object | undefined {
  if (edit.kind === "wrap-argument") return wrapArgument(edit, call, op);
  return edit.kind === "replace-callee" ? replaceCallee(edit, call, op) : setArgument(edit, call, op);
}

/** Those of `edits` that have a certain place in the text of a Python call of `op`. */
export function placeEdits(edits: readonly Edit[], call: WrittenCall, op: Op): Fix[] {
  return validFixes(
    edits.map((edit) => ({ ...placeEdit(edit, call, op), label: spellInPython(edit.label), python: true })),
  );
}
