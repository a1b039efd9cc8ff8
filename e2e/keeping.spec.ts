import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, linkTo, NotebookPage, test } from "./notebook-page.ts";

const listed = (page: Page) => page.getByRole("region", { name: "My notebooks" }).getByRole("link");
const saveState = (page: Page) => page.locator("[data-save-state]");

// The plain editor edits as well as Monaco does, and starts far sooner.
test.beforeEach(({ context }) => context.route(/monaco-[^/]*\.js$/, () => {}));

function type(notebook: NotebookPage, source: string, index = 0): Promise<void> {
  return notebook.cell(index).getByRole("textbox").fill(source);
}

async function choose(page: Page, menu: string, item: string): Promise<void> {
  await page.getByRole("button", { name: menu, exact: true }).click();
  await page.getByRole("menuitem", { name: item, exact: true }).click();
}

test("an edit makes a link one's own, to rename, copy, download, delete and get back", async ({ page, notebook }) => {
  const link = linkTo({ markdown: "# Sums" }, "console.log(1)");
  await page.goto(link);
  await expect(page.getByText("Whatever you edit is kept here.")).toBeVisible();
  await type(notebook, "console.log(2)", 1);
  await page.reload();
  await expect(notebook.log(1)).toHaveText("2");
  await expect(saveState(page)).toHaveText("Saved");

  await page.goto(link);
  await expect(notebook.log(1)).toHaveText("1");
  await expect(listed(page)).toHaveText([/^Sums/]);
  await listed(page).click();
  await expect(notebook.log(1)).toHaveText("2");

  await choose(page, "Actions for Sums", "Rename");
  await page.keyboard.type("Mine\n");
  await expect(page).toHaveTitle("Mine · Rowsplit");
  await choose(page, "Actions for Mine", "Duplicate");
  await expect(listed(page)).toHaveText([/^Mine \(copy\)/, /^Mine/]);
  await choose(page, "Actions for Mine (copy)", "Delete");
  await expect(listed(page)).toHaveCount(1);
  await page.getByRole("button", { name: "Undo deleting Mine (copy)" }).press("Enter");
  await expect(listed(page)).toHaveCount(2);
  await choose(page, "Actions for Mine", "Delete");
  await expect(page).toHaveTitle("Rows and splits · Rowsplit");
  await notebook.button("Undo deleting Mine").click();
  await expect(page).toHaveTitle("Mine · Rowsplit");

  const [download] = await Promise.all([page.waitForEvent("download"), choose(page, "Notebook menu", "Download")]);
  expect(download.suggestedFilename()).toBe("Mine.rowsplit.md");
  const text = await readFile(await download.path(), "utf8");
  await page
    .locator('input[type="file"]')
    .first()
    .setInputFiles([
      { name: "Theirs.md", mimeType: "text/plain", buffer: Buffer.from(text.replace("log(2)", "log(3)")) },
      { name: "next.md", mimeType: "text/plain", buffer: Buffer.from(text.replace("rowsplit: 1", "rowsplit: 2")) },
    ]);
  await expect(notebook.log(1)).toHaveText("3");
  await expect(page.getByRole("alert")).toContainText("next.md: This file has format version 2");
  await expect(listed(page)).toHaveText([/^Theirs/, /^Mine \(copy\)/, /^Mine/]);

  await notebook.button("Python").click();
  await expect(page.getByText("code is never translated")).toBeVisible();
  await expect(notebook.cells).toHaveCount(1);
  const script = { name: "train.py", mimeType: "text/plain", buffer: Buffer.from("steps = 3\n") };
  await page.locator('input[type="file"]').first().setInputFiles(script);
  await expect(page).toHaveTitle("train · Rowsplit");
  const [exported] = await Promise.all([
    page.waitForEvent("download"),
    choose(page, "Notebook menu", "Export as .ipynb"),
  ]);
  expect(await readFile(await exported.path(), "utf8")).toMatch(/"cell_type": "code".*steps = 3/s);
  await page.goBack();
  await page.goBack();
  await expect(notebook.log(1)).toHaveText("3");
});

