import * as tf from "@rowsplit/core";
import type { ValuePart, ViewRequest } from "@rowsplit/notebook";
import type { ComponentType } from "react";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { describeValue } from "../../../../packages/notebook/src/view/describe.ts";
import { describeGrid, tensorSource } from "../../../../packages/notebook/src/view/grid.ts";
import {
  boxed,
  Doc,
  docs,
  reversingBatches,
  spans,
  throwing,
} from "../../../../packages/notebook/test/encoder-samples.ts";
import { markupOf } from "../test-markup.ts";
import { layoutCuts } from "./cuts-layout.ts";
import { ARROW_WIDTH, indexAt, layoutFlow } from "./flow-layout.ts";
import { EncoderPicture, ExtensionPicture, VariantPicture } from "./loaded.ts";
import { specTokens } from "./spec-changes.ts";

function drawn(value: unknown, request: ViewRequest = {}): string {
  const view = describeValue(value, request);
  const pictures: Record<string, unknown> = {
    variant: VariantPicture,
    extension: ExtensionPicture,
    encoder: EncoderPicture,
  };
  const Drawn = pictures[view.kind] as ComponentType<Record<string, unknown>>;
  return markupOf(<Drawn view={view} name="x" expression="x" width={1200} onRequest={() => {}} onPoint={() => {}} />);
}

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
  await expect(drawn(VALUES[name]())).toMatchFileSnapshot(`__snapshots__/${name}.html`);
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
  const marked = (after: ValuePart) => specTokens(after, before).flatMap(({ text, changed }) => (changed ? text : []));
  expect(marked(before)).toEqual([]);
  expect(marked(part("RaggedTensorSpec", "int32", [8, 2, null]))).toEqual(["8"]);
  expect(marked(part("RaggedTensorSpec", "int64", [3, null]))).toEqual(["int64 [3, null]"]);
  expect(marked(part("TensorSpec", "variant", null))).toEqual(["Tensor variant (any shape)"]);
});
