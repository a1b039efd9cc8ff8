import "./hide-import-scripts.ts";
import { isLibraryMissing, withLateLibraries } from "@rowsplit/notebook/late";
import { preparePython, pyodideOptions } from "@rowsplit/notebook/python";
import { expose } from "comlink";
import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import type { PythonFiles } from "./frame.ts";
import { libraryLoader } from "./load-library.ts";
import { StopTokens } from "./stop-tokens.ts";

/** Pyodide insists on URLs. Nothing is ever asked of this one. */
const NOWHERE = "https://pyodide.invalid/";

const tokens = new StopTokens();

async function boot({ wasm, standardLibrary }: PythonFiles) {
  const [{ fetch }, { instantiateStreaming }] = [self, WebAssembly];
  self.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(wasm, { headers: { "content-type": "application/wasm" } })
      : new Response(standardLibrary);
  try {
    return await new Promise<PyodideAPI>((resolve, reject) => {
      // Pyodide only logs a failure to instantiate or to enter its module, and then waits for ever.
      WebAssembly.instantiateStreaming = async (...args) => {
        try {
          return await instantiateStreaming(...args);
        } catch (error) {
          reject(error);
          throw error;
        }
      };
      addEventListener("unhandledrejection", ({ reason }) => reject(reason), { once: true });
      loadPyodide({
        ...pyodideOptions(),
        createPyodideModule,
        lockFileContents: JSON.stringify({ info, packages: {} }),
        indexURL: NOWHERE,
        packageBaseUrl: NOWHERE,
      }).then(resolve, reject);
    });
  } finally {
    self.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

async function serve(files: PythonFiles, [port, libraries]: readonly MessagePort[]): Promise<void> {
  try {
    const createSession = await preparePython(await boot(files), () => isLibraryMissing() || tokens.isStopWanted());
    const session = withLateLibraries(createSession(), libraryLoader(libraries));
    const stop = () => {
      tokens.spend();
      return session.stop();
    };
    expose({ ...session, stop }, port);
  } catch (error) {
    const reason = typeof WebAssembly === "undefined" ? new Error("this browser has WebAssembly turned off") : error;
    const fail = () => Promise.reject(reason);
    expose({ openFiles: fail, plan: fail }, port);
  }
}

addEventListener("message", ({ data, ports }) => (ports.length > 0 ? serve(data, ports) : tokens.add(data)));
