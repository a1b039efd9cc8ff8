// Every name and expression that depends on the notebook's language.

import { pythonName } from "@rowsplit/python/name";
import type { Summary } from "../view/fields.ts";
import type { Language } from "./language.ts";
import { pythonString } from "./python-text.ts";

/** A parameter, an accessor or an encoding, given by its camelCase name. Never give it a name that the user chose. */
export function apiName(name: string, language: Language): string {
  return language === "python" ? pythonName(name) : name;
}

/** The page's own sentence about the API, with the names in its backticks respelled. */
export function apiProse(text: string, language: Language): string {
  return text.replace(/(?<=`)\w+(?=`)/g, (name) => apiName(name, language));
}

/** An op by the name that stands in front of its brackets, given its path under `tf`. */
export function opLabel(op: string, language: Language): string {
  // A layer is applied by calling it, so no `call` stands in the code.
  if (op.endsWith(".call")) return `${op.split(".").at(-2)}(…)`;
  const name = op.slice(op.lastIndexOf(".") + 1);
  if (language !== "python") return name;
  return name === "get" ? "[…]" : pythonName(name.replace(/With$/, ""));
}

export function dimText(size: number | null, language: Language): string {
  return String(size ?? (language === "python" ? "None" : "null"));
}

const LONGEST_SHAPE = 10;

export function shapeText(dims: Summary["dims"], language: Language): string {
  if (dims === null) return "unknown rank";
  const sizes = dims.map((size) => dimText(size, language));
  if (sizes.length > LONGEST_SHAPE) sizes.splice(LONGEST_SHAPE / 2, sizes.length - LONGEST_SHAPE + 1, "…");
  return `[${sizes.join(", ")}]`;
}

export const NEST_MODULES = { nest: "tf.nest", data: "tf.data" } as const;

export function keyText(key: string | number, language: Language): string {
  return typeof key === "string" ? (language === "python" ? pythonString : JSON.stringify)(key) : String(key);
}

/** `expression`, in parentheses unless a `.` or `[` can safely follow it. */
export function receiver(expression: string): string {
  let outline = expression.replace(/"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/g, "");
  for (let before = ""; before !== outline; ) {
    before = outline;
    outline = outline.replace(/\([^()[\]]*\)|\[[^()[\]]*\]/g, "");
  }
  return /^([A-Za-z_$][\w$.]*)?$/.test(outline) ? expression : `(${expression})`;
}

// Each of these is what follows a receiver.

export function indexAccess(index: readonly number[], language: Language): string {
  if (index.length === 0) return "";
  return language === "python" ? `[${index.join(", ")}]` : `.get(${index.join(", ")})`;
}

/** A pair stands for a slice, from its first number up to its second. */
export function sliceAccess(parts: readonly (number | readonly [number, number] | ":")[], language: Language): string {
  const texts = parts.map((part) => (typeof part === "object" ? part.join(":") : part));
  return language === "python"
    ? `[${texts.join(", ")}]`
    : `.get(${texts.map((text) => JSON.stringify(text)).join(", ")})`;
}

/** The two splits around a row of a partition. */
export function splitsAccess(row: number, language: Language): string {
  const slice = `${row}:${row + 2}`;
  return language === "python" ? `.row_splits()[${slice}]` : `.rowSplits().get("${slice}")`;
}

export function entryAccess(entry: number, language: Language): string {
  return `.values${indexAccess([entry], language)}`;
}
