// Generated cells all want the same few variables, such as `batches`. These keep one file's cell from replacing another's.
import { KEYWORDS, type Language, tokensOf } from "@rowsplit/notebook";

const DECLARED = /^(?:const |def |function )?([A-Za-z_]\w*)(?= =|\(.*[:{]$)/gm;
/** Not a member, a key or a keyword argument. */
const NAME = /(?<![\w$.])[A-Za-z_]\w*\b(?!=[^=])/g;

/** With every offset kept, and nothing left of comments and strings. */
function codeOf(source: string, language: Language): string {
  let code = source;
  for (const { kind, start, end } of tokensOf(source, language))
    if (kind === "comment" || kind === "string")
      code = code.slice(0, start) + " ".repeat(end - start) + code.slice(end);
  return code;
}

function renamed(source: string, language: Language, rename: (name: string, place: number) => string): string {
  const code = codeOf(source, language);
  const declared = [...new Set(Array.from(code.matchAll(DECLARED), ([, name]) => name))].filter(
    (name) => !KEYWORDS[language].includes(name),
  );
  const names = new Map(declared.map((name, place) => [name, rename(name, place)]));
  let [result, done] = ["", 0];
  for (const { 0: name, index } of code.matchAll(NAME)) {
    const [other, end] = [names.get(name) ?? name, index + name.length];
    const opensEntry =
      language === "typescript" && /\{[^{}()[\]]*$/.test(code.slice(0, index)) && /[{,]\s*$/.test(code.slice(0, index));
    if (other === name || (opensEntry && code[end] === ":")) continue;
    const isShorthand = opensEntry && /^\s*[,}]/.test(code.slice(end));
    result += source.slice(done, index) + (isShorthand ? `${name}: ${other}` : other);
    done = end;
  }
  return result + source.slice(done);
}

/** Whether two cells differ only in what they call their variables. */
export function isSameCell(a: string, b: string, language: Language): boolean {
  const [first, second] = [a, b].map((source) => renamed(source, language, (_, place) => `_${place}`));
  return first === second;
}

/** Words that tell the file from its namesakes: its split if its path has one, or else its folder or its name. */
function wordsFor(path: string): string[] {
  const split = path.match(/(?<![a-z])(train|test|val(?:id(?:ation)?)?|dev|eval)(?![a-z])/gi)?.at(-1);
  const name = split ?? path.split("/").at(-2) ?? path.split(".")[0];
  return (name.toLowerCase().match(/[a-z][a-z\d]*/g) ?? []).slice(0, 2);
}

/** If `others` use any of the variables that the cell declares, all of them get a prefix from the file's path. */
export function withOwnVariables(source: string, others: readonly string[], language: Language, path: string): string {
  const taken = new Set(others.flatMap((other) => codeOf(other, language).match(/(?<![\w$.])[A-Za-z_]\w*/g) ?? []));
  const join = (words: readonly string[]): string =>
    language === "python"
      ? words.join("_")
      : words.map((word, at) => (at ? word[0].toUpperCase() + word.slice(1) : word)).join("");
  for (let copy = 0; ; copy++) {
    let clashes = false;
    const result = renamed(source, language, (name) => {
      const words = wordsFor(path).filter((word) => !name.toLowerCase().includes(word));
      const own = copy === 0 ? name : join([...words, name, ...(copy > 1 ? [String(copy)] : [])]);
      clashes ||= taken.has(own);
      return own;
    });
    if (!clashes) return result;
  }
}
