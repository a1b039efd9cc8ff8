import { expect, test } from "vitest";
import { entryPoints } from "./entry-point.ts";
import { shardKey } from "./shards.ts";
import { freeName, rowsOf, topsOf, withMembers, withPathsFrom } from "./tree.ts";

const filesAt = (paths: string) => paths.split(" ").map((name) => ({ name }));

test("a folder shows its folders first, names by their numbers, and each set of shards as one row", () => {
  const files = filesAt("d/ d/b10.jpg d/b9.jpg d/z/a d/empty/ d/train-1-of-2 d/test-0-of-1 d/train-0-of-2");
  expect(rowsOf(files, "d/").map(({ name, files }) => `${name} ${files.length}`)).toEqual([
    "empty 1",
    "z 1",
    "b9.jpg 1",
    "b10.jpg 1",
    "test-0-of-1 1",
    "train-0-of-2 2",
  ]);
});

test.each([
  ["train-0.tfrecord", "train-1.tfrecord", true],
  ["part-0-ab12", "part-1-9f", true],
  ["a.tfrecord", "b.tfrecord", true],
  ["train.tfrecord", "test.tfrecord", false],
  ["cifar10-train-0", "cifar10-eval-0", false],
  ["00-train.tfrec", "00-val.tfrec", false],
  ["users-0", "items-0", false],
  ["train/part-0", "test/part-0", false],
])("%s and %s are shards of one set: %s", (a, b, areShards) => {
  expect(shardKey(a) === shardKey(b)).toBe(areShards);
});

test("an archive's members go into their one folder, or else into a folder that is free", () => {
  const archive = { name: "pets.tar.gz", kind: "file", files: filesAt("pets.tar.gz") } as const;
  const folderFor = (paths: string, ...taken: string[]) =>
    topsOf(withMembers(archive, filesAt(paths), new Set(taken)))[1];
  expect([folderFor("img/ img/a"), folderFor("a b/c"), folderFor("img/a", "img"), folderFor("a", "pets")]).toEqual([
    "img",
    "pets",
    "pets",
    "pets (2)",
  ]);
  expect(freeName("a.csv.gz", new Set(["a.csv.gz"]))).toBe("a (2).csv.gz");
});

test("a notebook is preferred to a script, and a module is no entry point", () => {
  const scripts = [
    { name: "p/plot.py", text: "print(1)" },
    { name: "p/src/train.py", text: 'import loader\nif __name__ == "__main__":\n  tf.data' },
    { name: "p/loader.py", text: "ds = tf.data.Dataset.range(1)" },
    { name: "p/helpers.py", text: "SIZE = 3\ndef f(x):\n  print(x)" },
    { name: "p/setup.py", text: "setup()" },
  ];
  expect(entryPoints(scripts)).toEqual(["p/src/train.py", "p/plot.py"]);
  const notebook = { name: "p/a/b.ipynb", text: '{"source": ["import os\\n",\n "import plot\\n"]}' };
  expect(entryPoints([...scripts, notebook])).toEqual(["p/a/b.ipynb", "p/src/train.py"]);
});

test("a generated cell's paths start from the notebook's folder", () => {
  const source = withPathsFrom("p/nb/a.ipynb", 'f(["p/data/x", "p/nb/y", "z"], "key")', filesAt("p/data/x p/nb/y z"));
  expect(source).toBe('f(["../data/x", "y", "../../z"], "key")');
});
