import * as tf from "@rowsplit/core";
import { batchingStages, subjectOfReport } from "@rowsplit/core/internal";
import { expect, test } from "vitest";
import { thrownBy } from "../../../test/arbitraries.ts";

/** Spans whose encoder packs both ends into one tensor, and is right unless `faults` replaces a method. */
function spans(
  faults = () => ({}),
  ends = [
    [1, 2],
    [3, 4],
    [5, 6],
  ],
) {
  class Span extends tf.BatchableExtensionType({ lo: tf.Tensor, hi: tf.Tensor }) {}
  const right = {
    encode: (_, { lo, hi }) => [tf.stack([lo, hi], { axis: -1 })],
    decode: (_, [both]) => new Span({ lo: both.get("...", 0), hi: both.get("...", 1) }),
    encodingSpecs: ({ lo }) => [new tf.TensorSpec(lo.shape.concatenate([2]), { dtype: lo.dtype })],
  };
  Span.batchEncoder = Object.assign(new tf.ExtensionTypeBatchEncoder(), right, faults(Span, right));
  return ends.map(([lo, hi]) => new Span({ lo, hi }));
}

const broken = (report) => Object.keys(report.laws).filter((law) => !report.laws[law].holds);

test("the default encoder keeps every law, for fields of every kind", () => {
  class Doc extends tf.BatchableExtensionType({
    ids: tf.RaggedTensor,
    bag: tf.SparseTensor,
    score: tf.Tensor,
    shape: tf.TensorShape,
  }) {}
  const doc = (ids, bag, score) =>
    new Doc({ ids: tf.ragged.constant(ids), bag: tf.sparse.fromDense(bag), score, shape: [] });
  const samples = [
    doc([[1], [2, 3]], [0, 1], 0.5),
    doc([[4]], [2, 0, 3], Number.NaN),
    doc([[], [5]], [0, 0], [1.5]),
    doc([[6]], [3, 0], 1.5),
  ];
  const report = tf.checkBatchEncoder(samples);
  expect(report.counterexample).toBeNull();
  expect(Object.values(report.laws).every(({ trials }) => trials > 0)).toBe(true);
  expect([report, report.laws, report.laws.stack].every(Object.isFrozen)).toBe(true);
  expect(subjectOfReport(report)?.samples).toEqual(samples);
  expect(subjectOfReport({ ...report })).toBeNull();
});

test("so do tensors themselves, and a custom encoder that is right", () => {
  expect(tf.checkBatchEncoder([tf.ragged.constant([[1], []]), tf.ragged.constant([[2, 3]])]).ok).toBe(true);
  expect(tf.checkBatchEncoder(spans()).ok).toBe(true);
});

test("specs that misdescribe the encoding are caught", () => {
  const report = tf.checkBatchEncoder(
    spans(() => ({ encodingSpecs: () => [new tf.TensorSpec([3], { dtype: "int32" })] })),
  );
  expect(report.counterexample).toMatchObject({ law: "encodingSpecs", positions: [0], path: [0] });
  expect(report.counterexample.message).toMatch(/shape=\[3\].*shape=\[2\]/);
});

test("an `unbatch` that loses what it knew breaks only that law", () => {
  const vague = new tf.TensorSpec(null, { dtype: "int32" });
  expect(
    broken(tf.checkBatchEncoder(spans((Span) => ({ unbatch: () => new Span.Spec({ lo: vague, hi: vague }) })))),
  ).toEqual(["unbatch"]);
});

test("a `decode` that swaps the fields is caught by the first sample that shows it", () => {
  const swapped = (Span) => ({ decode: (_, [both]) => new Span({ lo: both.get("...", 1), hi: both.get("...", 0) }) });
  const { laws } = tf.checkBatchEncoder(
    spans(swapped, [
      [0, 0],
      [1, 2],
    ]),
  );
  expect(laws.roundTrip.counterexample).toMatchObject({ positions: [1], path: ["lo"] });
});

test("packing along axis 0 survives a round trip, but not stacking", () => {
  const report = tf.checkBatchEncoder(
    spans((Span) => ({
      encode: (_, { lo, hi }) => [tf.stack([lo, hi])],
      decode: (_, [both]) => new Span({ lo: both.get(0), hi: both.get(1) }),
      encodingSpecs: () => [new tf.TensorSpec(null, { dtype: "int32" })],
    })),
  );
  expect(broken(report)).toEqual(["stack", "unstack", "concat", "minimumRank"]);
});

