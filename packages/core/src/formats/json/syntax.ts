import { parse } from "lossless-json";
import type { PathStep } from "../../errors/diagnosis.ts";
import { MAX_DEPTH } from "../../errors/limits.ts";
import { quote } from "../../errors/words.ts";
import { lineError } from "../text/contents.ts";

/** A number written with a point or an exponent, so that `1.0` stays a float. Other numbers are integers. */
export class Fraction {
  readonly value: number;

  constructor(value: number) {
    this.value = value;
  }
}

// Python writes NaN and Infinity, which JSON lacks. They are respelled as numbers before parsing.
const NAN_SPELLING = "0.0e-000000000";
const RESPELLINGS: Readonly<Record<string, string>> = { NaN: NAN_SPELLING, Infinity: "1e999999" };
const STRING = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"?`;
const STRING_OR_WORD = new RegExp(`${STRING}|\\bNaN\\b|\\bInfinity\\b`, "g");
const STRING_OR_MARK = new RegExp(`${STRING}|[[\\]{},]|[^\\s[\\]{},:"]+`, "g");

function parseNumber(text: string): number | bigint | Fraction {
  if (text === NAN_SPELLING) return new Fraction(Number.NaN);
  const number = Number(text);
  if (/[.eE]/.test(text)) return new Fraction(number);
  return Number.isSafeInteger(number) ? number : BigInt(text);
}

function linesBefore(text: string, position: number): number {
  let lines = 0;
  for (let at = text.indexOf("\n"); at !== -1 && at < position; at = text.indexOf("\n", at + 1)) lines++;
  return lines;
}

function cure(before: string, rest: string): string {
  if (rest.trim() === "") return "The value breaks off there: check that it is complete.";
  if (/^['“”‘’]/.test(rest)) return "Put keys and strings in straight double quotes.";
  if (/^(True|False|None)/.test(rest)) return "This is Python's spelling: write the file with `json.dumps`.";
  if (rest.startsWith("```")) return "Remove the Markdown fence around the JSON.";
  if (/^(\/[/*]|#)/.test(rest)) return "Remove the comment: JSON has none.";
  if (before.trimEnd().endsWith(",") && /^[\]}]/.test(rest)) return "Remove the comma before it.";
  return "Write one JSON value in the file, or one on each line.";
}

function syntaxError(error: SyntaxError, text: string, firstLine: number, label: string): Error {
  const position = Number(/position (\d+)$/.exec(error.message)?.[1] ?? 0);
  const [before, rest] = [text.slice(0, position), text.slice(position)];
  const column = before.slice(before.lastIndexOf("\n") + 1).replaceAll(NAN_SPELLING, "NaN").length + 1;
  // The parser's message goes on to repeat the file's own text, unescaped.
  const cause = error.message.replace(/ but (got|reached).*| at position.*|(?<=^Invalid[a-z ]+) '.*/s, "");
  const found = rest === "" ? "at the end" : `at ${quote(rest.split("\n", 1)[0].slice(0, 20) || "\n")}`;
  return lineError(
    label,
    firstLine + linesBefore(text, position),
    `column ${column}, the JSON is not valid ${found} (${cause})`,
    {
      code: "invalid-json",
      fix: cure(before, rest),
    },
  );
}

/** Integers are exact, as numbers or bigints. Of a repeated key the last counts, as in Python. */
export function parseJson(source: string, firstLine: number, label: string): unknown {
  const text = /NaN|Infinity/.test(source)
    ? source.replace(STRING_OR_WORD, (token) => RESPELLINGS[token] ?? token)
    : source;
  try {
    return parse(text, null, { parseNumber, onDuplicateKey: ({ newValue }) => newValue });
  } catch (error) {
    if (error instanceof SyntaxError) throw syntaxError(error, text, firstLine, label);
    throw lineError(label, firstLine, `a value starts that is nested more than ${MAX_DEPTH} levels deep`, {
      code: "too-deep",
      fix: "Use fewer levels.",
    });
  }
}

/** The line on which the value at `path` starts. Expects valid JSON. */
export function lineOfPath(text: string, path: readonly PathStep[]): number {
  // For each open list, the index of its current item. For each open object, its current key, or null before one.
  const open: (PathStep | null)[] = [];
  for (const { 0: token, index } of text.matchAll(STRING_OR_MARK)) {
    const last = open.length - 1;
    const step = open[last];
    if (token === "]" || token === "}") open.pop();
    else if (token === ",") open[last] = typeof step === "number" ? step + 1 : null;
    else if (step === null) open[last] = parse(token) as string;
    else if (open.length === path.length && path.every((wanted, at) => wanted === open[at]))
      return linesBefore(text, index) + 1;
    else if (token === "[" || token === "{") open.push(token === "[" ? 0 : null);
  }
  return 1;
}

/** The texts that the brackets part the file into, each with the line on which it starts. They need not be valid. */
export function* topLevelValues(text: string): Generator<{ text: string; line: number }> {
  let [depth, start, line] = [0, 0, 1];
  for (const { 0: token, index } of text.matchAll(STRING_OR_MARK)) {
    if (depth === 0) [line, start] = [line + linesBefore(text.slice(start, index), Infinity), index];
    if (token === "[" || token === "{") depth++;
    else if ((token === "]" || token === "}") && depth > 0) depth--;
    if (depth === 0) yield { text: text.slice(start, index + token.length), line };
  }
  if (depth > 0) yield { text: text.slice(start), line };
}
