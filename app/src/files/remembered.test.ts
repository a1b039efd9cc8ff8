import "fake-indexeddb/auto";
import { openDB } from "idb";
import { expect, test, vi } from "vitest";
import { switchFiles, useFiles } from "../state/files.ts";
import { keepOnlyLists, readFileList, saveFileList } from "./remembered.ts";

vi.hoisted(() => vi.stubGlobal("location", { href: "https://example.org/app/" }));

/** As the first release that stored a list wrote it. Never change this. */
const VERSION_1 = {
  version: 1,
  id: "abc",
  home: "pets/train.ipynb",
  items: [{ name: "pets", kind: "folder", count: 1 }],
};

const own = (key: string) => ({ key, isStored: true });
const pets = { name: "pets", kind: "folder", files: [{ name: "pets/a", blob: new Blob(["secret"]) }] } as const;

async function listOf(key: string) {
  let found: unknown;
  await readFileList(own(key), (list) => {
    found = list;
  });
  return found;
}

test("a list has names and no contents, is still read in version 1, and goes with its notebook", async () => {
  useFiles.setState({ owner: own("abc"), items: [pets], home: "pets/train.ipynb" });
  await saveFileList();
  const database = await openDB("rowsplit:/app/ files");
  expect(await database.get("lists", "abc")).toEqual(VERSION_1);
  await database.put("lists", VERSION_1);
  expect(await listOf("abc")).toEqual(VERSION_1);
  await database.put("lists", { version: 2, id: "abc" });
  await saveFileList();
  expect(await database.get("lists", "abc")).toEqual({ version: 2, id: "abc" });
  await keepOnlyLists(() => false);
  expect(await database.count("lists")).toBe(0);
});

test("a link gets no open file, and the notebook before it has them again", () => {
  useFiles.setState({ owner: own("mine"), items: [pets] });
  switchFiles({ key: "#v1=stranger", isStored: false }, false);
  expect(useFiles.getState()).toMatchObject({ items: [], home: undefined, offered: [pets] });
  switchFiles(own("mine"), false);
  expect(useFiles.getState()).toMatchObject({ items: [pets], offered: undefined });
});