test("an encoder that reverses a batch both ways needs two different samples to show it", () => {
  const flip = (both) => (both.shape.rank === 2 ? tf.reverse(both, [0]) : both);
  const report = tf.checkBatchEncoder(
    spans((_, right) => ({
      encode: (spec, value) => right.encode(spec, value).map(flip),
      decode: (spec, encoded) => right.decode(spec, encoded.map(flip)),
    })),
  );
  expect(report.laws.roundTrip.holds).toBe(true);
  for (const law of ["stack", "unstack", "concat"]) expect(report.laws[law].counterexample.positions).toEqual([0, 1]);
});

test("an `encode` that is wrong only for batches stacks well, but does not unstack or concatenate", () => {
  const running = (_, right) => ({
    encode: (spec, value) => right.encode(spec, value).map((both) => (both.shape.rank === 2 ? tf.cumsum(both) : both)),
  });
  expect(broken(tf.checkBatchEncoder(spans(running)))).toEqual(["unstack", "concat"]);
});

test("an encoder that ignores a `minimumRank` of 2 breaks only that law", () => {
  const flattening = (_, right) => ({
    encode: (spec, value, { minimumRank }) =>
      right.encode(spec, value).map((both) => (minimumRank === 2 ? tf.reshape(both, [-1, 2]) : both)),
  });
  expect(broken(tf.checkBatchEncoder(spans(flattening)))).toEqual(["minimumRank"]);
});

test("a fault that needs many samples is shrunk to as few as show it", () => {
  const cutting = (_, right) => ({
    decode: (spec, [both]) => right.decode(spec, [both.shape.rank === 2 ? both.get(":4") : both]),
  });
  const ends = Array.from({ length: 12 }, (_, at) => [at, at]);
  expect(tf.checkBatchEncoder(spans(cutting, ends)).laws.stack.counterexample.samples).toHaveLength(5);
});

test("an encoder that throws is a counterexample, but an interruption is not", () => {
  const throwing = (error) => () => ({
    decode() {
      throw error;
    },
  });
  expect(tf.checkBatchEncoder(spans(throwing(new TypeError("oops")))).counterexample.message).toContain("oops");
  class Stop extends Error {}
  expect(() => tf.checkBatchEncoder(spans(throwing(new Stop())))).toThrow(Stop);
});

test("`stack` says what a batch should be", () => {
  const samples = spans();
  const backwards = (values) =>
    new samples[0].constructor({ lo: values.map(({ lo }) => lo).reverse(), hi: values.map(({ hi }) => hi).reverse() });
  expect(tf.checkBatchEncoder(samples, { stack: backwards }).laws.stack.counterexample.positions).toEqual([0, 1]);
});

test("samples must be batchable, and of one type", () => {
  class Plain extends tf.ExtensionType({ x: tf.Tensor }) {}
  expect(thrownBy(() => tf.checkBatchEncoder([new Plain({ x: 1 })])).diagnosis.code).toBe("not-batchable");
  expect(thrownBy(() => tf.checkBatchEncoder([...spans(), tf.constant(1)])).diagnosis.element).toBe(3);
  expect(thrownBy(() => tf.checkBatchEncoder([])).name).toBe("TypeError");
});

test("the stages of a batch name their components, and stop at the one that fails", () => {
  class Doc extends tf.BatchableExtensionType({ tokens: tf.RaggedTensor, label: tf.Tensor }) {}
  const doc = (label) => new Doc({ tokens: tf.ragged.constant([[3, 1], [4]]), label });
  const { stacked, decoded } = batchingStages([doc(1), doc(0)]);
  expect(stacked.map(({ path, tensor }) => [path, tensor.dtype, tensor.dims])).toEqual([
    [["tokens"], "variant", [2]],
    [["label"], "int32", [2]],
  ]);
  expect(decoded.tokens.shape.asList()).toEqual([2, 2, null]);
  expect(batchingStages([doc([1]), doc([1, 2])])).toMatchObject({ stacked: null, failure: { stage: "stack" } });
});

test("the laws about rows are not checked by samples that stack only with themselves", () => {
  const uneven = spans(undefined, [
    [[1], [2]],
    [
      [3, 4],
      [5, 6],
    ],
  ]);
  const { laws } = tf.checkBatchEncoder(uneven);
  expect(Object.keys(laws).filter((law) => laws[law].trials === 0)).toEqual(["stack", "unstack", "concat"]);
});
