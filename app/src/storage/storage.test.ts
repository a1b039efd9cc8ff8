import "fake-indexeddb/auto";
import { readNotebookFile } from "@rowsplit/notebook";
import { listArchive } from "@rowsplit/notebook/archives";
import { writeZip } from "@rowsplit/notebook/write-zip";
import { IDBFactory } from "fake-indexeddb";
import fc from "fast-check";
import { openDB } from "idb";
import { beforeEach, expect, test, vi } from "vitest";
import { backupFiles, isBackup } from "./backup-files.ts";

const DATABASE = "rowsplit:/rowsplit/";

/** Frozen: records and drafts like these are in people's browsers. */
const RECORD_1 = JSON.parse(
  '{"version":1,"id":"abc","name":"Mine","modified":1700000000000,"revision":{"writer":"w","count":3},"notebook":{"language":"python","cells":[{"kind":"code","source":"x = 1"}]}}',
);
const DRAFT_1 =
  '{"version":1,"id":"abc","modified":1700000000001,"revision":{"writer":"v","count":1},"follows":[{"writer":"w","count":3}],"notebook":{"language":"python","cells":[{"kind":"code","source":"x = 2"}]}}';

const notebookOf = (source: string) => ({ language: "python", cells: [{ kind: "code", source }] });
const sourceOf = (record) => record.notebook.cells[0].source;

function editOf(source: string, writer: string, count: number, follows = [RECORD_1.revision]) {
  return { ...RECORD_1, revision: { writer, count }, follows, notebook: notebookOf(source) };
}

/** The modules as a newly loaded page has them. */
async function loadPage() {
  vi.resetModules();
  return { ...(await import("./database.ts")), ...(await import("./outbox.ts")) };
}

async function store(version: number, ...records) {
  const database = await openDB(DATABASE, version, {
    upgrade: (upgraded) => upgraded.createObjectStore("notebooks", { keyPath: "id" }),
  });
  for (const record of records) await database.put("notebooks", record);
  database.close();
}

beforeEach(() => {
  vi.restoreAllMocks();
  const local = Object.create({
    getItem: (key) => local[key] ?? null,
    setItem: (key, value) => Object.assign(local, { [key]: value }),
    removeItem: (key) => delete local[key],
  });
  vi.stubGlobal("localStorage", local);
  vi.stubGlobal("location", new URL("https://example.org/rowsplit/index.html"));
  vi.stubGlobal("indexedDB", new IDBFactory());
});

test("a record and a draft of version 1 open for ever", async () => {
  await store(1, RECORD_1);
  const page = await loadPage();
  expect(await page.readAll()).toEqual([RECORD_1]);
  localStorage.setItem(`${DATABASE} draft v 1`, DRAFT_1);
  await page.recoverDrafts();
  expect(await page.readAll()).toMatchObject([{ id: "abc", name: "Mine", notebook: notebookOf("x = 2") }]);
  expect(Object.keys(localStorage)).toEqual([]);
});

test("what a newer release stored is named as such, and never written over", async () => {
  const newer = { id: "abc", version: 2, blocks: ["?"] };
  await store(7, newer);
  localStorage.setItem(`${DATABASE} draft n 1`, JSON.stringify(newer));
  const page = await loadPage();
  page.enqueue(editOf("mine", "a", 1));
  await page.recoverDrafts();
  await page.saveName("abc", "Renamed");
  expect(await page.readOne("abc")).toEqual({ id: "abc", raw: newer, problem: expect.stringMatching(/version 2/) });
  expect(sourceOf(await page.readOne("a-1"))).toBe("mine");
  expect(Object.keys(localStorage)).toHaveLength(1);
});

test("however the saves of three tabs are ordered or repeated, each tab's last edit is kept, once", async () => {
  const saves = fc.array(fc.tuple(fc.constantFrom("a", "b", "c"), fc.integer({ min: 1, max: 4 })), { minLength: 1 });
  const page = await loadPage();
  await page.readAll();
  const keepsLastEdits = fc.asyncProperty(saves, async (order) => {
    for (const { id } of await page.readAll()) await page.removeRecord(id);
    await store(1, RECORD_1);
    await Promise.all(order.map(([writer, count]) => page.saveEdit(editOf(`${writer}${count}`, writer, count))));
    const last = new Map(order.toSorted((x, y) => x[1] - y[1]));
    expect((await page.readAll()).map(sourceOf).sort()).toEqual([...last].map((pair) => pair.join("")).sort());
  });
  await fc.assert(keepsLastEdits, { seed: 1, numRuns: 60 });
});

test("a rename in one tab survives typing in another", async () => {
  await store(1, RECORD_1);
  const page = await loadPage();
  await page.saveName("abc", "Renamed");
  expect(await page.saveEdit(editOf("typed", "a", 1))).toMatchObject({ id: "abc", name: "Renamed" });
});

test("edits that a full database refuses wait as one draft, through reloads, until it takes them", async () => {
  await store(1, RECORD_1);
  const put = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("Full", "QuotaExceededError");
  });
  const first = await loadPage();
  for (const count of [1, 2]) {
    first.enqueue(editOf(`a${count}`, "a", count));
    await first.send();
  }
  expect(first.useOutbox.getState().failure).toBe("full");

  const second = await loadPage();
  await second.recoverDrafts();
  const [draft] = second.useOutbox.getState().edits;
  expect(sourceOf(draft)).toBe("a2");
  second.enqueue(editOf("b1", "b", 1, [draft.revision, ...draft.follows]));
  await second.send();
  expect(Object.keys(localStorage)).toEqual([`${DATABASE} draft b 1`]);

  put.mockRestore();
  const third = await loadPage();
  await third.recoverDrafts();
  expect((await third.readAll()).map(sourceOf)).toEqual(["b1"]);
  expect(third.useOutbox.getState()).toMatchObject({ edits: [], failure: undefined });
});

test("another copy on the same host has its own notebooks", async () => {
  await store(1, RECORD_1);
  vi.stubGlobal("location", new URL("https://example.org/rowsplit/beta/"));
  expect(await (await loadPage()).readAll()).toEqual([]);
});

test("a download of all notebooks brings each back with its name and time, and only once", async () => {
  const names = ["Mine", "mine", "a/b: c", "a/b? c", "語".repeat(80), "..", undefined, undefined];
  const records = names.map((name, at) => ({ ...RECORD_1, id: `id${at}`, name, modified: RECORD_1.modified - at }));
  const files = backupFiles(records, [{ id: "new", problem: "", raw: { version: 2 } }]);
  const { entries } = await listArchive(await writeZip(files), "all.zip");
  const paths = entries.map(({ name }) => name);
  expect(new Set(paths.map((path) => path.toLowerCase())).size).toBe(names.length + 1);
  expect([isBackup(paths), isBackup([...paths, "data.csv"])]).toEqual([true, false]);

  const read = files
    .slice(0, -1)
    .map(({ text }) => readNotebookFile(text))
    .map(({ notebook, listed }) => ({ notebook, ...listed }));
  await loadPage();
  const { addNotebooks, listNotebooks, refreshLibrary } = await import("./library.ts");
  expect(await addNotebooks(read)).toEqual(await addNotebooks(read));
  await refreshLibrary();
  expect(listNotebooks()).toMatchObject(records.map(({ name, modified, notebook }) => ({ name, modified, notebook })));
});
