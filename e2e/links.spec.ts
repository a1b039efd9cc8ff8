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

  // The address holds no content, so it is of no use to anyone else.
  await expect(page).toHaveURL(/#notebook=\w+$/);
  await other.page.goto(page.url());
  await expect(other.page.getByRole("alert")).toContainText("ask the sender for a Share link");
  await other.page.close();
});

test("where copying is not allowed, Share shows the link", async ({ page, notebook }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await notebook.open("1");
  await notebook.button("Share").click();
  await expect(page.getByText("copy it yourself")).toBeVisible();
  await expect(page.getByLabel("Link to this notebook")).toHaveValue(page.url());
});

test("a link points at a step, and Share says what may stop it from working", async ({ page, notebook }) => {
  const noise = Array.from({ length: 800 }, (_, i) => (i * i * 7919) % 99991).join(" ");
  const cells = [{ markdown: noise }, "tf.add(tf.range(3), 1)", 'new tf.data.TFRecordDataset("mine.tfrecord")'];
  await page.goto(`${linkTo(...cells)}&cell=2&step=2`);
  await expect(notebook.cell(1).getByText("2 of 2")).toBeInViewport();
  await notebook.button("Share").click();
  const link = page.getByLabel("Link to this notebook");
  const warnings = page.locator(".share-note");
  await expect(link).toHaveValue(page.url());
  await expect(warnings).toHaveText([/too long for some chat/, /not carry mine.tfrecord/, /only on this machine/]);

  await page.getByLabel("Public base URL").fill("example.org/tools/rowsplit");
  await page.keyboard.press("Enter");
  await page.getByLabel("Opens at").selectOption({ index: 3 });
  await expect(link).toHaveValue(/^https:\/\/example\.org\/tools\/rowsplit\/#v1=[\w-]+&cell=3$/);
  await expect(warnings).toHaveCount(2);
});

test("a reload right after a key loses nothing", async ({ page, notebook }) => {
  notebook.loadMonaco();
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

test("a history entry that has its notebook in the address opens the stored one", async ({ page, notebook }) => {
  await notebook.open("1");
  await notebook.replace(0, "console.log('stored')");
  await expect(page.locator("[data-save-state]")).toHaveText("Saved");
  const own = page.url();
  await page.evaluate((link) => history.pushState({ id: history.state.id }, "", link), linkTo("console.log('old')"));
  await page.reload();
  await expect(notebook.log()).toHaveText("stored");
  await expect(page).toHaveURL(own);
});

test("a link opens even while the last notebook is in an endless loop", async ({ page, notebook }) => {
  await notebook.open("(() => { for (;;); })()");
  await notebook.edit();
  await page.goto(linkTo("console.log('other')"));
  await expect(notebook.log()).toHaveText("other");
});
