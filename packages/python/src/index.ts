import { Disk, withDisk } from "@rowsplit/core/internal";
import { loadPyodide } from "pyodide";
import { install } from "./install.ts";
import { libraryOptions } from "./library.ts";
import { type Python, sessionOf } from "./session.ts";

export type { Python, RunResult } from "./session.ts";

/**
 * Starts CPython, in which `import tensorflow as tf` gives Rowsplit's core.
 * @example
 * const python = await startPython();
 * const { value } = await python.run("import tensorflow as tf; tf.ragged.range([2, 3])");
 */
export async function startPython(): Promise<Python> {
  const [binding, disk] = [install(await loadPyodide(libraryOptions())), new Disk()];
  return sessionOf((...args) => withDisk(disk, () => binding.call(...args)));
}
