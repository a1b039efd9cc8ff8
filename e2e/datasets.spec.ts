import { readFileSync } from "node:fs";
import { expect, test } from "./notebook-page.ts";

const WORDS = `tf.data.Dataset.fromTensorSlices(["the cat sat down", "hi", "dogs bark", "we like rows", "see you"])
  .map((text) => tf.strings.split(text))
  .filter((words) => tf.greater(tf.size(words), 1))`;
const PICTURE = 'figure[data-view="dataset"]';

test("an element is followed by pointer and by keyboard, and stays chosen through an edit", async ({
  notebook,
  page,
}) => {
  await notebook.open(`${WORDS}.paddedBatch(2)`);
  const picture = page.locator(PICTURE);
  await expect(picture).toContainText("21% padding 3 of 14 cells");
  await picture.getByRole("option", { name: "Element 1 of map" }).click();
  await expect(picture).toContainText("Element 1 is dropped by filter.");
  await page.keyboard.press("ArrowDown");
  await expect(picture).toContainText("Element 2 becomes element 1 after filter, then row 1 of batch 0");
  await notebook.edit();
  await page.keyboard.insertText(".unbatch()");
  await expect(picture).toContainText("then element 1 after unbatch");
});

test("more elements and the ways of batching come on request", async ({ notebook, page }) => {
  await notebook.open("tf.data.Dataset.range(1, 17).map((n) => tf.range(n))");
  await notebook.button("Show more").click();
  await expect(page.getByRole("option", { name: "Element 11 of map" })).toBeVisible();
  await notebook.button("Compare batchings").click();
  const way = (name: string) => page.getByRole("group", { name, exact: true });
  await expect(way("batch")).toContainText("fails");
  await expect(way("paddedBatch")).toContainText("8 of 144 cells");
  await page.getByRole("radio", { name: "8", exact: true }).click();
  await expect(way("paddedBatch")).toContainText("56 of 192 cells");
  await expect(way("raggedBatch")).toContainText("0 of 136 cells");
});

test("a failed batch shows its elements, and its fix can be undone", async ({ notebook }) => {
  await notebook.open(`${WORDS}.batch(2)`);
  await notebook.expectStatus("error");
  const odd = notebook.error().getByRole("group", { name: "Element 1" });
  await expect(odd).toContainText("from source element 2");
  await expect(odd).toContainText("axis 0: size 2, 2 short");
  await notebook.button("Use raggedBatch").click();
  await notebook.expectStatus("done");
  await notebook.button("Undo").click();
  await notebook.expectStatus("error");
});

test("a loop's failure is fixed in the cell that wrote the call", async ({ notebook }) => {
  await notebook.open(`const splits = { train: ${WORDS}.batch(2) };`, "for (const batch of splits.train);");
  await expect(notebook.error(1)).toContainText("the call is in cell 1, line 3");
  await notebook.button("Use paddedBatch").click();
  await expect(notebook.code(0)).toContainText("paddedBatch(2)");
  await notebook.expectStatus("done", 1);
});

test("Check all finds a bad element at index 50,000", async ({ notebook }) => {
  await notebook.open(
    'tf.data.Dataset.range(60000).map((n) => tf.zeros([tf.cast(tf.equal(n, 50000), "int32")])).batch(32)',
  );
  await notebook.expectStatus("done");
  await notebook.button("Check all").click();
  await expect(notebook.error().getByRole("group", { name: "Element 50,000" })).toBeVisible();
  await expect(notebook.cell()).toContainText("1 bad element in 60,000 source elements");
  await notebook.button("Show the fault").click();
  await expect(notebook.error()).toBeInViewport();
  await notebook.expectStatus("error");
});

test("a bad record is opened in the explorer, and left out of a copy", async ({ notebook, page }) => {
  await notebook.open(`const writer = new tf.io.TFRecordWriter("numbers.tfrecord");
for (let n = 0; n < 100; n++) writer.write(n === 71 ? "xx" : "12");
writer.close();
new tf.data.TFRecordDataset("numbers.tfrecord").batch(4).map((texts) => tf.strings.toNumber(texts))`);
  await notebook.button("Check all").click();
  const download = page.waitForEvent("download");
  await notebook.button("Download a copy without 1 bad record").click();
  const copy = readFileSync(await (await download).path());
  expect([copy.length, copy.includes("xx")]).toEqual([99 * 18, false]);
  await notebook.error().getByRole("button", { name: "Open record 71 of numbers.tfrecord" }).click();
  await expect(page.getByRole("heading", { name: "Record 71" })).toBeInViewport();
});

test("Stop ends a long check", async ({ notebook, page }) => {
  await notebook.open("tf.data.Dataset.range(1e12).batch(2)");
  await notebook.button("Check all").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await notebook.button("Stop").click();
  await expect(page.locator(PICTURE)).toContainText("Stopped after");
  await expect(notebook.button("Stop")).toBeDisabled();
});

test("an edit still runs while a check is caught in a generator", async ({ notebook }) => {
  await notebook.open(
    'tf.data.Dataset.fromGenerator(function* () { for (let n = 0; n < 50; n++) yield n; for (;;); }, { outputTypes: "int32" })',
  );
  await notebook.button("Check all").click();
  await notebook.replace(0, 'console.log("free")');
  await expect(notebook.log()).toHaveText("free");
});

test("a dataset inside an object opens as its pipeline", async ({ notebook, page }) => {
  await notebook.open("({ train: tf.data.Dataset.range(3).batch(2) })");
  await page.getByRole("treeitem").last().click();
  await expect(page.getByRole("option", { name: "Row 0 of batch 1" })).toBeVisible();
});

test("on a phone the stages stack, and the page does not scroll sideways", async ({ notebook, page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await notebook.open(`${WORDS}.paddedBatch(2)`);
  await expect(page.getByRole("option", { name: "Row 1 of batch 1" })).toBeVisible();
  await expect(page.locator(`${PICTURE} .pic-stage`)).toHaveCount(4);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);
});
