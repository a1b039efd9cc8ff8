import { wrap } from "comlink";
import type { ContentsService, Outline } from "./worker.ts";

/** Reads a file in a worker of its own, so that closing it stops the work and frees the values. */
export function openContents(file: File) {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const service = wrap<ContentsService>(worker);
  const outline = new Promise<Outline>((resolve) => {
    worker.onerror = () =>
      resolve({ problem: "The file reader did not load. Check the connection, and reload the page." });
    service.read(file).then(resolve, (error) => resolve({ problem: `The reader failed: ${error}` }));
  });
  return { outline, describe: service.describe, close: () => worker.terminate() };
}
