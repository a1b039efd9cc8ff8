import { createRequire } from "node:module";
import { dirname } from "node:path";
import type { CellResult, Session } from "@rowsplit/notebook";
import { preparePython, pyodideOptions } from "@rowsplit/notebook/python";
import { libraryOptions } from "@rowsplit/python/internal";
import { loadPyodide } from "pyodide";
import { cellsOf, runPass } from "./harness.ts";

/** Set `wanted` to press Stop during the runs that follow. */
export const stop = { wanted: false };

const indexURL = dirname(createRequire(import.meta.url).resolve("pyodide/package.json"));
export const pyodide = await loadPyodide({ ...pyodideOptions(), ...libraryOptions(), indexURL });

/** Every session of a test file shares one Python, so a new session ends the one before. */
export const createPythonSession: () => Session = await preparePython(pyodide, () => stop.wanted);

export function runPython(...sources: string[]): Promise<CellResult[]> {
  return runPass(createPythonSession(), cellsOf(sources));
}
