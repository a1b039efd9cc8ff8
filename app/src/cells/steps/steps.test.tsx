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
import { scriptOf } from "../../../../packages/pictures/src/steps/script.ts";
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

/** Each beat as its caption and its trips, such as "self 0,1 → 0". */
async function motionOf(source: string) {
  const view = await (await stepsOf(source)).view();
  const short = (selector: string) =>
    selector
      .match(/(?<=")[^"]*(?="\])/g)
      .join(" ")
      .replace("result 0 ", "");
  return scriptOf(view, layoutFlow(view, 1000, "typescript")).map(({ caption, moves }) => [
    caption,
    ...moves.map(({ from, to }) => `${from.map(short).join(" + ")} → ${short(to[0])}`),
  ]);
}

test("in a step's motion each cell travels from its origins, and padding comes last", async () => {
  expect(await motionOf("const x = tf.constant([7, 8, 9]); tf.gather(x, [2, 0])")).toEqual([
    ["`result[0]` is taken from `x`.", "params 2 → 0"],
    ["`result[1]` is taken from `x`.", "params 0 → 1"],
  ]);
  expect((await motionOf(`${RT} tf.reduceSum(rt, { axis: 1 })`))[2][1]).toMatch(/^\w+ 2,0 \+ \w+ 2,1 → 2$/);
  expect((await motionOf(`${RT} rt.toTensor()`)).at(-1)).toEqual([
    "The rest is filled in: no value of an input goes there.",
    " → 1,1",
    " → 1,2",
    " → 2,2",
  ]);
  const [stretching, first] = await motionOf(BROADCAST);
  expect([stretching[1], first[1]]).toEqual(["y 0,0 → y 0,1", "x 0,0 + y 0,0 → 0,0"]);
  expect(await motionOf("tf.zeros([3])")).toEqual([]);
});

test("a motion says when origins are not shown, and calls none of them padding", async () => {
  expect(await motionOf("const x = tf.range(1000); tf.gather(x, [500])")).toEqual([
    ["`result[0]` is taken from values that are not shown.", " → 0"],
  ]);
});

test.each([
  [
    'new tf.lookup.StaticHashTable(new tf.lookup.KeyValueTensorInitializer(["a", "b"], [-1, 8]), -1).lookup(tf.constant(["a", "z", "z"]))',
    [
      [1, 2],
      [1, 2],
    ],
    2,
  ],
  [
    'new tf.keras.layers.StringLookup({ vocabulary: ["a"], maskToken: "", outputMode: "multi_hot" })(["", "z", "a"])',
    [[1], []],
    1,
  ],
  ['new tf.keras.layers.TextVectorization({ vocabulary: ["a"] })(["Z a z!"])', [[], [0, 2]], 2],
])("%s marks what is not in the vocabulary", async (source, marked, count) => {
  const { inputs, results, unknown } = await (await stepsOf(source)).view();
  const marksOf = ({ grid }) => grid.rows.at(-1).cells.flatMap(({ at, state }) => (state === "unknown" ? at : []));
  expect([...inputs, ...results].map(marksOf)).toEqual(marked);
  expect(unknown).toMatchObject({ count, keys: 3, first: ["z"] });
});
