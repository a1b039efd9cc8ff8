import * as tf from "@rowsplit/core";
import {
  failedCallOf,
  forgetSeed,
  isImmutable,
  pipelineFailureOf,
  previewOf,
  setPullHook,
  setRecorder,
} from "@rowsplit/core/internal";
import fc from "fast-check";
import { afterEach, expect, test } from "vitest";
import { thrownBy } from "../../test/arbitraries.ts";

const { Dataset } = tf.data;
const listed = (dataset) => Array.from(dataset, (element) => element.toList());
const ranges = (lengths) => Dataset.fromTensorSlices(lengths).map((n) => tf.range(n));

afterEach(forgetSeed);

test("a mapped function is called once, and nothing is read until it is asked for", () => {
  let [calls, reads] = [0, 0];
  function* numbers() {
    for (;;) yield reads++;
  }
  const source = Dataset.fromGenerator(numbers, { outputSignature: new tf.TensorSpec([], { dtype: "int32" }) });
  const dataset = source.map((x) => tf.add(x, ++calls)).take(3);
  expect(reads).toBe(0);
  expect([listed(dataset), calls, reads]).toEqual([[1, 2, 3], 1, 3]);
});

test("shuffle gives each element once, and none sooner than its buffer allows", () => {
  const property = fc.property(fc.nat(30), fc.integer({ min: 1, max: 40 }), fc.nat(), (length, buffer, seed) => {
    const order = listed(Dataset.range(length).shuffle(buffer, { seed }));
    expect(order.toSorted((a, b) => a - b)).toEqual(listed(Dataset.range(length)));
    expect(order.filter((index, position) => index >= position + buffer)).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test("a preview shows the order of the next pass, and leaves it for that pass", () => {
  const shuffled = Dataset.range(8)
    .shuffle(8)
    .map((x) => tf.add(x, tf.random.uniform([], { maxval: 1000, dtype: "int64" })))
    .batch(8);
  const previewed = () => previewOf(shuffled.stage, 1).stages.at(-1).elements[0].leaves[0].toList();
  const [first, again] = [previewed(), previewed()];
  expect([again, ...listed(shuffled)]).toEqual([first, first]);
  expect(previewed()).not.toEqual(first);
});

test("a random op in a map draws for each element", () => {
  tf.random.setSeed(1);
  expect(new Set(listed(Dataset.range(5).map(() => tf.random.uniform([])))).size).toBe(5);
});

test("setShape narrows the spec, and is checked for each element", () => {
  const dataset = ranges([2, 3]).map((row) => {
    row.setShape([2]);
    return tf.stack([row, row]);
  });
  expect(dataset.elementSpec.shape.asList()).toEqual([2, 2]);
  expect(thrownBy(() => [...dataset]).diagnosis).toMatchObject({ code: "unexpected-shape", element: 1 });
});

test("reading a symbolic value points to pyFunction, and one cannot outlive its trace", () => {
  expect(thrownBy(() => Dataset.range(2).map((x) => x.toList())).message).toContain("`tf.pyFunction`");
  const leaked = [];
  Dataset.range(2).map((x) => leaked.push(x));
  expect(thrownBy(() => Dataset.range(2).map((x) => tf.add(x, leaked[0]))).diagnosis.code).toBe(
    "symbolic-value-escaped",
  );
});

test("a function may take a tuple's items as a rest parameter, and a null keeps its place", () => {
  const [element] = Dataset.range(1)
    .enumerate()
    .map((position, ...others) => ({ position, count: others.length, none: null }))
    .batch(1);
  expect([element.count.toList(), element.none]).toEqual([[1], null]);
});

test("a failed batch names both elements, their sources and the stage behind the spec", () => {
  const words = Dataset.fromTensorSlices({ text: ["a b c d", "hi", "dogs bark"] }).map(({ text }) => ({
    tokens: tf.strings.split(text),
  }));
  const batched = words
    .filter(({ tokens }) => tf.greater(tf.size(tokens), 1))
    .batch(2)
    .prefetch(tf.data.AUTOTUNE);
  const error = thrownBy(() => [...batched]);
  expect(error.diagnosis).toMatchObject({
    code: "cannot-batch",
    path: ["tokens"],
    axis: 0,
    element: 1,
    expected: 4,
    actual: 2,
  });
  expect(error.message).toContain("element 1 (from source element 2)");
  expect(error.exhibits.evidence.elements.map(({ source, value }) => [source, value.tokens.shape.get(0)])).toEqual([
    [0, 4],
    [2, 2],
  ]);
  expect(error.exhibits.edits.map(({ callee }) => callee)).toEqual([".paddedBatch", ".raggedBatch"]);
  expect(failedCallOf(error).op.name).toBe("data.Dataset.batch");
  expect(pipelineFailureOf(error).cause).toBe(words.stage);
});

test("an op that fails on an element is tied to the step that traced it", () => {
  const steps = [];
  const previous = setRecorder({ place: () => null, record: (step) => steps.push(step) });
  const dataset = ranges([3, 3, 1])
    .skip(1)
    .map((row) => tf.gather(row, 2));
  const error = thrownBy(() => [...dataset]);
  setRecorder(previous);
  expect(steps.map(({ op }) => op.name.split(".").at(-1))).toEqual([
    "fromTensorSlices",
    "range",
    "map",
    "skip",
    "gather",
    "map",
  ]);
  expect(error.message).toMatch(/^`map` \(stage 3\) failed on element 1 \(from source element 2\)\./);
  expect(failedCallOf(error).tracedArgs).toBe(steps[4].args);
  expect(pipelineFailureOf(error).stage.call.args).toBe(steps[5].args);
});

test("an error in a user's own code says where it arose, and can be ignored", () => {
  const odd = new RangeError("odd");
  function evenOnly(x) {
    if (x.toList() % 2 === 1) throw odd;
    return x;
  }
  const dataset = Dataset.range(5).map((x) => tf.pyFunction(evenOnly, [x], "int64"));
  expect(thrownBy(() => [...dataset])).toMatchObject({
    cause: odd,
    diagnosis: { code: "user-code-threw", element: 1 },
  });
  expect(listed(dataset.ignoreErrors())).toEqual([0, 2, 4]);
});

test("the pull hook can stop a pipeline that would never give an element", () => {
  let reads = 0;
  const previous = setPullHook(() => {
    if (++reads > 100) throw new Error("deadline");
  });
  const endless = Dataset.counter()
    .filter(() => false)
    .ignoreErrors();
  expect(() => [...endless]).toThrow("deadline");
  setPullHook(previous);
});

test("a pipeline past the limit of stages is refused, and one at the limit runs", () => {
  let dataset = Dataset.range(1);
  for (let stage = 1; stage < 1000; stage++) dataset = dataset.skip(0);
  expect(listed(dataset)).toEqual([0]);
  expect(thrownBy(() => dataset.take(1)).diagnosis.code).toBe("too-large");
});

test("only a dataset that calls none of the user's code counts as immutable", () => {
  const plain = ranges([1, 2]).batch(1);
  const calling = plain.flatMap((x) => Dataset.fromTensors(x).map((y) => tf.pyFunction((z) => z, [y], "int32")));
  expect([plain, calling, Dataset.zip(plain, calling)].map(isImmutable)).toEqual([true, false, false]);
});

test("what TensorFlow has and Rowsplit lacks is refused by name", () => {
  expect(thrownBy(() => Dataset.load("saved")).diagnosis.code).toBe("unsupported-dataset-method");
});

test("a replay follows each element's own shape and values", () => {
  const func = (row) => tf.sequenceMask(tf.where(tf.greater(row, 1), tf.multiply(row, 2), row));
  const rows = [[1], [3], [1, 2], [0], [2, 0]];
  const dataset = Dataset.fromTensorSlices(tf.ragged.constant(rows)).map(func);
  expect(listed(dataset)).toEqual(rows.map((row) => func(tf.constant(row)).toList()));
});

test("a stage that fails in an inner dataset is tied to the step that traced it", () => {
  const steps = [];
  const previous = setRecorder({ place: () => null, record: (step) => steps.push(step) });
  const dataset = ranges([1, 2])
    .window(2)
    .flatMap((window) => window.batch(2));
  setRecorder(previous);
  const error = thrownBy(() => [...dataset]);
  expect(error.message).toMatch(/^`flatMap` \(stage 3\) failed on element 0\. In an inner dataset, `batch`/);
  expect(failedCallOf(error).tracedArgs).toBe(steps.at(-2).args);
});
