// `rowsplit check`: runs a script, and reads each of its finished datasets to the end.
import { statSync } from "node:fs";
import { posix, resolve } from "node:path";
import {
  type BadElement,
  type CheckProgress,
  currentDisk,
  escapeInvisible,
  isGap,
  setDisk,
  stagesOf,
  startCheck,
  withLanguage,
} from "@rowsplit/core/internal";
import { spellInPython } from "@rowsplit/python/internal";
import { counted } from "../format.ts";
import { printable, type Terminal } from "../terminal.ts";
import { finishedDatasets } from "./finished.ts";
import { realDisk } from "./real-disk.ts";
import { type BadLine, type DatasetReport, jsonPrinter, type Outcome, type Printer, textPrinter } from "./report.ts";
import { type MadeDataset, runScript, type Script } from "./script.ts";

const SLICE_MILLISECONDS = 200;

interface Listener {
  readonly printer: Printer;
  /** A line beside the report, such as one that the script printed. */
  log(line: string): void;
  progress(text: string): void;
}

function listenerFor(terminal: Terminal, json: boolean): Listener {
  const printing = (write: Terminal["out"]) => (lines: readonly string[]) => {
    terminal.status("");
    write(printable(lines));
  };
  const [out, err] = [printing(terminal.out), printing(terminal.err)];
  return {
    printer: json ? jsonPrinter(out) : textPrinter(out, err),
    log: (line) => err([line.replaceAll("\t", "    ")]),
    progress: (text) => terminal.status(escapeInvisible(text)),
  };
}

const lineText = (file: string, line: number | null): string =>
  `${posix.relative(currentDisk().workingFolder, file)}${line === null ? "" : `:${line}`}`;

function badLine(
  dataset: string,
  { places, isGroup, stageName, element, row, code, message, ignored }: BadElement,
): BadLine {
  const { file = null, record = null } = (isGroup ? undefined : places[0]) ?? {};
  const stage = spellInPython(stageName);
  return {
    dataset,
    file,
    record,
    element,
    row: row ?? null,
    places,
    isGroup,
    stage,
    code,
    message: spellInPython(message),
    ignored,
  };
}

function readToEnd(
  label: string,
  { stage }: MadeDataset,
  onBad: (bad: BadElement) => void,
  listener: Listener,
): CheckProgress {
  const advance = startCheck(stage, { onBad });
  for (;;) {
    const deadline = Date.now() + SLICE_MILLISECONDS;
    const progress = withLanguage("python", () => advance({ due: () => Date.now() > deadline }));
    if (progress.status !== "paused") return progress;
    listener.progress(`${label}: read ${counted(progress.read, "element")}, ${progress.bad} bad`);
  }
}

/** Why some of it is not checked, unless a bad element explains that. */
function problemIn({ status, extent, errors, bad }: CheckProgress): string | null {
  const gap = errors.find(isGap);
  if (gap) return spellInPython(gap.message);
  if (status === "stuck") return "A function of the pipeline reads a dataset that is too long.";
  return extent === "halted" && bad === 0 ? "It fails without end, and `ignore_errors` hides that." : null;
}

function checkDataset(dataset: MadeDataset, all: readonly MadeDataset[], listener: Listener): DatasetReport {
  const source = lineText(dataset.file, dataset.line);
  const label = dataset.name ?? source;
  const stages = stagesOf(dataset.stage);
  const sourceOf = (at: number): string | null => {
    const made = all.find(({ stage }) => stage === stages[at]?.stage);
    return made ? lineText(made.file, made.line) : null;
  };
  const found = { bad: 0, ignored: 0 };
  function onBad(bad: BadElement): void {
    found[bad.ignored ? "ignored" : "bad"]++;
    listener.printer.bad(badLine(label, bad));
  }
  listener.log(`Checking ${label}`);
  try {
    const progress = readToEnd(label, dataset, onBad, listener);
    const { status, extent, read, bad, ignored, tallies } = progress;
    return {
      name: dataset.name,
      source,
      extent: status === "stuck" ? "halted" : extent,
      read,
      made: tallies[tallies.length - 1].made,
      bad,
      ignored,
      causes: progress.causes
        .filter((_, at) => !isGap(progress.errors[at]))
        .map(({ stage, stageName, name, code, count, ignored, problem, fix }) => {
          return {
            stage: spellInPython(stageName),
            source: sourceOf(stage),
            name,
            code,
            count,
            ignored,
            message: spellInPython(problem),
            fix: spellInPython(fix),
          };
        }),
      findings: progress.findings.map(({ code, stage, title, message, advice, partial }) => {
        const [spelledTitle, text] = [title, [message, advice, partial ?? ""].join(" ").trim()].map(spellInPython);
        return { code, source: sourceOf(stage), title: spelledTitle, message: text };
      }),
      problem: problemIn(progress),
    };
  } catch (thrown) {
    // Such as a generator that needs a library which was set aside. That is no `Error`, but has a message.
    const problem = String(Object(thrown).message ?? thrown);
    return {
      name: dataset.name,
      source,
      extent: "halted",
      read: 0,
      made: 0,
      ...found,
      causes: [],
      findings: [],
      problem,
    };
  }
}

function refusalOf({ path, workingFolder }: Script): string | undefined {
  if (path.endsWith(".ipynb")) return `${path} is a notebook. Export it first: jupyter nbconvert --to script`;
  const stats = statSync(resolve(workingFolder, path), { throwIfNoEntry: false });
  return stats?.isFile() ? undefined : `There is no file named ${path}.`;
}

async function outcomeOf(script: Script, listener: Listener): Promise<Outcome> {
  const refusal = refusalOf(script);
  if (refusal) return { datasets: [], notes: [], problem: refusal };
  const { made, failure } = await runScript(script, listener.log);
  const datasets = finishedDatasets(made).map((dataset) => checkDataset(dataset, made, listener));
  const where = failure?.file ? ` at ${lineText(failure.file, failure.line)}` : "";
  const problem = failure
    ? `The script stopped${where}, and any dataset that it makes later is not checked. ${failure.name}: ${failure.message}`
    : datasets.length === 0
      ? `${script.path} made no dataset. If a function builds the pipeline, call it.`
      : null;
  return { datasets, notes: currentDisk().notes.texts.map(spellInPython), problem };
}

/** Gives the exit status: 1 for a bad element, or else 2 if something could not be checked. */
export async function check(script: Script, json: boolean, terminal: Terminal): Promise<number> {
  const listener = listenerFor(terminal, json);
  const outer = setDisk(realDisk(script.workingFolder));
  try {
    const outcome = await outcomeOf(script, listener).catch(
      // Left uncaught, it would exit with the status of a bad element.
      (error: Error): Outcome => ({ datasets: [], notes: [], problem: `The check itself failed. ${error}` }),
    );
    listener.printer.end(outcome);
    if (outcome.datasets.some(({ bad }) => bad > 0)) return 1;
    return outcome.problem || outcome.datasets.some(({ problem }) => problem) ? 2 : 0;
  } finally {
    setDisk(outer);
  }
}
