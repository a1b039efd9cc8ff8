import type { EditLiteral } from "../errors/diagnosis.ts";
import { WrongTypeError } from "../errors/errors.ts";
import { kindOf, quote, series } from "../errors/words.ts";

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

const letters = (name: string): string => name.replaceAll("_", "").toLowerCase();
const listed = (names: readonly string[]): string => series(names.map((name) => `\`${name}\``));

/** Whether Python would have taken `value` as the first option, and it is short enough to write back. */
function isPlainValue(value: unknown): value is EditLiteral {
  const isAxes = Array.isArray(value) && value.length <= 8 && value.every(Number.isInteger);
  return isAxes || Number.isFinite(value) || typeof value === "boolean" || typeof value === "string";
}

/** Refuses anything but an object with only the known options, so that none is silently ignored. */
export function checkOptions(callee: string, options: unknown, known: readonly string[]): void {
  if (!isPlainObject(options)) {
    const value = isPlainValue(options) ? options : undefined;
    const named = `{ ${known[0]}: ${value === undefined ? "…" : typeof value === "string" ? quote(value) : JSON.stringify(value)} }`;
    throw new WrongTypeError(
      `\`${callee}\` takes its options in one last object, but got ${kindOf(options)}.`,
      { code: "options-not-an-object", fix: `Name the option, as in \`${named}\`. It has ${listed(known)}.` },
      {
        edits:
          value === undefined
            ? []
            : [{ kind: "set-argument", label: `Name it \`${known[0]}\``, param: known[0], value }],
      },
    );
  }
  for (const key in options) {
    if (known.includes(key)) continue;
    const meant = known.find((name) => letters(name) === letters(key));
    throw new WrongTypeError(`\`${callee}\` has no option ${quote(key)}.`, {
      code: "unknown-option",
      path: [key],
      fix: meant === undefined ? `It has ${listed(known)}.` : `Spell it \`${meant}\`.`,
    });
  }
}
