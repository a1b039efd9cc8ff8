import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import * as tf from "@rowsplit/core";
import { afterAll, expect, test } from "vitest";
import { check } from "./check.ts";

const folder = mkdtempSync(join(tmpdir(), "rowsplit-check-"));
afterAll(() => rmSync(folder, { recursive: true }));

function save(name, contents) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), contents);
}

function shard(short) {
  const writer = new tf.io.TFRecordWriter();
  for (let at = 0; at < 20; at++) {
    const ids = at === short ? [1, 2] : [1, 2, 3];
    writer.write(new tf.TfExampleBuilder().addIntsFeature("ids", ids).example.serialize());
  }
  return writer.close();
}

for (const [name, short] of [["train-0"], ["train-1", 17], ["train-2", 3], ["test-0"]])
  save(`data/${name}`, shard(short));
save(
  "code/inputs.py",
  `import tensorflow as tf
def load(pattern):
    records = tf.data.Dataset.list_files(pattern).interleave(tf.data.TFRecordDataset)
    parsed = records.map(lambda r: tf.io.parse_single_example(r, {"ids": tf.io.FixedLenFeature([3], tf.int64)}))
    return parsed.batch(2)
`,
);

async function checked(source, { json = false, args = [] } = {}) {
  save("code/train.py", source);
  const printed = { out: "", err: "" };
  const terminal = { out: (text) => (printed.out += text), err: (text) => (printed.err += text), status() {} };
  return { status: await check({ path: "code/train.py", args, workingFolder: folder }, json, terminal), ...printed };
}

test("each bad record of an endless pipeline gets a line, though the script only looks at another", async () => {
  const { status, out, err } = await checked(
    `import matplotlib.pyplot as plt
from absl import app, flags
from inputs import load
flags.DEFINE_string("data", "nowhere", "")
def main(_):
    splits = {"train": load(flags.FLAGS.data + "/train-*").shuffle(5).repeat()}
    test = load(flags.FLAGS.data + "/test-*")
    for batch in test.take(1):
        print("looked")
        plt.plot(batch["ids"])
app.run(main)`,
    { args: ["--data=data"] },
  );
  const lines = out.split("\n");
  expect(
    lines
      .slice(0, 2)
      .map((line) => line.split(": ", 2).join(": "))
      .sort(),
  ).toEqual(["data/train-1: record 17", "data/train-2: record 3"]);
  expect(out).toContain("✕ splits['train'] (code/train.py:6): 2 bad elements in 60 read. It repeats for ever");
  expect(out).toContain("2 × InvalidArgumentError in `map` (stage 3), code/inputs.py:4. The record stores 2");
  expect(lines.filter((line) => /^[✓✕?]/.test(line)).slice(1)).toEqual([
    "✓ test (code/inputs.py:5): no bad element in 20 read.",
  ]);
  expect([status, err]).toEqual([1, "looked\nChecking splits['train']\nChecking test\n"]);
});

test("what a script writes or removes is seen by it alone, and ignored errors do not fail it", async () => {
  const before = readFileSync(join(folder, "data/train-0"));
  const { status, out } = await checked(
    `import os, tensorflow as tf
from inputs import load
os.remove("data/train-2")
open("data/train-0", "wb").close()
tf.io.write_file("data/new/notes", "text")
assert sorted(os.listdir("data")) == ["new", "test-0", "train-0", "train-1"]
batches = load("data/train-*")
ds = batches.ignore_errors().cache("data/cache").take(100)`,
    { json: true },
  );
  const { bad, datasets, problem } = JSON.parse(out);
  expect(bad).toMatchObject([{ dataset: "ds", file: "data/train-1", record: 17, ignored: true }]);
  expect(datasets).toMatchObject([{ name: "ds", read: 20, bad: 0, ignored: 1 }]);
  expect([status, problem]).toEqual([0, null]);
  expect(readdirSync(join(folder, "data"))).toEqual(["test-0", "train-0", "train-1", "train-2"]);
  expect(readFileSync(join(folder, "data/train-0"))).toEqual(before);
});

test("the finding of a split is printed once", async () => {
  const { out } = await checked(`import tensorflow as tf
ds = tf.data.Dataset.range(50).shuffle(50)
train, test = ds.take(40), ds.skip(40)`);
  expect(out.match(/Finding split-overlaps/g)).toHaveLength(1);
});

test("a script that stops early does not pass, and its findings are printed", async () => {
  const { status, out, err } = await checked(`import tensorflow as tf
ds = tf.data.Dataset.range(5).window(1).flat_map(lambda w: w).batch(8, drop_remainder=True)
records = tf.data.TFRecordDataset("data/test-0")
print(undefined)`);
  expect(out).toContain("✓ ds (code/train.py:2): no bad element in 5 read. It is empty.");
  expect(out).toContain("✓ records (code/train.py:3): no bad element in 20 read.");
  expect(out).toContain("Finding nothing-left, code/train.py:2");
  expect(err).toMatch(/stopped at code\/train.py:4.*NameError/);
  expect(status).toBe(2);
});
