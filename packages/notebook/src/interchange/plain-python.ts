// A cell may hold what was pasted from a prompt or from Jupyter. Python itself reads neither.
import { folderOf } from "../syntax/magics.ts";
import { pythonLines } from "../syntax/tokens.ts";
import { commented } from "./script.ts";

const PROMPT = /^[ \t]*>>>(?: |$)/;
const CONTINUATION = /^[ \t]*\.\.\.(?: |$)/;
const TARGET = String.raw`[\w([][^=#%!]*=\s*`;
const QUESTION = String.raw`(?:\?\??[\w.*]+|[\w.*]+\?\??)\s*(?:#.*)?$`;
const MAGIC = new RegExp(String.raw`^([ \t]*)((?:${TARGET})?(?:%{1,2}[A-Za-z]|!).*|${QUESTION})`);
/** `%timeit` does not give its statement's value, so there is none to assign. */
const TIMED = new RegExp(String.raw`^(?:(${TARGET})%time|%time(?:it)?)\s+(?:-\w\s*\d*\s+)*(?=\S)`);
const WRITE_FILE = /^\s*%%(?:writefile|file)[ \t]+(?:(-a|--append)[ \t]+)?(\S(?:.*\S)?)[ \t]*(?:\n([\s\S]*))?$/;

/** The code after the prompts. What the prompt answered becomes comments. */
function withoutPrompts(source: string): string {
  const lines = pythonLines(source);
  const first = lines.findIndex(({ text, inside }) => inside === null && PROMPT.test(text));
  if (first === -1) return source;
  let inExample = false;
  const plain = lines.map(({ text }, at) => {
    if (at < first) return text;
    const prompt = PROMPT.exec(text) ?? (inExample ? CONTINUATION.exec(text) : null);
    inExample = prompt !== null;
    if (prompt) return text.slice(prompt[0].length);
    return /^\s*(#|$)/.test(text) ? text.trim() : commented(text.trim());
  });
  return plain.join("\n");
}

/** `%cd`, which goes on if the folder is not there. */
function folderChange(magic: string): string | undefined {
  const path = folderOf(magic);
  if (path === "") return undefined;
  const literal = `${/\{\w+\}/.test(path) ? "f" : ""}${JSON.stringify(path)}`;
  return `with __import__("contextlib").suppress(OSError): __import__("os").chdir(__import__("os").path.expanduser(${literal}))`;
}

/** Other magics, questions and shell lines never touch the user's own disk here, so they must not start to elsewhere. */
function withoutMagics(source: string): string {
  let goesOn = false;
  const plain = pythonLines(source).map(({ text, code, inside }) => {
    if (goesOn) {
      goesOn = text.endsWith("\\");
      return commented(text);
    }
    const [, indent, magic] = (inside === null && MAGIC.test(code) && MAGIC.exec(text)) || [];
    if (magic === undefined) return text;
    const statement = TIMED.test(magic) ? magic.replace(TIMED, "$1") : folderChange(magic);
    goesOn = statement === undefined && text.endsWith("\\");
    return `${indent}${statement ?? (indent ? `pass  # ${magic}` : `# ${magic}`)}`;
  });
  return plain.join("\n");
}

/** For a cell that is indented as a whole. */
function dedented(source: string): string {
  const lines = pythonLines(source);
  const margin = /^[ \t]*/.exec(lines.find(({ code }) => code.trim() !== "")?.text ?? "")?.[0] ?? "";
  const cut = ({ text, inside }: (typeof lines)[number]) => inside !== "string" && text.startsWith(margin);
  return lines.map((line) => (cut(line) ? line.text.slice(margin.length) : line.text)).join("\n");
}

/** The header of a cell that holds no Python to run, such as `%%bash`. */
export function foreignHeader(source: string): string | undefined {
  return /^\s*(%%(?!(?:time|timeit|capture)\b)[A-Za-z]\w{0,40})/.exec(source)?.[1];
}

/** What a `%%writefile` cell does, as Python. */
export function fileWriting(source: string): string | undefined {
  const [, appends, path, body] = WRITE_FILE.exec(source) ?? [];
  if (path === undefined) return undefined;
  const [name, text] = [path.replace(/^["']+|["']+$/g, ""), `${(body ?? "").replace(/\n$/, "")}\n`];
  const lines = text.split(/(?<=\n)/).map((line) => `        ${JSON.stringify(line)}\n`);
  const opening = `open(${JSON.stringify(name)}, "${appends ? "a" : "w"}", encoding="utf-8")`;
  return `with ${opening} as _file:\n    _file.write(\n${lines.join("")}    )`;
}

export function plainPython(source: string): string {
  return withoutMagics(dedented(withoutPrompts(source)));
}
