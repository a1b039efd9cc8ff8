import { expect, test } from "./notebook-page.ts";

const logging = (...words: string[]) => words.map((word) => `console.log("${word}")`);

test("a cell's toolbar and editor pass under the top bar", async ({ page, notebook }) => {
  notebook.loadMonaco();
  await notebook.open(...Array(12).fill("tf.range(3)"));
  await notebook.expectStatus("done", 11);
  await notebook.cell(1).focus();
  const isCovered = await notebook.cell(1).evaluate((cell) => {
    scrollBy(0, cell.getBoundingClientRect().top - 20);
    const hits = Array.from({ length: innerWidth / 10 }, (_, at) => document.elementFromPoint(at * 10, 22));
    return hits.some((hit) => cell.contains(hit));
  });
  expect([isCovered, await page.evaluate(() => scrollY > 0)]).toEqual([false, true]);
});

test("Jupyter's keys select, add, copy, move and convert cells", async ({ page, notebook }) => {
  const { keyboard } = page;
  await notebook.open(...logging("one", "two"));
  await notebook.edit(0);
  await keyboard.press("Escape");
  await expect(notebook.cell(0)).toBeFocused();
  await keyboard.type("cjv");
  await expect(page.getByRole("log")).toHaveText(["one", "two", "one"]);
  await keyboard.press("ControlOrMeta+Shift+ArrowUp");
  await expect(page.getByRole("log")).toHaveText(["one", "one", "two"]);

  await keyboard.type("kam");
  await keyboard.press("Enter");
  await keyboard.type("# A title");
  await keyboard.press("Shift+Enter");
  await expect(page.getByRole("heading", { name: "A title" })).toBeVisible();
  await expect(notebook.cell(0).getByRole("textbox")).toHaveCount(0);
  await expect(notebook.cell(1)).toBeFocused();

  await notebook.edit(3);
  await keyboard.press("Shift+Enter");
  await keyboard.type("console.log(5)");
  await expect(notebook.log(4)).toHaveText("5");
});

test("the help dialog lists the keys and gives the focus back", async ({ page, notebook }) => {
  await notebook.open("1");
  await notebook.cell().focus();
  await page.keyboard.press("h");
  await expect(page.getByRole("dialog")).toContainText("Undo the last delete");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(notebook.cell()).toBeFocused();
});

test("the theme follows the system until one is chosen", async ({ page, notebook }) => {
  const root = page.locator("html");
  await page.emulateMedia({ colorScheme: "dark" });
  await notebook.open("1");
  await expect(root).toHaveAttribute("data-theme", "dark");
  notebook.loadMonaco();
  await expect(page.locator(".monaco-editor").first()).toHaveCSS("color", "rgb(236, 238, 242)");
  await page.emulateMedia({ colorScheme: "light" });
  await expect(root).toHaveAttribute("data-theme", "light");
  await notebook.button("Switch to the dark theme").click();
  await page.reload();
  await expect(root).toHaveAttribute("data-theme", "dark");
});

test("on a phone the pictures go under the code, and the page does not scroll sideways", async ({ page, notebook }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await page.goto("./");
  await notebook.expectStatus("done", 1);
  await expect(notebook.code(1)).toBeVisible();
  const code = await notebook.code(1).boundingBox();
  const picture = await notebook.cell(1).locator("figure").first().boundingBox();
  expect(picture?.y).toBeGreaterThan((code?.y ?? 0) + (code?.height ?? 0) - 1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});

test("Escape and then Tab lead past the editor to a fix, which names an option given by position", async ({
  notebook,
  page,
}) => {
  await notebook.open("tf.reduceSum([[1, 2], [3, 4]], 1)");
  await notebook.edit();
  await page.keyboard.press("Escape");
  const fix = notebook.button("Name it axis");
  for (
    let presses = 0;
    presses < 5 && !(await fix.evaluate((button) => button === document.activeElement));
    presses++
  ) {
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
  await expect(notebook.code()).toHaveText(/^tf.reduceSum.*\{\saxis:\s1\s\}\)$/);
  await notebook.expectStatus("done");
});
