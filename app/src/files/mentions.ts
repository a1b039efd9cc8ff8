// What a notebook's text says about the files that it needs.
import { type Notebook, tokensOf } from "@rowsplit/notebook";

/** The strings in code, each as the names of a path. */
export function pathsIn(source: string, language: Notebook["language"]): string[][] {
  return tokensOf(source, language)
    .filter(({ kind, start, end }) => kind === "string" && end - start < 500)
    .map(({ start, end }) => source.slice(start, end).replace(/^\w*["'`]+|["'`]+$/g, ""))
    .map((text) => text.split(/[\\/]/).filter((name) => !/^\.*$/.test(name)))
    .filter((names) => names.length > 0);
}

/** Only the two ends of a pattern are compared. */
function fits(part: string, name: string): boolean {
  const pieces = part.split(/[*?]|\{[^}]*\}/);
  if (pieces.length === 1) return part === name;
  return pieces.join("") !== "" && name.startsWith(pieces[0]) && name.endsWith(pieces[pieces.length - 1]);
}

/** Whether one of the two ends with the other. */
export function endsAlike(written: readonly string[], path: string): boolean {
  const names = path.split("/");
  return written
    .slice(-names.length)
    .reverse()
    .every((part, at) => fits(part, names[names.length - 1 - at]));
}

/** The top-level names and the modules that Python code imports. */
export function importsOf(source: string): Set<string> {
  const lines = source.matchAll(/^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+([\w., \t]+)/gm);
  return new Set([...lines].flatMap(([, from = "", names]) => `${from} ${names}`.split(/\W+/)));
}