test("a second tab follows the first, and edits that clash are both kept", async ({ page, context, notebook }) => {
  await notebook.open("1");
  await type(notebook, "console.log('one')");
  await expect(saveState(page)).toHaveText("Saved");
  const second = new NotebookPage(await context.newPage());
  await second.page.goto(await listed(page).evaluate((link: HTMLAnchorElement) => link.href));
  await expect(second.log()).toHaveText("one");
  await type(second, "console.log('two')");
  await expect(notebook.log()).toHaveText("two");
  await expect(page.getByText("now shows those changes")).toBeVisible();

  // The first tab now misses the news, as a sleeping one does.
  await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  await type(second, "console.log('theirs')");
  await expect(second.log()).toHaveText("theirs");
  await type(notebook, "console.log('ours')");
  await expect(page.getByRole("alert")).toContainText("Both versions are kept");
  await expect(page.getByText("now shows those changes")).toHaveCount(0);
  await expect(listed(second.page)).toHaveText([/other version/, /^Untitled/]);
  await Promise.all([page.reload(), second.page.reload()]);
  await expect(notebook.log()).toHaveText("ours");
  await expect(second.log()).toHaveText("theirs");

  await choose(page, "Actions for Untitled notebook", "Delete");
  await expect(second.page.getByRole("alert")).toContainText("deleted in another tab");
  await notebook.button("Undo deleting Untitled notebook").click();
  await expect(saveState(second.page)).toHaveText("Saved");
  await expect(second.page.getByRole("alert")).toHaveCount(0);

  await choose(page, "Actions for Untitled notebook", "Delete");
  await expect(second.page.getByRole("alert")).toContainText("deleted in another tab");
  await second.page.reload();
  await expect(second.page.getByRole("alert")).toContainText("no longer in My notebooks");
  await expect(second.log()).toHaveText("theirs");
  await type(second, "console.log('again')");
  await expect(saveState(second.page)).toHaveText("Saved");
  await expect(second.page.getByRole("alert")).toHaveCount(0);
});

test("full storage is reported, and the edit is saved once there is room", async ({ page, notebook }) => {
  await notebook.open("1");
  await type(notebook, "console.log('old')");
  await expect(saveState(page)).toHaveText("Saved");
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await type(notebook, "console.log('new')");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await expect(saveState(page)).toHaveText("Not saved");
  await page.reload();
  await expect(notebook.log()).toHaveText("new");
  await expect(saveState(page)).toHaveText("Saved");
  await expect(listed(page)).toHaveCount(1);
});

test("with all storage blocked, a reload in mid-edit still loses nothing", async ({ page, notebook }) => {
  await page.addInitScript(() => {
    // As on plain HTTP.
    Reflect.deleteProperty(Navigator.prototype, "locks");
    for (const name of ["indexedDB", "localStorage", "sessionStorage", "BroadcastChannel"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  });
  await notebook.open("1");
  await type(notebook, "console.log('first')");
  await expect(page.getByRole("alert")).toContainText("storage is blocked");
  await type(notebook, "console.log('last')");
  await page.reload();
  await expect(notebook.log()).toHaveText("last");
  await expect(saveState(page)).toHaveText("Not saved");
  await expect(page).toHaveURL(/#notebook=\w+$/);
});

test("a notebook opens paused after a crash, and not after a close or in a second tab", async ({ context }) => {
  async function openTab() {
    const tab = new NotebookPage(await context.newPage());
    await tab.open("console.log('ran')", "await new Promise((resolve) => setTimeout(resolve, 1e6))");
    return tab;
  }
  const first = await openTab();
  await expect(first.log()).toHaveText("ran");
  const second = await openTab();
  await expect(second.log()).toHaveText("ran");
  await first.page.close();
  await second.page.close();
  const third = await openTab();
  await expect(third.log()).toHaveText("ran");

  (await context.newCDPSession(third.page)).send("Page.crash").catch(() => {});
  await third.page.waitForEvent("crash");
  const after = await openTab();
  await expect(after.page.getByRole("alert")).toContainText("a tab crashed while running it");
  await expect(after.cell()).toContainText("paused");
  await after.button("Run").click();
  await expect(after.log()).toHaveText("ran");
  await after.page.reload();
  await expect(after.log()).toHaveText("ran");
});
