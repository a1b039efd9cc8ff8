// The part of a file around one line, or one record of fixed length.
import { bytesSource, detectCompression } from "@rowsplit/core/internal";
import type { Place } from "@rowsplit/pictures/views";

const LF = 10;
const LINES_AROUND = 3;
const MOST_BYTES = 2048;
const PROBE_BYTES = 2 ** 16;

export interface ExcerptLine {
  /** Counted from 0. */
  readonly index: number;
  readonly bytes: readonly number[];
  readonly isCut: boolean;
}

async function* chunksOf(file: Blob, signal: AbortSignal): AsyncGenerator<Uint8Array> {
  const type = detectCompression(bytesSource(new Uint8Array(await file.slice(0, PROBE_BYTES).arrayBuffer())));
  const stream = type
    ? file.stream().pipeThrough(new DecompressionStream(type === "GZIP" ? "gzip" : "deflate"))
    : file.stream();
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done && !signal.aborted; next = await reader.read()) yield next.value;
  } finally {
    reader.cancel().catch(() => {});
  }
}

/** Reads as far as it must. Where the file breaks off, it gives what came before. */
export async function excerptOf(
  file: Blob,
  { record = 0, layout }: Place,
  signal: AbortSignal,
): Promise<ExcerptLine[]> {
  const [first, last] = layout ? [record, record] : [record - LINES_AROUND, record + LINES_AROUND];
  const lines = new Map<number, { index: number; bytes: number[]; isCut: boolean }>();
  // A header counts as the record before the first.
  let [index, left] = layout ? [-1, layout.start] : [0, 0];
  try {
    for await (const chunk of chunksOf(file, signal)) {
      for (let at = 0; at < chunk.length && index <= last; ) {
        const found = layout ? at + left : chunk.indexOf(LF, at) + 1 || Number.POSITIVE_INFINITY;
        const end = Math.min(found, chunk.length);
        if (index >= first) {
          const line = lines.get(index) ?? { index, bytes: [], isCut: false };
          const room = MOST_BYTES - line.bytes.length;
          line.bytes.push(...chunk.subarray(at, Math.min(end, at + room)));
          lines.set(index, { ...line, isCut: line.isCut || end - at > room });
        }
        left -= end - at;
        at = end;
        if (found === end) [index, left] = [index + 1, layout?.size ?? 0];
      }
      if (index > last) break;
    }
  } catch {
    // The error that led here says what is wrong with the file.
  }
  return [...lines.values()];
}
