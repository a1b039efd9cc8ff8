import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { stepsOf } from "../../../../packages/notebook/test/steps.ts";
import { axisSentence } from "../../../../packages/pictures/src/broadcast/words.ts";
import { FailurePicture } from "../../../../packages/pictures/src/failure/FailurePicture.tsx";
import { layoutConnectors, litCells } from "../../../../packages/pictures/src/steps/connectors.ts";
import { layoutFlow } from "../../../../packages/pictures/src/steps/flow-layout.ts";
import { formulaText } from "../../../../packages/pictures/src/steps/origin-words.ts";
import { StepCards } from "../../../../packages/pictures/src/steps/StepCards.tsx";
import { StepPicture } from "../../../../packages/pictures/src/steps/StepPicture.tsx";
import type { Origins, StepView } from "../../../../packages/pictures/src/steps/schema.ts";
import { expectSnapshot } from "../../../../packages/pictures/test/snapshot.ts";

const RT = "const rt = tf.ragged.constant([[3, 1, 4], [2], [5, 9]]);";
const BROADCAST = `${RT} tf.multiply(rt, tf.constant([[10], [100], [1000]]))`;
const ignore = () => {};

beforeEach(() => void vi.spyOn(console, "error"));
afterEach(() => expect(console.error).not.toHaveBeenCalled());

test.each([
  ["broadcast", BROADCAST],
  ["padding", `${RT} rt.toTensor()`],
  ["routes", "tf.nest.flattenUpTo({ a: 0, b: 0 }, { a: [1, 2], b: 3 })"],
])("the step picture of %s", async (name, source) => {
  const { heads, view } = await stepsOf(source);
  const props = { head: heads[heads.length - 1], view: await view(), onPoint: ignore, onRequest: ignore };
  await expectSnapshot(<StepPicture {...props} origins={undefined} />, "steps", name);
});

test("the cards of a loop and of a failed call", async () => {
  const { heads, cards } = await stepsOf("for (let i = 0; i < 9; i++) tf.abs(i); tf.add([1, 2], [1, 2, 3])");
  const strip = <StepCards heads={heads} cards={await cards()} chosen={heads[0]} onChoose={ignore} onPoint={ignore} />;
  await expectSnapshot(strip, "steps", "cards");
});

test("the picture of shapes that do not broadcast", async () => {
  const { failure } = (await stepsOf(`${RT} tf.add(rt, [1, 2, 3])`)).result;
  const offers = [{ label: "Use `this`", written: "<b>text</b>", apply: ignore }];
  const picture = failure && <FailurePicture failure={failure.view} offers={offers} />;
  await expectSnapshot(picture, "steps", "clash");
});

test.each([320, 700, 1300])("at %i pixels, no panel overlaps another or leaves the picture", async (width) => {
  for (const source of [BROADCAST, "tf.split(tf.range(600), 6)", "tf.concat(Array(9).fill(tf.zeros([30, 30])), 1)"]) {
    const { inputs, results } = layoutFlow(await (await stepsOf(source)).view(), width, "typescript");
    const panels = [...inputs, ...results];
    for (const [at, panel] of panels.entries()) {
      expect(panel.x + panel.width).toBeLessThanOrEqual(width);
      for (const before of panels.slice(0, at)) {
        expect(before.x + before.width <= panel.x || before.y + before.height <= panel.y).toBe(true);
      }
    }
  }
});

test("a broadcast lights the stored value and the copy in use, and connects the stored one", async () => {
  const steps = await stepsOf(BROADCAST);
  const flow = layoutFlow(await steps.view(), 1000, "typescript");
  const origins = await steps.origins([0, 2]);
  expect(litCells(flow.inputs[1], origins, [0, 2]).map(({ index }) => String(index))).toEqual(["0,0", "0,2"]);
  const [result] = flow.results;
  const target = result.layout?.cells[2];
  const labels = target && layoutConnectors(flow, origins, result, target).map(({ label }) => label);
  expect(labels).toEqual(["constant[0, 0]", "rt[0, 2]"]);
});

test.each([
  [BROADCAST, [2, 1], "[2, 1] = 9 × 1000"],
  [`${RT} rt.toTensor()`, [1, 2], "[1, 2] is padding"],
  [`${RT} rt.get(":", "1:")`, [2, 0], "[2, 0] = rt[2, 1]"],
  [`${RT} tf.reduceMax(rt, { axis: 1 })`, [2], "[2] = op(5, 9)"],
  ["tf.reduceSum(tf.range(100))", [], "result = 0 + 1 + 2 + 3 + 4 and 95 more"],
])("in %s, the formula of %j is %s", async (source, index, expected) => {
  const steps = await stepsOf(source);
  const [view, origins]: [StepView, Origins] = [await steps.view(), await steps.origins(index)];
  expect(formulaText(view, "op", index, origins)).toBe(expected);
});

test("each axis of a broadcast has its sentence", async () => {
  const { alignment } = await (await stepsOf("const a = tf.ones([2, 1, 3]), b = tf.ones([4, 3]); tf.add(a, b)")).view();
  expect(alignment && [0, 1, 2].map((axis) => axisSentence(alignment, axis, "typescript"))).toEqual([
    "`b` has no such axis, so the whole is repeated 2 times.",
    "`a` has size 1, so each block is repeated 4 times.",
    "Both have size 3, so they pair up.",
  ]);
});
