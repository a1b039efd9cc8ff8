import { setLanguage, WORKING_FOLDER } from "@rowsplit/core/internal";
import { setViewLanguage } from "@rowsplit/pictures/describe";
import { type Interpreter, install } from "@rowsplit/python/internal";
import { sessionOver } from "../session/engine-session.ts";
import type { Session } from "../session/protocol.ts";
import { CELL_FUNCTIONS, type PythonCells } from "./cells.ts";
import { PythonEngine } from "./engine.ts";
import { StopSignal } from "./stop-signal.ts";

/** The part of Pyodide that cells use. */
export interface Pyodide extends Interpreter {
  setInterruptBuffer(buffer: never): void;
}

/** What to load Pyodide with: no way to JavaScript's globals, no input, and the same hashes in every run. */
export function pyodideOptions() {
  return { jsglobals: Object.create(null), stdin: () => null, env: { PYTHONHASHSEED: "0" } };
}

/** Loads what nearly every notebook uses, so that no keystroke has to wait for it. */
const WARM_UP = "print(tf.reduce_sum(tf.ragged.constant([[1], []]) + 1), tf.data.Dataset.range(1))\ntf.constant([1])";

/**
 * Gives the way to start a session that runs Python. Sessions of one Pyodide take turns: a new one ends the one before.
 * `isStopWanted` is asked now and then while a cell runs, which never pauses to hear of `stop`.
 */
export async function preparePython(pyodide: Pyodide, isStopWanted = () => false): Promise<() => Session> {
  setViewLanguage("python");
  setLanguage("python");
  const signal = new StopSignal(isStopWanted);
  const engine = new PythonEngine(install(pyodide), signal, (host) => {
    pyodide.registerJsModule("_rowsplit_cells", host);
    const load = (name: string) => pyodide.runPython(`__import__("_rowsplit.cells.notebook").cells.notebook.${name}`);
    return Object.fromEntries(CELL_FUNCTIONS.map((name) => [name, load(name)])) as unknown as PythonCells;
  });
  const userFiles = (name: string) =>
    pyodide.runPython(`__import__("_rowsplit.cells.user_files").cells.user_files.${name}`) as (path?: string) => void;
  userFiles("install")();
  const setScript = userFiles("set_script");
  pyodide.setInterruptBuffer(signal as never);
  const warming = sessionOver(engine);
  await warming.plan([{ id: "", source: WARM_UP }]);
  await warming.next();
  return () => {
    const session = sessionOver(engine);
    return {
      ...session,
      async openFiles(files, options) {
        await session.openFiles(files, options);
        setScript(options?.home?.endsWith(".py") ? `${WORKING_FOLDER}/${options.home}` : undefined);
      },
      plan: (...args) => session.plan(...args).finally(() => checkAlive(pyodide)),
      next: (knownRevision) => session.next(knownRevision).finally(() => checkAlive(pyodide)),
    };
  };
}

/** After a fatal error, such as an overflow of JavaScript's stack, nothing that Python says can be trusted. */
function checkAlive(pyodide: Pyodide): void {
  try {
    // Pyodide then makes every one of its members throw.
    void pyodide.runPython;
  } catch {
    throw new Error("Python crashed, most likely on calls or data nested too deeply. The next run starts it anew.");
  }
}
