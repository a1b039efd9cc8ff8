// Generated cells: the code that reads a file, and the variable that it is given to.
import type { OpenedFile } from "./format.ts";
import { type SourceLanguage, SYNTAX, type Syntax } from "./syntax.ts";

export interface Code {
  /** Python's modules, besides TensorFlow. */
  readonly imports?: readonly string[];
  readonly comments?: readonly string[];
  /** Python's statements, which go into a function so that their variables neither are drawn nor replace the user's. */
  readonly before?: readonly string[];
  readonly value: string;
}

export type CellCode = Readonly<Record<SourceLanguage, Code>>;

export function inBothLanguages(write: (syntax: Syntax) => Code): CellCode {
  return { typescript: write(SYNTAX.typescript), python: write(SYNTAX.python) };
}

/** For what only Python's own modules read. */
export function withReadTensors({ path }: OpenedFile, python: Code, reader = "readTensors"): CellCode {
  return { typescript: { value: `tf.io.${reader}(${SYNTAX.typescript.string(path)})` }, python };
}

const KEYWORDS = `and arguments as assert async await break case catch class const continue debugger def default del delete
  do elif else enum eval except export extends false finally for from function global if implements import in instanceof
  interface is lambda let new nonlocal not null or package pass private protected public raise return static super switch
  this throw true try typeof undefined var void while with yield`;
/** Built-ins and modules that files are often named after. */
const GLOBALS = `tf np os io re csv json gzip zlib all any bool bytes console dict filter float format id input int isinstance
  len list map max min next object open print range set str sum time tuple type zip`;
const RESERVED = new Set(`${KEYWORDS} ${GLOBALS}`.split(/\s+/));

/** "data/Train Set.csv.gz" gives `train_set`, or in TypeScript `trainSet`. */
export function variableFor(path: string, language: SourceLanguage): string {
  const stem = path.replace(/^.*\//s, "").replace(/\..*/s, "");
  const plain = stem.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const words: string[] = plain.match(/[a-z\d]+/g)?.slice(0, 4) ?? [];
  if (!/^[a-z]/.test(words[0] ?? "")) words.unshift("data");
  if (RESERVED.has(words.join("_"))) words.push("data");
  if (language === "python") return words.join("_");
  return words.map((word, at) => (at === 0 ? word : word[0].toUpperCase() + word.slice(1))).join("");
}

/** A cell that reads the file at `path`, and ends with its contents. */
export function cellSource(code: CellCode, path: string, language: SourceLanguage): string {
  const [syntax, { imports = [], comments = [], before = [], value }] = [SYNTAX[language], code[language]];
  const variable = variableFor(path, language);
  const body = [...before, `return ${value}`].join("\n").replace(/^(?=[^\n])/gm, "    ");
  return [
    ...syntax.imports(imports),
    ...comments.map((comment) => `${syntax.comment} ${comment}`),
    ...(before.length > 0 ? [`def read_${variable}():`, body, ""] : []),
    syntax.assign(variable, before.length > 0 ? `read_${variable}()` : value),
    syntax.show(variable),
  ].join("\n");
}
