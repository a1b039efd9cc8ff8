// Runs the user's script in Rowsplit's Python, on the disk in use.
import { delimiter, dirname, resolve } from "node:path";
import type { data } from "@rowsplit/core";
import { type Stage, setPullHook } from "@rowsplit/core/internal";
import { InfiniteDatasetGuard } from "@rowsplit/notebook/infinite-dataset";
import { install, libraryOptions } from "@rowsplit/python/internal";
import { loadPyodide } from "pyodide";
import { diskPath } from "./real-disk.ts";

export interface Script {
  readonly path: string;
  readonly args: readonly string[];
  readonly workingFolder: string;
}

export interface SourceLine {
  readonly file: string;
  readonly line: number;
}

/** A dataset that the script made, with the variable that held it last, if one did. */
export interface MadeDataset extends SourceLine {
  readonly stage: Stage;
  readonly name: string | null;
}

export interface ScriptFailure {
  readonly name: string;
  readonly message: string;
  readonly file: string | null;
  readonly line: number | null;
}

interface Ending {
  readonly made: [dataset: data.Dataset, name: string | null, file: string, line: number][];
  readonly failure: ScriptFailure | null;
}

export async function runScript(
  { path, args, workingFolder }: Script,
  print: (line: string) => void,
): Promise<{ made: MadeDataset[]; failure: ScriptFailure | null }> {
  const streams = { stdin: () => null, stdout: print, stderr: print };
  const python = install(await loadPyodide({ ...libraryOptions(), ...streams, jsglobals: Object.create(null) }));
  const file = resolve(workingFolder, path);
  const modules = [dirname(file), ...(process.env.PYTHONPATH?.split(delimiter) ?? [])];
  const folders = modules.map((folder) => diskPath(resolve(workingFolder, folder)));
  // A training loop over an endless dataset would never come to the check.
  const outer = setPullHook(new InfiniteDatasetGuard(python).hook);
  try {
    const run = "_rowsplit.runtime.script:run";
    const { made, failure } = python.call(run, diskPath(file), [path, ...args], { ...process.env }, folders) as Ending;
    // The others were the arguments of traced functions.
    const real = made.filter(([{ placeholder }]) => placeholder === null);
    return { made: real.map(([{ stage }, name, file, line]) => ({ stage, name, file, line })), failure };
  } finally {
    setPullHook(outer);
  }
}
