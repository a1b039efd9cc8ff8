// What a pasted text is: code, a traceback, or a question that has both.
import { type Language, MAX_LINK_CELLS, maskedPython, type NotebookCell, readScript } from "@rowsplit/notebook";
import { languageOf } from "./language-of.ts";

export interface Paste {
  /** That of its code. Undefined if it has none. */
  language?: Language | "either";
  /** All of the text. What is not code is in text cells. */
  cells: NotebookCell[];
  /** Python's or TensorFlow's report of an error. */
  traceback?: string;
}

/** The first line of a traceback, or of what is left of one. It is tried with strings and comments masked. */
const TRACEBACK = new RegExp(
  [
    String.raw`^(-{20,}\n)?.{0,200}\(most recent call last\)`,
    String.raw`^[ \t]*(File "+, line \d|Cell In ?\[\d+\], line \d|<ipython-input-|-{1,6}> ?\d+ )`,
    String.raw`^([\w.]{0,200}\.)?([A-Z]\w{0,80})?(Error|Exception)( \(see above for traceback\))?: `,
    // A line of TensorFlow's own log.
    String.raw`^(\d{4}-[\d :.-]{1,40} [IWEF]|[IWEF]\d{4} [\d :.]{1,60}) \S{1,200}\.cc:\d+\].{0,300}?(OP_REQUIRES|with status)`,
  ].join("|"),
  "m",
);
const JAVASCRIPT_FRAME = /^[ \t]+at .{0,300}:\d+:\d+\)?$/m;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours start with this character.
const COLOURS = /\x1b\[[\d;]*m/g;
const FENCE = /^```(.*)\n?/m;
/** A log has lines that read as calls, but none that imports, defines or assigns. */
const PROGRAM = /^(import |from \S+ import |def |for .+:$|\w+(, \w+)* = |tf\.)/m;

const trimmed = (text: string) => text.replace(/^([ \t]*\n)+/, "").trimEnd();

/** A text cell that shows `text` as it is. */
export function verbatim(text: string): NotebookCell {
  const longest = (text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 2);
  const fence = "`".repeat(longest + 1);
  return { kind: "markdown", source: `${fence}text\n${trimmed(text)}\n${fence}` };
}

/** Python is cut at its `# %%` lines, as a dropped script is, unless that makes more cells than a notebook holds. */
export function codeCells(text: string, language: Paste["language"]): NotebookCell[] {
  const cells = language === "python" ? readScript(text).cells : [];
  return cells.length > 0 && cells.length <= MAX_LINK_CELLS ? cells : [{ kind: "code", source: trimmed(text) }];
}

function readPlain(text: string, declared: string): Paste {
  // Python's cells read a session with prompts, and leave out its answers.
  const isSession = /^[ \t]*>>> /m.test(text);
  const start = isSession || JAVASCRIPT_FRAME.test(text) ? -1 : maskedPython(text).search(TRACEBACK);
  const above = start === -1 ? text : text.slice(0, start);
  const language = start === -1 || PROGRAM.test(above) ? languageOf(above, declared) : undefined;
  const code = language ? codeCells(above, language) : [];
  if (start === -1) return { language, cells: language ? code : [verbatim(text)] };
  // What a TypeScript cell throws has the same class names.
  if (language === "typescript") return { language, cells: [...code, verbatim(text.slice(start))] };
  const traceback = language ? text.slice(start) : text;
  return { language: language && "python", cells: [...code, verbatim(traceback)], traceback };
}

/** Markdown with fences, as an issue or an answer has. */
function readMarkdown(text: string, declared: string): Paste {
  // Prose, the opening fence's language, code, and the rest of the closing fence's line, over and over.
  const parts = text.split(FENCE).flatMap((part, at, all): Paste[] => {
    if (!part.trim() || at % 4 === 1) return [];
    if (at % 4 !== 2) return [{ cells: [{ kind: "markdown", source: trimmed(part) }] }];
    const block = readPlain(part, declared);
    const name = all[at - 1].trim();
    if (block.traceback || name === "") return [block];
    const language = /^py/i.test(name) ? "python" : /^(ts|js|typescript|javascript)$/i.test(name) && "typescript";
    return [language ? { language, cells: codeCells(part, language) } : { cells: [verbatim(part)] }];
  });
  const languages = parts.map(({ language }) => language);
  return {
    language: (["python", "typescript", "either"] as const).find((language) => languages.includes(language)),
    cells: parts.flatMap(({ cells }) => cells),
    traceback: parts.findLast(({ traceback }) => traceback)?.traceback,
  };
}

const HEADER = /^(?<!(?:exception occurred|following exception):\s{1,99})(\w+ +)?Traceback \(most recent call last\)/gm;

/** A log may tell of several errors, of which the last is meant. One that was raised from another keeps that one. */
export function lastError(traceback: string): string {
  return traceback.slice([...traceback.matchAll(HEADER)].at(-1)?.index);
}

/** `declared` is the TypeScript that it is pasted among. */
export function readPaste(pasted: string, declared = ""): Paste {
  const text = pasted.replace(/\r\n?/g, "\n").replace(COLOURS, "");
  const fences = maskedPython(text).match(/^```/gm)?.length ?? 0;
  // A docstring may hold a fence too.
  return fences > 0 && fences <= MAX_LINK_CELLS / 2 ? readMarkdown(text, declared) : readPlain(text, declared);
}
