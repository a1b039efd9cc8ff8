import { expect, test } from "./notebook-page.ts";

test("a newcomer sees a ragged tensor and a nest, from this host alone", async ({ page, notebook, baseURL }) => {
  const elsewhere: string[] = [];
  page.on("request", (request) => {
    if (request.url().startsWith("http") && !request.url().startsWith(`${baseURL}`)) elsewhere.push(request.url());
  });
  await page.goto("./");
  await expect(page.locator('figure[data-view="ragged"]').first()).toBeVisible();
  await expect(page.locator('figure[data-view="nest"]')).toBeVisible();
  await expect(page).toHaveTitle("Rows and splits · Rowsplit");
  await expect(notebook.code(1)).toContainText("tf.ragged.constant");
  expect(elsewhere).toEqual([]);
});

test("the cells below follow each key", async ({ page, notebook }) => {
  await notebook.open("const n: number = 2", "console.log(n * 2)");
  await expect(notebook.log(1)).toHaveText("4");
  await notebook.edit(0);
  await page.keyboard.type("1");
  await expect(notebook.log(1)).toHaveText("42");
});

test("a half-typed line keeps the last good pictures, dimmed, here and below", async ({ page, notebook }) => {
  await notebook.open("const rt = tf.ragged.constant([[1, 2], [3]])", "rt.rowLengths()");
  await notebook.expectStatus("done", 1);
  await notebook.edit(0);
  await page.keyboard.type(".");
  await notebook.expectStatus("error");
  await expect(page.locator("[data-stale] figure")).toHaveCount(2);
  await expect(page.locator("[data-stale] > .savable").first()).toHaveCSS("opacity", "0.62");
  await expect(notebook.cell(1)).toContainText("rt has no value yet");
  // `.val` is no error, only undefined.
  await page.keyboard.type("val");
  await notebook.expectStatus("done");
  await expect(notebook.cell().locator("[data-stale] figure")).toHaveCount(1);
  for (const _key of ".val") await page.keyboard.press("Backspace");
  await notebook.expectStatus("done", 1);
  await expect(page.locator("[data-stale]")).toHaveCount(0);
});

test("an error underlines its call, and its place leads there", async ({ page, notebook }) => {
  await notebook.open("const n: number = 1;\nString(tf.constant([[n], [2, 3]]))");
  notebook.loadMonaco();
  await expect(notebook.cell().locator(".monaco-editor .source-error")).toBeVisible();
  await notebook
    .error()
    .getByRole("button", { name: /line 2, column 8/i })
    .click();
  await page.keyboard.insertText("/*here*/");
  await expect(notebook.code()).toContainText("String(/*here*/tf.constant");
});

test("pointing at a value lights the text that wrote it", async ({ notebook }) => {
  await notebook.open("tf.ragged.constant([\n  [1],\n  [2, 987],\n])");
  const written = await notebook.code().getByText("987", { exact: true }).boundingBox();
  await notebook.cell().locator("figure").getByText("987").first().hover({ force: true });
  const lit = notebook.cell().locator(".source-pointed");
  await expect(lit).toBeVisible();
  expect((await lit.boundingBox())?.x).toBeCloseTo(written?.x ?? 0, -1);
  await notebook.button("Share").hover();
  await expect(lit).toHaveCount(0);
});

const ENDLESS = {
  "at the top of a cell": "while (true) {}",
  "inside a function": "(function () { while (true) {} })()",
  "inside the engine": '/^(a+)+$/.test("a".repeat(80) + "b")',
};
for (const [where, source] of Object.entries(ENDLESS)) {
  test(`Stop ends endless work ${where}, and so does an edit`, async ({ notebook }) => {
    await notebook.open("const a = 1", source, "console.log(a + 1)");
    await notebook.expectStatus("done", 0);
    await notebook.expectStatus("running", 1);
    await notebook.button("Stop").click();
    await expect(notebook.error(1)).toContainText("stopped");
    await expect(notebook.cell(2)).toContainText("stopped before it reached this cell");
    await expect(notebook.button("Stop")).toBeDisabled();
    await notebook.replace(1, "a");
    await expect(notebook.log(2)).toHaveText("2");

    await notebook.replace(1, source);
    await expect(notebook.page.getByText("Running", { exact: true })).toBeVisible();
    await notebook.replace(1, "console.log('mended')");
    await expect(notebook.log(1)).toHaveText("mended");
  });
}

test("stopping a loop at the top of a cell keeps its log and the values above", async ({ page, notebook }) => {
  await notebook.open("console.log(performance.now())", "console.log('started'); for (;;);");
  await notebook.edit(1);
  const ranAt = await notebook.log(0).innerText();
  await notebook.button("Stop").click();
  await expect(notebook.log(1)).toHaveText("started");
  await notebook.button("Run").click();
  await notebook.expectStatus("running", 1);
  await notebook.button("Stop").click();
  await notebook.edit(1);
  await page.keyboard.press("Shift+Enter");
  await notebook.expectStatus("running", 1);
  await notebook.replace(1, "console.log('mended')");
  await expect(notebook.log(1)).toHaveText("mended");
  await expect(notebook.log(0)).toHaveText(ranAt);
});

test("a sandbox that dies is reported, and Run starts another", async ({ page, notebook }) => {
  const started = page.waitForEvent("worker");
  await notebook.open("console.log('ran')", "await new Promise((resolve) => setTimeout(resolve, 1e6))");
  await expect(notebook.log()).toHaveText("ran");
  await (await started).evaluate(() => close()).catch(() => {});
  await expect(notebook.error(1)).toContainText("The sandbox that runs cells failed. It ended");
  await notebook.button("Run").click();
  await notebook.expectStatus("running", 1);
});

test("no cell can patch tf or leave a global behind", async ({ notebook }) => {
  const patches = ["tf.nest.flatten.x = 1", "tf.ragged.x = 1", "self.x = 1"];
  await notebook.open(...patches, "console.log(tf.nest.flatten.x ?? tf.ragged.x ?? typeof x)");
  await expect(notebook.log(3)).toHaveText("undefined");
  for (const index of patches.keys()) await notebook.expectStatus("error", index);
});
