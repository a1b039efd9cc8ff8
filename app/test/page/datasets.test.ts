import { expect, test } from "vitest";
import { cell, edit, figure, named, open, page, press, text, texts, titled, user } from "./notebook-page.tsx";

const WORDS = `tf.data.Dataset.fromTensorSlices(["the cat sat down", "hi", "dogs bark", "we like rows", "see you"])
  .map((text) => tf.strings.split(text))
  .filter((words) => tf.greater(tf.size(words), 1))`;
const FAILED = '[data-cell-status="error"]';
const DONE = '[data-cell-status="done"]';

test("an element is followed by pointer and by keyboard, and stays chosen through an edit", async () => {
  await open(`${WORDS}.paddedBatch(2)`);
  await text(figure("dataset")).toContain("21% padding 3 of 14 cells");
  await user.click(await titled(/^Element 1 of map/));
  await text(figure("dataset")).toContain("Element 1 is dropped by filter.");
  await user.keyboard("{ArrowDown}");
  await text(figure("dataset")).toContain("Element 2 becomes element 1 after filter, then row 1 of batch 0");
  await edit(1, `${WORDS}.paddedBatch(2).unbatch()`);
  await text(figure("dataset")).toContain("then element 1 after unbatch");
});

test("more elements and the ways of batching come on request", async () => {
  await open("tf.data.Dataset.range(1, 17).map((n) => tf.range(n))");
  await press("Show more");
  await titled(/^Element 11 of map/);
  await press("Compare batchings");
  const way = (name) => text(`[role="group"][aria-label="${name}"]`);
  await way("batch").toContain("fails");
  await way("paddedBatch").toContain("8 of 144 cells");
  await press("8", "radio");
  await way("paddedBatch").toContain("56 of 192 cells");
  await way("raggedBatch").toContain("0 of 136 cells");
});

test("a failed batch shows its elements, and its fix can be undone", async () => {
  await open(`${WORDS}.batch(2)`);
  const odd = await named("group", /^Element 1/);
  expect(odd.textContent).toContain("from source element 2");
  expect(odd.textContent).toContain("axis 0: size 2, 2 short");
  await press("Use raggedBatch");
  await texts(DONE).toHaveLength(1);
  await press("Undo");
  await texts(FAILED).toHaveLength(1);
});

test("a loop's failure is fixed in the cell that wrote the call", async () => {
  await open(`const splits = { train: ${WORDS}.batch(2) };`, "for (const batch of splits.train);");
  await text(`${cell(2)} ${figure("error")}`).toContain("the call is in cell 1, line 3");
  await press("Use paddedBatch");
  await text(`${cell(1)} textarea`).toContain("paddedBatch(2)");
  await texts(DONE).toHaveLength(2);
});

test("a dataset inside an object opens as its pipeline", async () => {
  await open("({ train: tf.data.Dataset.range(3).batch(2) })");
  await user.click((await page.findAllByRole("treeitem")).at(-1));
  expect((await titled(/^Row 0 of batch 1/)).getAttribute("role")).toBe("option");
});
