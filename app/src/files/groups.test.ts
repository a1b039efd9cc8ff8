import { expect, test } from "vitest";
import { groupsOf, namesFile, withGroups } from "./groups.ts";
import { sortFile } from "./sort-file.ts";

const shards = (...names: string[]) =>
  groupsOf(names.map((name) => ({ file: new File([], name), format: "tfrecord" })));

test("files are sorted by their bytes: records together, and each other file by itself", async () => {
  const files = [
    new File(['{"a": 1}'], "a.tfrecord"),
    new File(["a,b"], "b.csv"),
    new File([], "c"),
    new File([new Uint8Array(20)], "d.png"),
  ];
  const groups = groupsOf(await Promise.all(files.map(sortFile)));
  expect(groups.map(({ files }) => files.map(({ name }) => name))).toEqual([["c", "d.png"], ["a.tfrecord"], ["b.csv"]]);
});

test("a new file replaces the one of its name, and what is left of that group is scanned anew", () => {
  const open = [...shards("a", "b"), ...shards("c"), ...shards("d")];
  const groups = withGroups(open, shards("b", "c"));
  expect(groups.map(({ files }) => files.map(({ name }) => name))).toEqual([["a"], ["d"], ["b", "c"]]);
  expect(groups[0].id).not.toBe(open[0].id);
  expect(groups[1]).toBe(open[2]);
});

test("code names a file only with the whole name in quotes", () => {
  expect(['f("a.txt")', "f('a.txt')", 'f("data.txt")'].map((code) => namesFile(code, "a.txt"))).toEqual([
    true,
    true,
    false,
  ]);
});
