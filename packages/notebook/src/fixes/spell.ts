import type { Fix, FixLiteral } from "./fix.ts";

const DTYPE = /^(bool|u?int(8|16|32|64)|float(32|64)|string|variant)$/;
const LONGEST_LEAD = 200;

function spell(value: FixLiteral, python = false): string {
  if (Array.isArray(value)) return `[${value.map((item) => spell(item, python)).join(", ")}]`;
  if (!python || typeof value === "number") return JSON.stringify(value);
  if (typeof value === "string") return DTYPE.test(value) ? `tf.${value}` : JSON.stringify(value);
  return value === null ? "None" : value ? "True" : "False";
}

function replacementFor(fix: Fix, old: string): string {
  const comma = "afterAnother" in fix && fix.afterAnother ? ", " : "";
  const key = "key" in fix && fix.key !== undefined ? `${fix.key}${fix.python ? "=" : ": "}` : "";
  const literalText = (value: FixLiteral) => spell(value, fix.python);
  switch (fix.kind) {
    case "replace-value":
    case "add-argument":
      return comma + key + literalText(fix.value);
    case "add-option":
      return comma + (fix.newObject ? `{ ${key}${literalText(fix.value)} }` : key + literalText(fix.value));
    case "replace-callee":
      return fix.callee.startsWith(".") ? fix.callee.slice(1) : `tf.${fix.callee}`;
    case "wrap": {
      const args = fix.args.map(literalText);
      if (!fix.callee.startsWith(".")) return `${key}tf.${fix.callee}(${[old, ...args].join(", ")})`;
      return `${key}${fix.loose ? `(${old})` : old}${fix.callee}(${args.join(", ")})`;
    }
  }
}

/** Names an argument, or takes it out together with its keyword, its brackets and a comma. */
function refitted(source: string, { start, end, key }: { start: number; end: number; key?: string }): string {
  const [before, after] = [source.slice(0, start), source.slice(end)];
  const lead = /(?:\w+\s*=\s*|(?<=,\s*)(?=\())[(\s]*$/.exec(before.slice(-LONGEST_LEAD))?.[0] ?? "";
  const head = before.slice(0, before.length - lead.length);
  if (key !== undefined) return `${head}${key}=${source.slice(head.length)}`;
  const tail = after.replace(new RegExp(String.raw`^(\s*\)){${lead.split("(").length - 1}}`), "");
  const isAfterComma = head.trimEnd().endsWith(",");
  return isAfterComma ? head.trimEnd().slice(0, -1) + tail : head + tail.replace(/^\s*,\s*/, "");
}

/** A cell with `fix` applied, and the text that the fix wrote. Undefined if it lies outside the cell. */
export function applyFix(source: string, fix: Fix): { source: string; written: string } | undefined {
  if (fix.start > fix.end || fix.end > source.length) return undefined;
  const written = replacementFor(fix, source.slice(fix.start, fix.end));
  const unfit = (fix.kind === "replace-callee" && fix.unfit) || [];
  if (unfit.some(({ start, end }) => start < fix.end || start > end || end > source.length)) return undefined;
  const rest = unfit.reduceRight(refitted, source).slice(fix.end);
  return { source: source.slice(0, fix.start) + written + rest, written };
}
