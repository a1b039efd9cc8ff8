// The page's end of late loading. See the notebook's session/late.ts.
import { type Download, download } from "./download.ts";

export interface LibraryAnswer {
  source?: string;
  problem?: string;
}

const FILES = import.meta.glob<Download>("../../../packages/*/src/**/*.late.ts", { query: "?download", eager: true });
const LIBRARIES = new Map(Object.entries(FILES).map(([path, file]) => [path.replace(/^.*\/|\.late\.ts$/g, ""), file]));

/** A cell might get hold of the other end, so it can ask only for these files, and for each only once. */
export function serveLibraries(port: MessagePort): void {
  const unsent = new Map(LIBRARIES);
  port.onmessage = async ({ data: name }) => {
    const file = unsent.get(name);
    if (!file) return;
    unsent.delete(name);
    const answer: LibraryAnswer = await download(file)
      .then(async (blob) => ({ source: await blob.text() }))
      .catch((error: Error) => ({ problem: error.message }));
    port.postMessage(answer);
  };
}

/** Half-typed code is not plain JavaScript. A failure is not kept: a sandbox that needs the file asks again. */
export function prefetchTypesParser(): void {
  download(LIBRARIES.get("types-plugin") as Download).catch(() => {});
}
