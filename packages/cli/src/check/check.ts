// `rowsplit check`: runs a script, and reads each of its finished datasets to the end.
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { currentDisk, escapeInvisible, setDisk } from "@rowsplit/core/internal";
import { spellInPython } from "@rowsplit/python/internal";
import { counted } from "../format.ts";
import { printable, type Terminal } from "../terminal.ts";
import { finishedDatasets } from "./finished.ts";
import { jsonPrinter, type Printer, textPrinter } from "./print.ts";
import { readToEnd } from "./read.ts";
import { realDisk } from "./real-disk.ts";
import { badLine, type DatasetReport, lineText, type Outcome, reportOf } from "./report.ts";
import { type MadeDataset, runScript, type Script } from "./script.ts";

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

function checkDataset(dataset: MadeDataset, all: readonly MadeDataset[], listener: Listener): DatasetReport {
  const label = dataset.name ?? lineText(dataset.file, dataset.line);
  listener.log(`Checking ${label}`);
  const result = readToEnd(
    dataset.stage,
    (bad) => listener.printer.bad(badLine(label, bad)),
    ({ read, bad }) => listener.progress(`${label}: read ${counted(read, "element")}, ${bad} bad`),
  );
  return reportOf(dataset, result, all);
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
