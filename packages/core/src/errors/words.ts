import type { PathStep } from "./diagnosis.ts";
import { terms } from "./language.ts";

const LONGEST_QUOTE = 60;
const LONGEST_LIST = 12;

/** Digits in groups of three from 10,000 up, whatever the locale. */
export function grouped(number: number | bigint): string {
  const digits = String(number);
  return /^-?\d{5,}$/.test(digits) ? digits.replace(/\B(?=(\d{3})+$)/g, ",") : digits;
}

/** "1 row", "2 rows". */
export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${grouped(amount)} ${amount === 1 ? singular : plural}`;
}

/** A user's text inside a message: cut short, and with no backtick that could open a code span. */
export function quote(text: string): string {
  return quoteUpTo(LONGEST_QUOTE, text);
}

export function quoteUpTo(longest: number, text: string): string {
  const shown = text.length > longest ? `${text.slice(0, longest)}…` : text;
  return JSON.stringify(shown).replaceAll("`", "\\x60");
}

/** `[2, null, 3]`, cut in the middle when long. */
export function listText(items: ArrayLike<unknown>): string {
  const text = (at: number): string => String(items[at]);
  if (items.length <= LONGEST_LIST) return `[${Array.from(items, String).join(", ")}]`;
  const head = Array.from({ length: LONGEST_LIST - 2 }, (_, at) => text(at));
  return `[${head.join(", ")}, …, ${text(items.length - 1)}]`;
}

/** `["boxes"][0]`. */
export function pathText(path: readonly PathStep[]): string {
  const steps = path.map((step) => `[${typeof step === "string" ? quote(step) : step}]`);
  return steps.length > LONGEST_LIST ? `${steps.slice(0, LONGEST_LIST).join("")}…` : steps.join("");
}

/** "row 2" for an outer row, "row [2, 0]" for one inside it. */
export function rowText(index: readonly number[]): string {
  return `row ${index.length === 1 ? index[0] : listText(index)}`;
}

/** "a, b and c". */
export function series(items: readonly string[], conjunction = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

export function withArticle(noun: string): string {
  return `${/^`?[aeio]/i.test(noun) ? "an" : "a"} ${noun}`;
}

/** An object that stands for a value of another language names itself in messages by this property. */
export const KIND = Symbol.for("rowsplit.kind");

/** Names any JavaScript value in a few words, without walking into it. */
export function kindOf(value: unknown): string {
  if (value === null || value === undefined) return `\`${value}\``;
  if (typeof value === "string") return `the string ${quote(value)}`;
  if (typeof value === "number" || typeof value === "bigint") return `the number ${value}`;
  if (typeof value === "boolean") return `\`${value}\``;
  if (typeof value !== "object") return withArticle(typeof value);
  if (Array.isArray(value)) return `a list of ${count(value.length, "item")}`;
  if (KIND in value) return String(value[KIND]);
  // Class names do not survive minifying, so core's classes name themselves by this tag.
  const tag = Object.prototype.toString.call(value).slice("[object ".length, -1);
  return tag === "Object" ? terms.aDict : withArticle(`\`${tag}\``);
}

/** The positions that are valid among `length`, for a fix. Expects a length of at least 1. */
export function positionsText(length: number): string {
  return length === 1 ? "0" : `0 to ${length - 1}, or count back from the end with -1 to ${-length}`;
}
