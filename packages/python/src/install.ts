import { HOME_FOLDER, setNestAdapter, withLanguage } from "@rowsplit/core/internal";
import { kernelCalls } from "./arrays/kernel-calls.ts";
import { Bridge } from "./bridge/bridge.ts";
import { pythonAdapter } from "./bridge/foreign.ts";
import { Parcels } from "./bridge/parcels.ts";
import { heapMeter } from "./heap-meter.ts";
import { type FileSystem, mountDisk } from "./records/mount.ts";
import { stackLimit } from "./stack-limit.ts";

/** The part of Pyodide that the binding uses. */
export interface Interpreter {
  readonly FS: FileSystem;
  registerJsModule(name: string, module: object): void;
  runPython(source: string): unknown;
}

export interface Binding {
  /**
   * Calls the Python function `module:name`. Arguments and result cross as an op's do; return `shown(value)` to get
   * a value as it is drawn. What core threw inside comes out as the same object, and any other exception as a
   * `PythonError` or a `PythonExit`.
   */
  call(target: string, ...args: unknown[]): unknown;
  /** How many JavaScript objects Python holds. */
  readonly liveHandles: number;
  /** The bytes that Python's own objects take. It visits every one of them. */
  heapBytes(): number;
}

const START = `
import os, sys
os.environ["HOME"] = "${HOME_FOLDER}"
sys.dont_write_bytecode = True
# Our modules are bytecode in the standard library's archive, or else sources in a folder.
sys.path.insert(0, "/lib/rowsplit" if os.path.isdir("/lib/rowsplit") else "/lib/python%d%d.zip/rowsplit" % sys.version_info[:2])
__import__("_rowsplit.bridge.calls").bridge.calls.serve`;

type NodeProcess = { getBuiltinModule?(name: "node:v8"): { setFlagsFromString(flags: string): void } };

/**
 * Node 20 aborts when a function that inlined a call into Pyodide is deoptimised during that call, as can happen
 * whenever Python calls back into core. Browsers have a later V8.
 */
function avoidInlinedWasmCalls(): void {
  const { process } = globalThis as { process?: NodeProcess };
  process?.getBuiltinModule?.("node:v8").setFlagsFromString("--no-turbo-inline-js-wasm-calls");
}

/** Lets an interpreter that has [our modules](./library.ts) `import tensorflow`. Its files are those of core's disk in use. */
export function install(pyodide: Interpreter): Binding {
  avoidInlinedWasmCalls();
  const module = Reflect.get(pyodide, "_module");
  const bridge = new Bridge(new Parcels(module));
  pyodide.registerJsModule("_rowsplit_host", {
    answer: bridge.answer,
    fetch: bridge.fetch,
    limitStack: stackLimit(module),
    ...kernelCalls(module),
  });
  bridge.serve = pyodide.runPython(START) as Bridge["serve"];
  mountDisk(pyodide.FS);
  setNestAdapter(pythonAdapter);
  return {
    call: (target, ...args) => withLanguage("python", () => bridge.call(target, args)),
    heapBytes: heapMeter(module),
    get liveHandles() {
      return bridge.liveHandles;
    },
  };
}
