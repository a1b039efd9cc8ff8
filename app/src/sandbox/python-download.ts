import * as standardLibrary from "virtual:python-library";
import * as wasm from "pyodide/pyodide.asm.wasm?download";
import { create } from "zustand";
import { download } from "./download.ts";
import type { WorkerParts } from "./frame.ts";
import * as worker from "./python-worker.ts?download";

const FILES = [worker, wasm, standardLibrary];
export const PYTHON_BYTES = worker.size + wasm.size + standardLibrary.size;

/** How many of `PYTHON_BYTES` have come. */
export const useDownloaded = create(() => 0);

/** Rejects with the reason, as a clause. */
export async function downloadPython(): Promise<WorkerParts> {
  const count = (more: number) => useDownloaded.setState((bytes) => bytes + more);
  const [source, wasm, standardLibrary] = await Promise.all(FILES.map((file) => download(file, count)));
  return { source, python: { wasm, standardLibrary } };
}
