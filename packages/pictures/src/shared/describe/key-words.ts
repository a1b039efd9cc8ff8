import type { Path } from "../view/request.ts";

/** A test of whether a key or a variable's name has one of `words`, whatever its case style, in the plural too. */
export function named(words: string): (key: string | undefined) => boolean {
  const pattern = new RegExp(`(^| )(${words.replaceAll(" ", "|")})(e?s)?( |$)`);
  const spaced = (key: string) => key.replace(/(?<=[a-z])(?=[A-Z])|[^A-Za-z]+/g, " ").toLowerCase();
  return (key) => key !== undefined && pattern.test(spaced(key));
}

/** The names on a path to a leaf. A leaf of plain tuples has none. */
export function keyOf(path: Path): string | undefined {
  return path.filter((step) => typeof step === "string").join(".") || undefined;
}
