import type { RecordPlace } from "@rowsplit/core/internal";
import type { PoolFile, RecordEntry, RecordQuery, WorkerPool } from "@rowsplit/core/worker";

export const PAGE_SIZE = 10;

export interface Row {
  /** The shard's position. */
  readonly file: number;
  readonly entry: RecordEntry;
}

export interface PageRequest {
  readonly from: RecordPlace;
  readonly query?: RecordQuery;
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
  { from, query }: PageRequest,
  { signal, onProgress, onRows }: PageOptions = {},
): Promise<Page> {
  // One more than is shown tells whether there is a next page.
  const wanted = PAGE_SIZE + 1;
  const rows: Row[] = [];
  for (let file = from.file; file < files.length && rows.length < wanted; file++) {
    const options = { signal, onProgress: ({ index }: { index: number }) => onProgress?.({ file, index }) };
    const add = (entries: RecordEntry[]) => rows.push(...entries.map((entry) => ({ file, entry })));
    let start: number | null = file === from.file ? from.index : 0;
    if (!query) add(await pool.read(files[file], start, wanted - rows.length, options));
    while (query && start !== null && rows.length < wanted) {
      const { indexes, next } = await pool.search(files[file], query, { ...options, start, limit: 1 });
      for (const index of indexes) add(await pool.read(files[file], index, 1, { signal }));
      onRows?.(rows.slice(0, PAGE_SIZE));
      start = next as number | null;
    }
  }
  return { rows: rows.slice(0, PAGE_SIZE), next: rows.length === wanted ? placeOf(rows[PAGE_SIZE]) : null };
}
