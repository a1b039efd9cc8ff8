import type { RemoteSession } from "@rowsplit/notebook";
import { connectToSandbox } from "./connect.ts";
import { download, startFailure } from "./download.ts";
import * as script from "./typescript-worker.ts?preload";

const notDownloaded = startFailure(
  "Rowsplit did not load",
  "The code that runs cells could not be downloaded",
  "Check your connection, then edit or run the cell again.",
);

/** A TypeScript session in a sandbox of its own. */
export function connectToTypeScript(): RemoteSession {
  const source = download(script);
  const session = connectToSandbox(
    "typescript",
    source.then((source) => ({ source })),
  );
  return { ...session, started: source.then(() => undefined, notDownloaded) };
}

/** A failure here is not kept: a sandbox that needs the file asks again, and reports it. */
export function prefetchScript(): void {
  download(script).catch(() => {});
}
