import * as tf from "@rowsplit/core";
import type { ComponentType } from "react";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { boxed, Doc, docs, reversingBatches, spans, throwing } from "../../test/encoder-samples.ts";
import { expectSnapshot, markupOf } from "../../test/snapshot.ts";
import { describeValue } from "../describe-value.ts";
import type { ViewRequest } from "../kinds.ts";
import { describeGrid, tensorSource } from "../shared/describe/grid.ts";
import { layoutCuts } from "./cuts-layout.ts";
import DRAWERS from "./draw.ts";
import { ARROW_WIDTH, indexAt, layoutFlow } from "./flow-layout.ts";
import type { ValuePart } from "./schema.ts";
import { specTokens } from "./spec-changes.ts";

function picture(value: unknown, request: ViewRequest = {}) {
  const view = describeValue(value, request);
  const Drawn = DRAWERS[view.kind as keyof typeof DRAWERS].Picture as ComponentType<Record<string, unknown>>;
  return (
    <figure className="pic" style={{ width: 1200 }}>
      <Drawn view={view} name="x" expression="x" width={1200} onRequest={() => {}} onPoint={() => {}} />
    </figure>
  );
}

const drawn = (value: unknown, request?: ViewRequest) => markupOf(picture(value, request));

beforeEach(() => void vi.spyOn(console, "error"));
afterEach(() => expect(console.error).not.toHaveBeenCalled());

class Shelf extends tf.ExtensionType({ top: Doc, lang: String }) {}
const shelf = new Shelf({ top: docs()[0], lang: "<b>en</b>" });

const VALUES: Record<string, () => unknown> = {
  variant: () => boxed(tf.ragged.constant([[[1, 2], [], [3]], []])),
  extension: () => shelf,
  "extension-spec": () => tf.typeSpecFromValue(shelf),
  encoder: () => tf.checkBatchEncoder(docs()),
  "encoder-wrong": () => tf.checkBatchEncoder(spans({ decoding: reversingBatches })),
  "encoder-throws": () => tf.checkBatchEncoder(spans({ encoded: throwing })),
};

test.each(Object.keys(VALUES))("%s", async (name) => {
  await expectSnapshot(picture(VALUES[name]()), "encoder", name);
});

test("samples that cannot share a batch are not held against the encoder", () => {
  const markup = drawn(tf.checkBatchEncoder([tf.constant([1]), tf.constant([2, 3])]));
  expect(markup).toContain("It stops at stack.");
  expect(markup).toContain("not held against the encoder");
});

test("a variant with no boxes is drawn", () => {
  expect(drawn(boxed(tf.ragged.constant([[1]])).get(":0"))).toContain("0 boxes");
});

describe("splits between values", () => {
  const cuts = (values: number[], splits: number[], room: number) =>
    layoutCuts(describeGrid(tensorSource(tf.constant(values))), describeGrid(tensorSource(tf.constant(splits))), room);

  test("stand at the boundaries that they name, and repeat for an empty row", () => {
    const layout = cuts([1, 2, 3], [0, 2, 2, 3], 200);
    expect(layout?.ticks.map(({ label }) => label)).toEqual(["0", "2,2", "3"]);
    expect(layout?.ticks[1].x).toBe((layout?.cells[2].box.x ?? 0) - 1);
    expect(layout?.width).toBeLessThanOrEqual(200);
  });

  test("give way to windows where values or labels would not fit", () => {
    expect(cuts([1, 2, 3], [0, 3], 50)).toBeNull();
    expect(cuts([1, 2], [0, 1, 1, 1, 1, 1, 1, 2], 200)).toBeNull();
  });
});

test("the stages fit every width, running down where four do not fit across", () => {
  for (let room = 240; room < 2000; room += 37) {
    const { direction, sampleWidth, batchWidth } = layoutFlow(room, 3);
    expect(direction === "across" ? 4 * sampleWidth + 3 * ARROW_WIDTH : batchWidth).toBeLessThanOrEqual(room);
    expect(sampleWidth).toBeGreaterThanOrEqual(210);
  }
  expect([layoutFlow(360, 2).direction, layoutFlow(1200, 2).direction]).toEqual(["down", "across"]);
});

test("a flat position becomes an index", () => {
  expect([indexAt([2, 3, 4], 23), indexAt([2, 3, 4], 5), indexAt([], 0)]).toEqual([[1, 2, 3], [0, 1, 1], []]);
});

test("only what changed in a spec is marked", () => {
  const part = (type: string, dtype: string, dims: (number | null)[] | null): ValuePart => ({
    path: [],
    role: "tensor",
    summary: { type, dtype, dims },
    text: "",
    pieces: [],
  });
  const before = part("RaggedTensorSpec", "int32", [2, null]);
  const marked = (after: ValuePart) =>
    specTokens(after, before, "typescript").flatMap(({ text, changed }) => (changed ? text : []));
  expect(marked(before)).toEqual([]);
  expect(marked(part("RaggedTensorSpec", "int32", [8, 2, null]))).toEqual(["8"]);
  expect(marked(part("RaggedTensorSpec", "int64", [3, null]))).toEqual(["int64 [3, null]"]);
  expect(marked(part("TensorSpec", "variant", null))).toEqual(["Tensor variant (any shape)"]);
});
