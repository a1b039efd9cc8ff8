import { readFileSync } from "node:fs";
import { expect, pythonLink, test } from "./notebook-page.ts";

test.use({ typeService: true });

test("a Python notebook is typed, completed and drawn in Python's words", async ({ page, notebook }) => {
  const requested: string[] = [];
  page.on("request", (request) => requested.push(request.url()));
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/assets/monaco-*.js", (route) => released.then(() => route.continue()));
  await page.goto(pythonLink("rt = tf.ragged.constant([[1.0, 2.5], [], [3.0]])", "def f(x):"));

  // Opening a file starts Python again, so it comes first.
  const buffer = readFileSync(
    new URL("../packages/core/test/files/made/reviews-gzip-no-suffix.tfrecord", import.meta.url),
  );
  const records = { name: `it's "mine".tfrecord`, mimeType: "application/octet-stream", buffer };
  await page.locator('input[type="file"]').first().setInputFiles(records);
  await notebook.button("Insert parse spec").click();

  const plain = notebook.cell(1).locator(".plain-editor");
  await expect(plain.locator(".code-keyword")).toHaveText("def");
  await plain.locator("textarea").press("ControlOrMeta+End");
  await page.keyboard.type("\nif x:\npass");
  await expect(plain.locator("textarea")).toHaveValue("def f(x):\n    if x:\n        pass");
  release();

  const picture = notebook.cell().locator('figure[data-view="ragged"]');
  await expect(picture).toContainText("[3, None]", { timeout: 60_000 });
  await expect(picture).toContainText("row_splits");
  await picture.scrollIntoViewIfNeeded();
  await picture.getByText("3.0", { exact: true }).first().hover({ force: true });
  await expect(picture).toContainText("rt[2, 0]");

  await notebook.edit(1);
  await page.keyboard.type("\nreturn 1\ny = rt.to_te");
  await expect(page.locator(".suggest-widget")).toContainText("to_tensor");
  await page.keyboard.press("Tab");
  await page.keyboard.type("(defa");
  await expect(page.locator(".parameter-hints-widget")).toContainText("default_value=None");
  await expect(page.locator(".suggest-widget")).toContainText("default_value=");
  await page.keyboard.press("Tab");
  await page.keyboard.type("9");
  await expect(notebook.cell(1).locator('figure[data-view="tensor"]')).toContainText("9.0");

  await notebook
    .code(0)
    .getByText("rt = ")
    .hover({ position: { x: 140, y: 8 } });
  await expect(page.locator(".monaco-hover:visible")).toContainText("ragged_rank=None");

  await expect(notebook.cell(2).locator('figure[data-view="dataset"]')).toContainText("TFRecordDataset", {
    timeout: 60_000,
  });
  await notebook.expectStatus("done", 2);

  expect(requested.filter((url) => /typescript\.worker/.test(url))).toEqual([]);
});
