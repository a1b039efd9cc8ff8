import * as tf from "@rowsplit/core";
import * as v from "valibot";
import { expect, test } from "vitest";
import type { NestView } from "../nest/schema.ts";
import { describeFailure } from "./describe.ts";
import { type Exhibit, type FailureView, failureViewSchema } from "./schema.ts";

function failureOf(body: () => unknown): FailureView {
  try {
    body();
  } catch (thrown) {
    return v.parse(failureViewSchema, describeFailure(thrown));
  }
  throw new Error("Nothing was thrown.");
}

function exhibitOf<Kind extends Exhibit["kind"]>(kind: Kind, body: () => unknown) {
  const { exhibit } = failureOf(body);
  expect(exhibit?.kind).toBe(kind);
  return exhibit as Extract<Exhibit, { kind: Kind }>;
}

const marksOf = ({ nodes }: NestView) => nodes.flatMap(({ key, mark }) => (mark ? `${key} ${mark}` : []));

test("anything thrown gets a name and a message", () => {
  expect(describeFailure("boom")).toEqual({ name: "Thrown value", message: "boom" });
  expect(describeFailure({ code: 3 }).message).toBe("{code: 3}");
  expect(describeFailure(undefined).message).toBe("undefined");
  expect(describeFailure(new RangeError("x".repeat(1e6)))).toEqual({
    name: "RangeError",
    message: `${"x".repeat(1999)}…`,
  });
});

test("the fix is kept apart from the message", () => {
  const { message, fix } = failureOf(() => tf.constant([[1, 2], [3]]));
  expect(fix).toContain("tf.ragged.constant");
  expect(message).not.toContain(fix);
});

test("a mismatch marks the first difference in both trees, and the keys that only one has", () => {
  const compare = () => tf.nest.assertSameStructure({ a: { id: 1, label: 2 } }, { a: { id: 1, lable: 2 } });
  expect(exhibitOf("structures", compare).sides.map(({ nest }) => marksOf(nest))).toEqual([
    ["a fault", "label fault"],
    ["a fault", "lable fault"],
  ]);
});

test("the window of a long partition holds the entry at fault", () => {
  const splits = Int32Array.from({ length: 100_001 }, (_, at) => (at === 60_000 ? 5 : at));
  const { entries, at } = exhibitOf("partition", () => tf.RaggedTensor.fromRowSplits(tf.range(100_000), splits));
  expect(at).toBe(60_000);
  expect(entries.rows[0].cells).toContainEqual(expect.objectContaining({ at, text: "5" }));
});

test("uneven lists show the odd row beside the one that it should match", () => {
  const lists = Array.from({ length: 1000 }, (_, row) => (row === 600 ? [1] : [1, 2]));
  expect(marksOf(exhibitOf("lists", () => tf.constant(lists)).nest)).toEqual(["0 reference", "600 fault"]);
});

test("other refusals show the call's tensors with their marks", () => {
  const { operands } = exhibitOf("operands", () => new tf.SparseTensor([[0], [1]], [1, 2, 3], [2]));
  expect(operands.map(({ name, marks }) => [name, marks[0]?.axis])).toEqual([
    ["indices", 0],
    ["values", 0],
    ["denseShape", undefined],
  ]);
});
