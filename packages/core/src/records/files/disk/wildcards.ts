const WILDCARD = /[*?[\\]/;
/** A class in brackets, an escaped character, or any other character. */
const TOKEN = /\[([!^]?)(\][^\]]*|[^\]]+)\]|\\?(.)/gsu;

/** A test of one character, or null for `*`. */
type Token = ((character: string) => boolean) | null;

function tokenOf([text, negation, members, literal]: RegExpMatchArray): Token {
  if (text === "*") return null;
  if (text === "?") return () => true;
  if (members === undefined) return (character) => character === literal;
  const ranges = Array.from(members.matchAll(/(.)(?:-(.))?/gsu), ([, first, last = first]) => [first, last]);
  return (character) => ranges.some(([first, last]) => first <= character && character <= last) === (negation === "");
}

/** Only the latest `*` is ever tried again, so no pattern takes exponential time as it could in a `RegExp`. */
function matches(tokens: readonly Token[], name: string): boolean {
  const characters = [...name];
  let [token, at, afterStar, starEnd] = [0, 0, -1, 0];
  while (at < characters.length) {
    if (tokens[token] === null) [afterStar, starEnd] = [++token, at];
    else if (tokens[token]?.(characters[at])) [token, at] = [token + 1, at + 1];
    else if (afterStar === -1) return false;
    else [token, at] = [afterStar, ++starEnd];
  }
  return tokens.slice(token).every((left) => left === null);
}

/** A test of one name against one part of a pattern. */
export function matcherOf(part: string): (name: string) => boolean {
  const tokens = Array.from(part.matchAll(TOKEN), tokenOf);
  return (name) => matches(tokens, name);
}

export const hasWildcard = (pattern: string): boolean => WILDCARD.test(pattern);

/** The folder in which a pattern's first wildcard stands, as it is written, and the parts from there on. */
export function splitPattern(pattern: string): [folder: string, parts: string[]] {
  const start = pattern.lastIndexOf("/", pattern.search(WILDCARD)) + 1;
  // A doubled slash from here on leaves an empty part, which no name matches. So it is in TensorFlow.
  const parts = pattern.slice(pattern.endsWith("//", start) ? start - 1 : start).replace(/\/$/, "");
  return [pattern.slice(0, start) || "./", parts.split("/")];
}
