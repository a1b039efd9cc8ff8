// Tests of all the code that a reader is shown. Each language runs them from its own file, as it has its own worker.
import { readdirSync, readFileSync } from "node:fs";
import { type CellResult, type Language, type Notebook, readNotebookFile, titleOf } from "@rowsplit/notebook";
import { expect, test } from "vitest";
import { lessonFragment } from "../state/lesson-link.ts";
import { FINDINGS } from "./gallery/entries/findings.ts";
import { ERRORS } from "./gallery/entries.ts";
import { messageOf } from "./gallery/messages.ts";
import { galleryNotebook } from "./gallery/notebook.ts";
import { FIRST_SCREEN, LESSONS, lessonPath } from "./lessons.ts";
import { STARTER } from "./starter.ts";

const ROOT = new URL("../../../", import.meta.url);
export const read = (path: string) => readFileSync(new URL(path, ROOT), "utf8");
export const list = (folder: string) =>
  readdirSync(new URL(folder, ROOT), { recursive: true }).map((name) => folder + name);

type Run = (...sources: string[]) => Promise<CellResult[]>;

function notebookIn(text: string): Notebook {
  const { notebook, problem } = readNotebookFile(text);
  if (!notebook || problem) throw new Error(problem);
  return notebook;
}

const codeOf = ({ cells }: Notebook) => cells.filter(({ kind }) => kind === "code").map(({ source }) => source);

export function faultOf({ failure }: CellResult): string | undefined {
  return failure && `${failure.kind} ${failure.view.name}: ${failure.view.message}`;
}

function findingsIn({ outputs }: CellResult): string[] {
  const findings = outputs.flatMap(({ view }) => (view.kind === "dataset" && view.findings) || []);
  return [...new Set(findings.map(({ code }) => code))];
}

/** A cell must fail, or have a finding, if it says that it does, and otherwise must not. */
async function runAsWritten(run: Run, sources: string[]): Promise<CellResult[]> {
  const results = await run(...sources);
  for (const [at, source] of sources.entries()) {
    if (source.includes("Fails on purpose")) expect(faultOf(results[at]), source).toMatch(/^thrown/);
    else expect(faultOf(results[at]), source).toBeUndefined();
    expect(findingsIn(results[at]).length > 0, source).toBe(source.includes("Wrong on purpose"));
  }
  return results;
}

/** The solution takes the place of as many paragraphs as it has, at the top of the exercise. */
function withSolution(exercise: string, text: string): string {
  const solution = /^```\w+ solution\n(.*?)\n```$/ms.exec(text)?.[1] ?? "";
  return [solution, ...exercise.split("\n\n").slice(solution.split("\n\n").length)].join("\n\n");
}

export const verdictOf = (results: CellResult[]) => results.at(-1)?.outputs.at(-1)?.view;

export function testShownCode(language: Language, run: Run): void {
  test.each(LESSONS)("the lesson $id runs, and its solution solves its exercise", async (lesson) => {
    const text = read(`public/${lessonPath(lesson.id, language)}`);
    const notebook = notebookIn(text);
    expect([notebook.language, titleOf(notebook.cells)]).toEqual([language, lesson.title]);
    const next = LESSONS[LESSONS.indexOf(lesson) + 1];
    if (next) expect(text).toContain(`[${next.title}](${lessonFragment({ kind: "lesson", id: next.id, language })})`);

    const sources = codeOf(notebook);
    const asGiven = await runAsWritten(run, sources);
    for (const [at, { outputs, failure, files }] of asGiven.entries()) {
      expect(failure ?? files ?? outputs.find(({ view }) => view.kind !== "value"), sources[at]).toBeDefined();
    }
    expect(verdictOf(asGiven)).toMatchObject({ kind: "check", solved: false });
    const solved = await runAsWritten(run, sources.with(-1, withSolution(sources[sources.length - 1], text)));
    expect(verdictOf(solved)).toMatchObject({ kind: "check", solved: true });
  });

  test("the first screen opens with a ragged tensor", async () => {
    const notebook = language === "python" ? notebookIn(read(`public/${lessonPath(FIRST_SCREEN, language)}`)) : STARTER;
    const [first] = await runAsWritten(run, codeOf(notebook));
    expect(first.outputs.map(({ view }) => view.kind)).toEqual(["ragged"]);
  });

  test.each(ERRORS)("the gallery's $id fails as TensorFlow does, and its fix runs", async (entry) => {
    const [broken, fixed] = await run(...codeOf(galleryNotebook(entry.id, language) as Notebook));
    // TensorFlow's symbolic tensors have no such method, and ours have one that refuses.
    const name =
      entry.id === "numpy-inside-map" && language === "typescript" ? "TypeError" : messageOf(entry).split(":")[0];
    expect(broken.failure?.view.name, faultOf(broken)).toBe(name);
    expect(broken.failure?.view.fix).toBeDefined();
    expect(faultOf(fixed)).toBeUndefined();
    expect(fixed.outputs.length).toBeGreaterThan(0);
  });

  test.each(FINDINGS)("the gallery's $id has that finding and no error, and its fix has neither", async ({ id }) => {
    const results = await run(...codeOf(galleryNotebook(id, language) as Notebook));
    expect(results.map(faultOf)).toEqual([undefined, undefined]);
    expect(results.map(findingsIn)).toEqual([[id], []]);
  });

  // A page is read as a notebook file is: a fence with a second word, such as `ts fragment`, is not run.
  const pages = ["README.md", ...list("docs/").filter((path) => path.endsWith(".md"))].flatMap((path) => {
    const sources = codeOf(notebookIn(`---\nrowsplit: 1\nlanguage: ${language}\n---\n${read(path)}`));
    // In a cell, the installed package goes by core's name.
    return sources.length === 0
      ? []
      : { path, sources: sources.map((code) => code.replace('from "rowsplit"', 'from "@rowsplit/core"')) };
  });
  test.each(pages)("the examples in $path run", async ({ sources }) => {
    await runAsWritten(run, sources);
  });
}
