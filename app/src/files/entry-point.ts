// Which of the files that came together is the user's notebook or script.
import { importsOf } from "./mentions.ts";
import { baseName, byName } from "./tree.ts";

export interface Program {
  readonly name: string;
  /** The start of its text. A notebook's is JSON. */
  readonly text: string;
}

export const isNotebookName = (name: string): boolean => /\.(ipynb|rowsplit( ?\(\d+\))?\.md)$/i.test(name);
export const isScriptName = (name: string): boolean => /\.py$/i.test(name);
export const moduleName = (path: string): string => baseName(path).replace(/\.py$/i, "");

/** The modules that a script or a notebook imports. */
export const importsIn = ({ name, text }: Program): Set<string> =>
  importsOf(isScriptName(name) ? text : text.replaceAll("\\n", "\n").replace(/^\s*"|"source": ?\[?"/gm, ""));

/** A line at the top level that does something: a call, a loop or a condition, or building a dataset. */
const ACTION = /^(?:(?:for|with|while|if)\b|(?!def |class )[\w.]+\(|\w[\w, ]*=.*(?:Dataset|_dataset))/m;
const NO_ENTRY = /^(__init__|setup|conftest|test_.*|.*_test)$/;

/** The likeliest first: a notebook, one that builds a dataset, and one near the top. Modules are left out. */
export function entryPoints(programs: readonly Program[]): string[] {
  const imported = new Set(
    programs.flatMap((program) => [...importsIn(program)].filter((name) => name !== moduleName(program.name))),
  );
  const runs = ({ name, text }: Program) =>
    !isScriptName(name) || (ACTION.test(text) && !imported.has(moduleName(name)) && !NO_ENTRY.test(moduleName(name)));
  const rank = ({ name, text }: Program) =>
    [isScriptName(name), !/tf\.data|_dataset/.test(text), !/tensorflow|keras/.test(text), name.split("/").length]
      .map(Number)
      .join(" ");
  return byName(programs.filter(runs), (program) => `${rank(program)} ${program.name}`).map(({ name }) => name);
}
