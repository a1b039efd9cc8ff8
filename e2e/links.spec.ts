import { expect, linkTo, NotebookPage, test } from "./notebook-page.ts";

test("Share copies a link that shows the same in another browser", async ({ page, context, browser, notebook }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await notebook.open({ markdown: "# Größe 🌱" }, "const n = 1", "console.log(n)");
  await notebook.replace(1, "const n = 7");
  await notebook.button("Share").click();
  await expect(page.getByText("Link copied")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const other = new NotebookPage(await browser.newPage());
  await other.page.goto(link);
  await expect(other.page.getByRole("heading")).toHaveText("Größe 🌱");
  await expect(other.log(2)).toHaveText("7");
  await other.page.close();
});

test("where copying is not allowed, Share shows the link", async ({ page, notebook }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await notebook.open("1");
  await notebook.button("Share").click();
  await expect(page.getByText("copy it yourself")).toBeVisible();
  await expect(page.getByLabel("Link to this notebook")).toHaveValue(page.url());
});

test("a plain link runs its code", async ({ page, notebook }) => {
  await page.goto(`index.html#lang=typescript&code=${encodeURIComponent("tf.ragged.constant([[1 + 1], []])")}`);
  await notebook.expectStatus("done");
  await expect(page.locator('figure[data-view="ragged"]')).toBeVisible();
});

test("a Python link keeps its text and says why it does not run", async ({ page, notebook }) => {
  await page.goto(`./#lang=python&code=${encodeURIComponent("x = tf.constant(None)")}`);
  await expect(notebook.cell()).toContainText("Python is not available yet");
  await expect(notebook.code()).toHaveText("x = tf.constant(None)");
});

test("a reload right after a key loses nothing", async ({ page, notebook }) => {
  await page.goto("./");
  await notebook.replace(1, "console.log(1 + 1)");
  await page.reload();
  await expect(notebook.log(1)).toHaveText("2");
});

test("another link opens in the same tab, and Back returns to the edited notebook", async ({ page, notebook }) => {
  await notebook.open("console.log(1)");
  await notebook.replace(0, "console.log(12)");
  await page.goto(linkTo("console.log('other')"));
  await expect(notebook.log()).toHaveText("other");
  await page.goBack();
  await expect(notebook.log()).toHaveText("12");
});

test("a link opens even while the last notebook is in an endless loop", async ({ page, notebook }) => {
  await notebook.open("(() => { for (;;); })()");
  await notebook.edit();
  await page.goto(linkTo("console.log('other')"));
  await expect(notebook.log()).toHaveText("other");
});
