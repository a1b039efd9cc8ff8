import type { RecordPlace } from "@rowsplit/core/internal";
import type { Matches, PoolFile, RecordEntry, RecordQuery, WorkerPool } from "@rowsplit/core/worker";

export const PAGE_SIZE = 10;
/** A page of large records, such as videos, ends early. */
const PAGE_BYTES = 2 ** 25;

export interface Row {
  /** The shard's position. */
  readonly file: number;
  readonly entry: RecordEntry;
  /** Why its image does not decode, if that was searched for. */
  readonly problem?: string;
}

export interface PageRequest {
  readonly from: RecordPlace;
  readonly query?: RecordQuery;
  readonly size?: number;
}

export interface Page {
  readonly rows: readonly Row[];
  /** Where the next page starts, or null if there is nothing more. */
  readonly next: RecordPlace | null;
}

export interface PageOptions {
  readonly signal?: AbortSignal;
  /** Hears which record has been reached. */
  readonly onProgress?: (reached: RecordPlace) => void;
  /** Hears of each match as it is found, since the next may be gigabytes away. */
  readonly onRows?: (rows: readonly Row[]) => void;
}

export function placeOf({ file, entry }: Row): RecordPlace {
  return { file, index: entry.index };
}

/** A page of records, or of those that match, running on from one shard into the next. */
export async function loadPage(
  pool: Pick<WorkerPool, "read" | "search">,
  files: readonly PoolFile[],
  { from, query, size = PAGE_SIZE }: PageRequest,
  { signal, onProgress, onRows }: PageOptions = {},
): Promise<Page> {
  const rows: Row[] = [];
  let held = 0;
  /** How many more to read. The row after the last that is shown tells where the next page starts. */
  function room(): number {
    if (rows.length < 2) return 1;
    const affordable = Math.floor(((PAGE_BYTES - held) * rows.length) / Math.max(1, held));
    return Math.min(size + 1 - rows.length, affordable);
  }
  for (let file = from.file; file < files.length && room() > 0; file++) {
    const options = { signal, onProgress: ({ index }: { index: number }) => onProgress?.({ file, index }) };
    let start: number | null = file === from.file ? from.index : 0;
    while (start !== null && room() > 0) {
      const found: Matches | undefined =
        query && (await pool.search(files[file], query, { ...options, start, limit: 1 }));
      if (found) start = found.indexes.at(0) ?? null;
      if (start === null) break;
      const count = query ? 1 : room();
      const entries: RecordEntry[] = await pool.read(files[file], start, count, options);
      for (const entry of entries) {
        rows.push({ file, entry, problem: found?.problems?.[0] });
        held += "bytes" in entry ? entry.bytes.length : 0;
      }
      if (query && room() > 0) onRows?.([...rows]);
      start = entries.length < count ? null : start + count;
    }
  }
  return room() > 0 ? { rows, next: null } : { rows: rows.slice(0, -1), next: placeOf(rows[rows.length - 1]) };
}
