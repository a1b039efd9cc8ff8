import { expect, test } from "vitest";
import { cell, edit, figure, find, named, open, press, text, texts, user } from "./notebook-page.tsx";

const RT = "const rt = tf.ragged.constant([[3, 1, 4], [2], [5, 9]]);";
const CHAIN = `${RT}\ntf.multiply(rt, tf.constant([[10], [100], [1000]])).get(":", ":2").toTensor()`;

const TOGGLE = /^\d+ steps?$/;
const CARDS = '[role="listbox"][aria-label^="Steps"]';
const CHOSEN = `${CARDS} [aria-selected="true"]`;
const STEP = figure("step");
const LIT = `${STEP} .pic-cell[data-lit]`;
const TOOLTIP = '[role="tooltip"]';
const resultCell = (index) => `${STEP} [data-panel^="result"] .pic-cell[data-index="${index}"]`;

test("a simple cell has one quiet line, and a chain lists its calls", async () => {
  await open(RT, 'tf.abs(rt).get(":", ":2")');
  await text(`${cell(1)} .step-line`).toBe("1 step");
  await texts(CARDS).toEqual([]);
  await press("Open step 2, get");
  expect((await named("figure", "Step 2: get")).dataset.view).toBe("step");
});

test("a broadcast shows its shapes, its copies and the origins of a value", async () => {
  await open(CHAIN);
  await press(TOGGLE);
  await text(CHOSEN).toContain("3 multiply");
  expect((await named("row", /^rt/)).textContent).toContain("ragged 3, 1, 2");
  await text(STEP).toContain("1 stretches");
  await texts(`${STEP} .step-panel [data-faint]`).toEqual(["10", "10", "1000"]);
  await user.hover(await find(resultCell("2,1")));
  await text(TOOLTIP).toBe("[2, 1] = 9 × 1000");
  await texts(LIT).toEqual(["9", "1000", "1000"]);
  await texts(".step-connector").toEqual(["constant[2, 0]", "rt[2, 1]"]);
});

test("the keys step through the calls and reach the origins", async () => {
  await open(CHAIN);
  (await named("button", TOGGLE)).focus();
  await user.keyboard("{Enter}");
  await text(CHOSEN).toContain("3 multiply");
  await user.keyboard("{ArrowRight}");
  await text(CHOSEN).toContain("4 get");
  (await find(CARDS)).focus();
  await user.keyboard("{End}");
  await named("figure", "Step 5: toTensor");
  await texts(`${resultCell("1,1")} .pic-hatch`).toHaveLength(1);
  await user.keyboard("{Tab}{ArrowDown}{ArrowRight}{ArrowRight}");
  await text(TOOLTIP).toBe("[1, 1] is padding");
  await press("Previous step");
  await text(CHOSEN).toContain("4 get");
});

test("the chosen or pointed-at step is underlined in the source", async () => {
  await open("tf.abs(tf.range(3))");
  await press("Open step 2, abs");
  await text(".source-step").toBe("tf.abs(tf.range(3))");
  await user.hover(await find(`${CARDS} [role="option"]`));
  await text(".source-step").toBe("tf.range(3)");
});

test("the chosen step and its pin survive edits, half-typed ones too", async () => {
  await open(CHAIN);
  await press(TOGGLE);
  await user.click(await find(resultCell("2,1")));
  await edit(1, `${CHAIN} +`);
  await texts('[data-cell-status="error"] .step-strip[data-stale]').toHaveLength(1);
  await edit(1, `tf.range(2);\n${CHAIN.replace("9", "7")}`);
  await text(CHOSEN).toContain("4 multiply");
  await text(TOOLTIP).toBe("[2, 1] = 7 × 1000");
});

test("a loop says what it left out, and a hidden origin can be shown", async () => {
  await open("for (let i = 0; i < 500; i++) tf.abs(i);\nconst x = tf.range(1000);\ntf.gather(x, [500])");
  await press(TOGGLE);
  await text(CARDS).toContain("495 calls left out");
  await user.click(await find(resultCell("0")));
  await text(`${STEP} [role="status"]`).toContain("x[500] = 500");
  await texts(LIT).toEqual([]);
  await press("Show x[500]");
  await texts(LIT).toEqual(["500"]);
});

test("a nest step shows where each leaf went and where the shallow tree cuts", async () => {
  await open("tf.nest.flattenUpTo({ a: 0, b: 0 }, { b: 3, a: [1, 2] })");
  await press(TOGGLE);
  await text(`${STEP} .step-route`).toMatch(/\["a"\].*taken whole.*\[0\].*\n.*\["b"\].*\[1\]/);
  await text(STEP).toContain("The shallow tree cuts");
});

test("shapes that do not broadcast are the last step, with the axis and row marked", async () => {
  await open(`${RT}\ntf.add(rt, tf.ragged.constant([[1, 1, 1], [1, 1], [1, 1]]))`);
  await press(TOGGLE);
  await text(CHOSEN).toContain("failed");
  await text(`${figure("error")} th[data-verdict="clash"]`).toBe("axis 1");
  await texts(`${figure("error")} .pic-warning`).toEqual(["row 1: length 1", "row 1: length 2"]);
});

test("a dynamic shape shows its partitioned and inner sizes", async () => {
  await open("tf.shape(tf.ragged.constant([[[1, 2]], []], { raggedRank: 1 }))");
  await named("img", "Row lengths: [1, 0]");
  await text(figure("dynamic-shape")).toMatch(/Inner sizes\s*axis 2/);
});
