import { readFileSync } from "node:fs";
import { expect, test } from "./notebook-page.ts";

const WORDS = `tf.data.Dataset.fromTensorSlices(["the cat sat down", "hi", "dogs bark", "we like rows", "see you"])
  .map((text) => tf.strings.split(text))
  .filter((words) => tf.greater(tf.size(words), 1))`;
const PICTURE = 'figure[data-view="dataset"]';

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

test("on a phone the stages stack, and the page does not scroll sideways", async ({ notebook, page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await notebook.open(`${WORDS}.paddedBatch(2)`);
  await expect(page.getByRole("option", { name: "Row 1 of batch 1" })).toBeVisible();
  await expect(page.locator(`${PICTURE} .pic-stage`)).toHaveCount(4);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);
});
