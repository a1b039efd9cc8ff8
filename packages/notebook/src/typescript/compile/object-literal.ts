const GAP = String.raw`(?:\s|//.*\n|/\*(?:[^*]|\*(?!/))*\*/)*`;
const KEY = String.raw`(?:[\p{ID_Continue}$]+|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\[[^\]\n]*\])`;
const NOT_A_LOOP = String.raw`(?!${GAP}(?:for|while|do)\b)`;
const METHOD = String.raw`(?!(?:if|for|while|switch)\b)${KEY}\([^()]*\)\s*[{:]`;
const OBJECT_START = new RegExp(String.raw`\{${GAP}(?:\}|\.\.\.|${KEY}${GAP}(?:[,}]|:${NOT_A_LOOP})|${METHOD})`, "uy");

/**
 * Whether the `{` that begins a top-level statement opens an object, where JavaScript would see a block.
 * It looks only at the first entry, so that the compiler and the editor agree on half-typed text too.
 */
export function startsObjectLiteral(source: string, offset: number): boolean {
  OBJECT_START.lastIndex = offset;
  return OBJECT_START.test(source);
}
