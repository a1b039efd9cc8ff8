import { count, list, text } from "@rowsplit/pictures/views";
import * as v from "valibot";

// A fix says where and what, and holds no code: the page writes the text, from names and literals that it has checked.

export const MAX_FIXES = 4;

const name = v.pipe(v.string(), v.maxLength(60), v.regex(/^[A-Za-z]\w*$/));
/** A function under `tf`, or with a leading dot a method. */
const callee = v.pipe(v.string(), v.maxLength(80), v.regex(/^(\.[A-Za-z]\w*|[A-Za-z]\w*(\.[A-Za-z]\w*)*)$/));
const scalar = v.union([text(100), v.pipe(v.number(), v.finite()), v.boolean(), v.null()]);
const literal = v.union([scalar, list(v.union([scalar, list(scalar, 32)]), 32)]);

/** `start` to `end` is the text that is replaced or wrapped. It is empty where something is added. */
const where = { label: text(), start: count, end: count, python: v.optional(v.boolean()) };

export const fixSchema = v.variant("kind", [
  /** `key` turns a shorthand option, `{ axis }`, into a whole one. */
  v.object({ ...where, kind: v.literal("replace-value"), value: literal, key: v.optional(name) }),
  /** `afterAnother` says that a comma is needed. */
  v.object({ ...where, kind: v.literal("add-argument"), value: literal, afterAnother: v.boolean() }),
  v.object({
    ...where,
    kind: v.literal("add-option"),
    key: name,
    value: literal,
    afterAnother: v.boolean(),
    /** Whether the call has no options yet, or none but an empty object that this replaces. */
    newObject: v.boolean(),
  }),
  v.object({
    ...where,
    kind: v.literal("replace-callee"),
    callee,
    /** Arguments that the new callee cannot take as written, in order. Each gets its `key` in front, or else goes. */
    unfit: v.optional(list(v.object({ start: count, end: count, key: v.optional(name) }), 8)),
  }),
  v.object({
    ...where,
    kind: v.literal("wrap"),
    callee,
    args: list(literal, 8),
    /** Whether the text needs brackets before a method can follow it. */
    loose: v.boolean(),
    key: v.optional(name),
  }),
]);

export type Fix = v.InferOutput<typeof fixSchema>;
export type FixLiteral = v.InferOutput<typeof literal>;

/** Those of the candidates that are whole and valid. */
export function validFixes(candidates: readonly unknown[]): Fix[] {
  return candidates.filter((fix) => v.is(fixSchema, fix)).slice(0, MAX_FIXES);
}
