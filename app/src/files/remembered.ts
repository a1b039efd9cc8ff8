// Which files a notebook had: their names, and handles where the browser gives them. Never their contents.
// The record is described in docs/reference/stored-formats.md. A change to it needs a new version.
import { openDB } from "idb";
import * as v from "valibot";
import { countFiles, type Origin, type Owner, useFiles } from "../state/files.ts";
import { STORAGE_NAME } from "../storage/local.ts";

const NAME = `${STORAGE_NAME} files`;
const STORE = "lists";

const listSchema = v.object({
  version: v.literal(1),
  /** A stored notebook's id, or the address of one that has not been edited. */
  id: v.string(),
  home: v.optional(v.string()),
  items: v.array(
    v.object({
      name: v.string(),
      kind: v.picklist(["file", "folder"]),
      count: v.optional(v.number()),
      handle: v.optional(v.custom<FileSystemHandle>((value) => typeof value === "object" && value !== null)),
    }),
  ),
});
export type FileList = v.InferOutput<typeof listSchema>;

let queue: Promise<unknown> = Promise.resolve();

/** In turn, so that a list is read before a drop adds to it. A browser may refuse, and the files then stay only while the page does. */
function inTurn<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
  const done = queue.then(work).catch(() => undefined);
  queue = done;
  return done;
}

async function withLists<Result>(
  work: (database: Awaited<ReturnType<typeof openDB>>) => Promise<Result>,
): Promise<Result> {
  const database = await openDB(NAME, undefined, {
    upgrade: (made) => made.createObjectStore(STORE, { keyPath: "id" }),
  });
  return work(database).finally(() => database.close());
}

/** A link's list is kept only for its tab, and without handles: whoever sends the link again gets nothing by that. */
async function readRaw({ key, isStored }: Owner): Promise<unknown> {
  return isStored ? withLists((lists) => lists.get(STORE, key)) : JSON.parse(sessionStorage.getItem(NAME) ?? "null");
}

export function readFileList(owner: Owner, use: (list: FileList) => void): Promise<void> {
  return inTurn(async () => {
    const raw = await readRaw(owner);
    if (v.is(listSchema, raw) && raw.id === owner.key) use(raw);
  });
}

/** Stores the open notebook's list as it is when its turn comes. */
export function saveFileList(): Promise<void> {
  const asked = useFiles.getState();
  return inTurn(async () => {
    const { owner, home, items, missing } = useFiles.getState().owner === asked.owner ? useFiles.getState() : asked;
    if (!owner) return;
    const open = items.map(
      ({ name, kind, handle, files }): Origin => ({ name, kind, handle, count: countFiles(files) }),
    );
    const origins = [...open, ...missing].map((origin) => (owner.isStored ? origin : { ...origin, handle: undefined }));
    const list: FileList = { version: 1, id: owner.key, home, items: origins };
    if (!owner.isStored) return sessionStorage.setItem(NAME, JSON.stringify(list));
    await withLists(async (lists) => {
      // What a newer release wrote is never written over.
      if ((await lists.get(STORE, list.id))?.version > 1) return;
      await (origins.length > 0 || home ? lists.put(STORE, list) : lists.delete(STORE, list.id));
    });
  });
}

/** Removes the lists of notebooks that are gone. */
export function keepOnlyLists(isKept: (id: string) => boolean): Promise<void> {
  return inTurn(() =>
    withLists(async (lists) => {
      for (const id of await lists.getAllKeys(STORE)) if (!isKept(String(id))) await lists.delete(STORE, id);
    }),
  );
}
