import { readdirSync, readFileSync } from "node:fs";
import * as tf from "@rowsplit/core";
import { type Step, setRecorder } from "@rowsplit/core/internal";
import { describe, expect, onTestFinished, test } from "vitest";
import { startPython } from "../src/index.ts";

const TRANSCRIPTS = new URL(".", import.meta.url);
const read = (name: string): string => readFileSync(new URL(name, TRANSCRIPTS), "utf8");

const python = await startPython();
const answer = async (source: string): Promise<unknown> => (await python.run(source)).value;
await python.run(`${read("replay.py")}\nimport numpy as np, rowsplit, tensorflow as tf`);

test.each(readdirSync(TRANSCRIPTS).filter((name) => name.endsWith(".txt")))("%s replays as recorded", async (name) => {
  expect(await answer(`replay(${JSON.stringify(read(name))})`)).toBe(read(name));
});

describe("numpy", () => {
  test.each([
    ["np.linalg.svd", "np.linalg.svd"],
    ["import numpy.ma", "numpy.ma"],
    ["np.random.zipf", "np.random.zipf"],
    ["np.zeros(1).ctypes", "np.ndarray.ctypes"],
    ["np.zeros(1, 'datetime64')", "np.datetime64"],
    ["np.pad([1], 1, 'median')", "median"],
  ])("refuses %s by name", async (source, name) => {
    await expect(python.run(source)).rejects.toMatchObject({
      message: expect.stringContaining(name),
      diagnosis: { code: expect.stringMatching(/^unsupported/) },
    });
  });

  test("refuses an array that is too large or holds itself", async () => {
    await expect(python.run("np.zeros((10**5, 10**5))")).rejects.toMatchObject({ diagnosis: { code: "too-large" } });
    await expect(python.run("loop = []; loop.append(loop); np.array(loop)")).rejects.toThrow(/nested deeper/);
  });

  test.each([
    ["x = np.arange(3); x /= 2", "TypeError", /float64.*int64.*`x = x \/ y`/],
    ["np.lib.stride_tricks.as_strided(np.arange(3), (4,), (8,))", "ValueError", /outside the array/],
    ["np.loadtxt(['1,2', '3,x'], delimiter=',')", "ValueError", /Line 2.*'x'/],
    ["np.zeros(2**27 + 1, 'u1')", "MemoryError", /134,217,729 items/],
  ])("refuses %s, and says why", async (source, name, message) => {
    await expect(python.run(source)).rejects.toMatchObject({ name, message: expect.stringMatching(message) });
  });

  test("takes a missing seed from Python's generator, which the notebook seeds", async () => {
    const draw = (seed: number) => answer(`import random; random.seed(${seed}); np.random.default_rng().random()`);
    expect(await draw(1)).toEqual(await draw(1));
    expect(await draw(1)).not.toEqual(await draw(2));
  });
});

test("numpy's arithmetic and a tensor's text leave no steps", async () => {
  const steps: Step[] = [];
  setRecorder({ place: () => null, record: (step) => steps.push(step) });
  onTestFinished(() => void setRecorder(null));
  await python.run("x = tf.ragged.range((np.arange(3) * 2).cumsum()); print(x, repr(x.row_splits)); tf.print(x)");
  expect(steps.map(({ op }) => op.name)).toEqual(["ragged.range"]);
});

test("tf.print in a map prints for each element, and print only once", async () => {
  const source = "list(tf.data.Dataset.range(2).map(lambda x: (print('traced'), tf.print('saw', x), x)[2]))";
  expect((await python.run(source)).stdout).toBe("traced\nsaw 0\nsaw 1\n");
});

test("a writer, a reader and Python's own functions take the same paths", async () => {
  const found = await answer(`
Path("poem.txt").write_text("one\\ntwo\\n")
Path("out").mkdir(exist_ok=True)
with tf.io.TFRecordWriter(Path("out") / "lines.tfrecord") as writer:
    for line in tf.data.TextLineDataset("./poem.txt"):
        writer.write(line.numpy())
[tf.io.gfile.glob("po*.txt"), tf.io.gfile.GFile("poem.txt").read(), Path("out/lines.tfrecord").stat().st_size]`);
  expect(found).toEqual([["./poem.txt"], "one\ntwo\n", 38]);
  await expect(python.run("list(tf.data.TextLineDataset('/drive/poem.txt'))")).rejects.toThrow(/you mean "poem.txt"/);
});

test("the builder takes one value or several, and keeps its example to itself", async () => {
  const example = await answer(`
from official.core.tf_example_builder import TfExampleBuilder
builder = TfExampleBuilder().add_bytes_feature("b", "é").add_floats_feature("f", 2.0).add_ints_feature("i", np.arange(2))
builder.example.Clear()
builder.example`);
  const expected = new tf.TfExampleBuilder().addBytesFeature("b", "é").addFloatsFeature("f", 2);
  expect(expected.addIntsFeature("i", [0, 1]).example.equals(example)).toBe(true);
});

test("the law checker judges a Python encoder, and reports what it raises", async () => {
  await python.run(`
def check(decode):
    class Pair(tf.experimental.BatchableExtensionType):
        a: tf.Tensor
        b: tf.Tensor
        __batch_encoder__ = type("Encoder", (tf.experimental.ExtensionTypeBatchEncoder,), {"decode": decode})()
    return rowsplit.check_batch_encoder([Pair(1, 2), Pair(3, 4)])`);
  expect(await answer("check(lambda _, spec, parts: spec.value_type(*parts)).ok")).toBe(true);
  const swapped = await answer("report = check(lambda _, spec, parts: spec.value_type(*parts[::-1])); report");
  expect(swapped).toMatchObject({ ok: false, counterexample: { path: ["a"] } });
  expect(await answer("[report.counterexample.law, report.laws['round_trip'].holds]")).toEqual(["round_trip", false]);
  const statements = await answer("' '.join(law.statement for law in report.laws.values())");
  expect(statements).toContain("`encoding_specs` describes");
  expect(statements).not.toMatch(/[a-z][A-Z]/);
  expect(await answer("check(lambda _, spec, parts: parts[5]).counterexample.message")).toContain("IndexError");
});

test("an extension type and its handlers are freed with their last use", async () => {
  const source = `
import gc, weakref
def declare():
    class Box(tf.experimental.BatchableExtensionType):
        x: tf.Tensor
    tf.experimental.dispatch_for_unary_elementwise_apis(Box)(lambda api, box: Box(api(box.x)))
    return weakref.ref(Box), tf.data.Dataset.from_tensor_slices(tf.abs(Box([-1])))
kind, boxes = declare()
gc.collect()
seen = [int(box.x) for box in boxes]
del boxes
tf.constant(0)
gc.collect()
[seen, kind() is None]`;
  expect(await answer(source)).toEqual([[1], true]);
});
