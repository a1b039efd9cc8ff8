import { type IDBPDatabase, openDB } from "idb";
import * as v from "valibot";
import { STORAGE_NAME } from "./local.ts";
import {
  copyName,
  type Edit,
  isSameNotebook,
  isSameRevision,
  nameOf,
  type StoredNotebook,
  storedSchema,
} from "./record.ts";

const STORE = "notebooks";
/** A browser may never answer a request to open. */
const LONGEST_WAIT_MILLISECONDS = 8000;

/** A record that this release cannot read. It is listed, and never written over. */
export interface Unreadable {
  id: string;
  problem: string;
  raw: Readonly<Record<string, unknown>>;
}

let connection: Promise<IDBPDatabase> | undefined;

function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => {});
  connection = undefined;
}

async function connect(): Promise<IDBPDatabase> {
  // With no version named, a database that a newer release has upgraded still opens.
  connection ??= openDB(STORAGE_NAME, undefined, {
    upgrade: (database) => database.createObjectStore(STORE, { keyPath: "id" }),
    blocking: disconnect,
    terminated: disconnect,
  });
  const silence = new Promise<never>((_, reject) => {
    const timer = setTimeout(reject, LONGEST_WAIT_MILLISECONDS, new Error("The storage does not answer."));
    connection?.catch(() => {}).then(() => clearTimeout(timer));
  });
  try {
    return await Promise.race([connection, silence]);
  } catch (error) {
    disconnect();
    throw error;
  }
}

function readRecord(raw: { id: string; version?: unknown }): StoredNotebook | Unreadable {
  const parsed = v.safeParse(storedSchema, raw);
  if (parsed.success) return parsed.output;
  const problem =
    typeof raw.version === "number" && raw.version > 1
      ? `This notebook was saved by a newer Rowsplit, in format version ${raw.version}. It is kept unchanged: reload while online to get the newer release.`
      : "This stored notebook is damaged. It is kept unchanged, and the button beside it downloads what is left.";
  return { id: raw.id, problem, raw };
}

export async function readAll(): Promise<(StoredNotebook | Unreadable)[]> {
  return (await (await connect()).getAll(STORE)).map(readRecord);
}

export async function readOne(id: string): Promise<StoredNotebook | Unreadable | undefined> {
  const raw = await (await connect()).get(STORE, id);
  return raw && readRecord(raw);
}

async function beginWriting() {
  const { store, done } = (await connect()).transaction(STORE, "readwrite");
  // A request that fails is reported by itself, before anything waits for `done`.
  done.catch(() => {});
  return { store, done };
}

/**
 * Gives the record that now holds the edit. Where someone else has written since, that is a copy under another id.
 * Saving an edit twice, or after a later one by its writer, changes nothing.
 */
export async function saveEdit({ follows, ...edit }: Edit): Promise<StoredNotebook> {
  const { store, done } = await beginWriting();
  let record: StoredNotebook = edit;
  for (let copies = 1; ; copies++) {
    const raw = await store.get(record.id);
    if (raw === undefined) break;
    const stored = readRecord(raw);
    if ("notebook" in stored) {
      const isOwn = stored.revision.writer === edit.revision.writer;
      if (isOwn ? stored.revision.count >= edit.revision.count : isSameNotebook(stored.notebook, edit.notebook))
        return stored;
      if (isOwn || follows.some((revision) => isSameRevision(revision, stored.revision))) {
        record = { ...record, name: stored.name };
        break;
      }
    }
    const name = copyName(nameOf(edit.name, edit.notebook.cells), "other version");
    record = { ...edit, id: `${edit.revision.writer}-${copies}`, name };
  }
  await store.put(record);
  await done;
  return record;
}

/** A name is no revision, so renaming never clashes with typing in another tab. */
export async function saveName(id: string, name: string | undefined): Promise<void> {
  const { store, done } = await beginWriting();
  const raw = await store.get(id);
  if (raw && "notebook" in readRecord(raw)) await store.put({ ...raw, name });
  await done;
}

/** Gives what was there at that moment, for undo. */
export async function removeRecord(id: string): Promise<StoredNotebook | undefined> {
  const { store, done } = await beginWriting();
  const raw = await store.get(id);
  await store.delete(id);
  await done;
  return v.is(storedSchema, raw) ? raw : undefined;
}
