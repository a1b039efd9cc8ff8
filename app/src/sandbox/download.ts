import { type Failure, plainFailure } from "@rowsplit/notebook";
import { checkRelease, useOutdated } from "../offline/release.ts";

export interface Download {
  url: string;
  /** In bytes, whatever compression the host adds. */
  size: number;
}

/** Hears of bytes as they come, and of their loss as a negative number. */
type Progress = (bytes: number) => void;

/** Kept for every later start. A retry fetches only those that failed. */
const blobs = new Map<string, Promise<Blob>>();

async function fetchWhole({ url, size }: Download, onBytes: Progress, cache?: RequestCache): Promise<Blob> {
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      received += chunk.length;
      onBytes(chunk.length);
      next.enqueue(chunk);
    },
  });
  try {
    const response = await fetch(url, { cache }).catch(() =>
      Promise.reject(new Error("the site could not be reached")),
    );
    if (!response.ok) throw new Error(`the site answered ${response.status}`);
    const body = new Response(response.body?.pipeThrough(counter));
    const blob = await body.blob().catch(() => Promise.reject(new Error("the connection broke")));
    // A sandbox would wait for ever on a proxy's error page. A host may well rewrite a script, though.
    const isWhole = url.endsWith(".js") ? blob.size > size / 2 : blob.size === size;
    if (!isWhole) throw new Error("one of its files came damaged");
    return blob;
  } catch (error) {
    onBytes(-received);
    // When two embeds fetch a file too large for a private window's cache, Chromium fails the second of them.
    if (!cache) return fetchWhole({ url, size }, onBytes, "no-store");
    blobs.delete(url);
    throw (await checkRelease()) ? new Error("Rowsplit has been updated since this page was loaded") : error;
  }
}

/** Rejects with the reason, as a clause. */
export function download(file: Download, onBytes: Progress = () => {}): Promise<Blob> {
  const blob = blobs.get(file.url) ?? fetchWhole(file, onBytes);
  blobs.set(file.url, blob);
  return blob;
}

export function startFailure(name: string, problem: string, fix: string) {
  return (error: unknown): Failure => {
    const reason = error instanceof Error ? error.message.slice(0, 300) : "no reason was given";
    const cure = useOutdated.getState() ? "Reload the page to get the new release." : fix;
    return plainFailure("thrown", name, `${problem}: ${reason.replace(/\.$/, "")}.`, cure);
  };
}
