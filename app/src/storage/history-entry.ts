// What a history entry knows besides its address. It comes back with Back and reload, and is neither copied with
// a link nor listed in the browser's history.
import * as v from "valibot";
import { STORAGE_NAME } from "./local.ts";
import { editSchema } from "./record.ts";

const entrySchema = v.object({
  /** The stored notebook that the entry shows. */
  id: v.optional(v.string()),
  /** Its text as a link's fragment, in case the record is deleted or cannot be read. */
  copy: v.optional(v.string()),
  /** While saving fails, `copy` may be the only one: this is the rest of its edit. */
  unsaved: v.optional(v.omit(editSchema, ["notebook"])),
  /** The fragment of the lesson that the notebook began as. */
  lesson: v.optional(v.string()),
  /** Shared by the entries of one opening of a notebook, which differ only in `explored`. */
  visit: v.optional(v.string()),
  /** The name of the first file of those that the explorer shows. */
  explored: v.optional(v.string()),
});

export type HistoryEntry = v.InferOutput<typeof entrySchema>;

export function currentEntry(): HistoryEntry {
  return v.parse(v.fallback(entrySchema, {}), history.state);
}

const RELOAD_KEY = `${STORAGE_NAME} reload`;

/** Chromium drops the entry's state if the address changes while a reload is under way. This note stands in for it. */
export function noteForReload({ id, lesson }: HistoryEntry): void {
  try {
    sessionStorage.setItem(RELOAD_KEY, JSON.stringify({ id, lesson }));
  } catch {
    // The edit is in My notebooks all the same.
  }
}

/** The entry of a page that has just loaded. */
export function firstEntry(): HistoryEntry {
  const entry = currentEntry();
  try {
    const note = sessionStorage.getItem(RELOAD_KEY);
    sessionStorage.removeItem(RELOAD_KEY);
    const [{ type }] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    return note && type === "reload" && entry.id === undefined ? v.parse(entrySchema, JSON.parse(note)) : entry;
  } catch {
    return entry;
  }
}

/** Names a stored notebook, and so works only in this browser. */
export function storedFragment(id: string): string {
  return `#notebook=${id}`;
}

export function readStoredFragment(fragment: string): string | undefined {
  return /^#notebook=([\w-]+)$/.exec(fragment)?.[1];
}
