import { fileURLToPath } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import type { Locator, Page } from "@playwright/test";
import { faintSvgText } from "./contrast.ts";
import { expect, linkTo, test } from "./notebook-page.ts";

test.use({ typeService: true });

const DAMAGED = fileURLToPath(
  new URL("../packages/core/test/files/made/reviews-flipped-bit.tfrecord", import.meta.url),
);
const ROWS = "tf.ragged.constant([[3, 1, 4], [], [5, 9]])";
const PICTURES = `const rt = ${ROWS};
const nest = { thirds: tf.divide([1, -2], 3), sparse: rt.toSparse() };
const rows = tf.data.Dataset.range(1, 3).map((n) => tf.range(n));
const example = new tf.TfExampleBuilder().addIntsFeature("age", 7).example;
tf.divide(rt, 7).toTensor()`;

/** Only colours differ between the themes, so the dark one gets only the rule that is about them. */
async function expectAccessible(page: Page): Promise<void> {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    // Legacy mode stays in this page, and so opens no second one for each check.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"], iframes: false });
    const { violations } = await (colorScheme === "dark" ? axe.withRules("color-contrast") : axe).analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
    expect(await page.evaluate(faintSvgText)).toEqual([]);
  }
}

async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

async function tabTo(target: Locator, key = "Tab"): Promise<void> {
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) break;
    await press(target.page(), key);
  }
  await expect(target).toBeFocused();
}

test("axe finds nothing in pictures, steps, errors or the editor, fresh or dimmed", async ({ page, notebook }) => {
  await notebook.open(PICTURES, "[...rows.batch(2)]");
  await notebook.expectStatus("done");
  await expect(notebook.button("Use paddedBatch")).toBeVisible();
  await page.getByRole("button", { name: /^Open step \d+, toTensor/ }).click();
  await expect(page.locator('figure[data-view="step"]')).toBeVisible();
  const row = page.getByRole("option", { name: "Row 2, 2 values" }).last();
  await expect(row).toHaveAccessibleDescription("[5, 9]");
  await expect(page.getByRole("treeitem", { name: /thirds.*float64 \[2\]: \[0\.333/ })).toBeVisible();
  await row.press("ArrowDown");
  await expectAccessible(page);

  await notebook.edit();
  await page.keyboard.type(" + (rt.to");
  await expect(page.locator(".suggest-widget")).toContainText("toTensor");
  await expect(page.locator("[data-stale] > .savable").first()).not.toHaveCSS("opacity", "1");
  await expectAccessible(page);
});

test("the keyboard alone edits, hears the result, applies a fix and manages a notebook", async ({ page, notebook }) => {
  const source = "tf.reduceSum([[1, 2], [3, 4]], 1)";
  const announced = page.locator("[data-announcer]");
  await notebook.open(source);
  await expect(notebook.code()).toBeVisible();
  await expect(announced).toContainText("error");
  await tabTo(notebook.button("Skip to the cells"));
  await press(page, "Enter", "Tab");
  await expect(notebook.cell()).toBeFocused();

  // Tab goes through the editor in both directions, and indents nothing.
  const editor = notebook.cell().getByRole("textbox", { name: "Code of cell 1" });
  await tabTo(editor);
  await tabTo(notebook.button("Name it axis"));
  await tabTo(notebook.cell(), "Shift+Tab");
  await expect(notebook.code()).toHaveText(/^tf/);
  await tabTo(notebook.button("Name it axis"));
  await press(page, "Enter");
  await expect(announced).toHaveText("Cell 1: Tensor, int32, shape [2]");
  await press(page, "End", "Tab");
  await expect(editor).toBeFocused();

  await press(page, "Escape", "h");
  await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toBeVisible();
  await expectAccessible(page);
  await press(page, "Escape");
  await expect(notebook.cell()).toBeFocused();

  await tabTo(page.getByRole("button", { name: /^Actions for/ }), "Shift+Tab");
  await press(page, "Enter");
  await expect(page.getByRole("menuitem", { name: "Rename" })).toBeFocused();
  await press(page, "Enter");
  await expect(page.getByRole("textbox", { name: "Notebook name" })).toBeFocused();
  await page.keyboard.type("Sums\n");
  await expect(page.getByRole("link", { name: /^Sums/ })).toBeFocused();
  await press(page, "Tab", "Enter");
  await expect(page.getByRole("menuitem", { name: "Rename" })).toBeFocused();
  await press(page, "End");
  await expect(page.getByRole("menuitem", { name: "Delete" })).toBeFocused();
  await press(page, "Enter");
  await expect(notebook.button("Undo deleting Sums")).toBeFocused();
  await press(page, "Enter");
  await expect(page.getByRole("link", { name: /^Sums/ })).toBeVisible();

  await tabTo(notebook.button("Embed"), "Shift+Tab");
  await press(page, "Enter");
  await expect(notebook.button("Close")).toBeFocused();
  await press(page, "Enter");
  await expect(notebook.button("Embed")).toBeFocused();
});

test("the language switch opens a lesson's twin, and keeps one's own notebook", async ({ page, notebook }) => {
  // Python need not start for this, and so stays loading.
  await page.route("**/*.wasm", () => {});
  await page.goto("./#lesson=variants");
  await expect(page.getByRole("heading", { name: "Variants" })).toBeVisible();
  await notebook.button("Python").click();
  await expect(page).toHaveURL(/#lesson=variants&lang=python$/);
  await expect(notebook.cell(1)).toContainText("as soon as Python has loaded");
  await expect(page.locator("[data-announcer]")).toHaveText("Loading Python");
  await expectAccessible(page);

  await notebook.open(ROWS);
  await expect(notebook.cells).toHaveCount(1);
  await notebook.replace(0, "const mine = 1");
  await notebook.button("Python").click();
  await expect(page.getByRole("main")).toContainText("This is a new Python notebook");
  await expect(notebook.code()).toHaveText("");
  await page.goBack();
  await expect(notebook.code()).toHaveText("const mine = 1");
});

test("nothing moves when motion is reduced", async ({ page, notebook }) => {
  const countMoving = () =>
    page.evaluate(() => document.getAnimations().filter(({ effect }) => effect?.getTiming().duration).length);
  await notebook.open("await new Promise((resolve) => setTimeout(resolve, 600_000))");
  await expect.poll(countMoving).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(countMoving).toBe(0);
  await notebook.expectStatus("running");
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });

  test("a link is read, pointed at, edited and run, and a file explored", async ({ page, notebook }) => {
    const expectToFit = async () => expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await notebook.open(ROWS);
    await page.getByRole("option", { name: "[2, 1]: 9" }).tap();
    await expect(page.locator(".pic-readout")).toContainText("= 9");
    const editor = page.getByRole("textbox", { name: "Code of cell 1" });
    await expect(editor).toHaveCSS("font-size", "16px");
    await editor.fill(`${ROWS}.rowLengths()`);
    await expect(page.getByRole("option", { name: "[2]: 2" })).toBeVisible();
    await expectToFit();

    await notebook.button("Lessons, notebooks and files").tap();
    await page.getByRole("link", { name: "Error gallery" }).tap();
    await expect(page.getByRole("dialog", { name: "Error gallery" })).toBeVisible();
    await expectAccessible(page);
    await notebook.button("Close").tap();

    await page.locator('input[type="file"]').first().setInputFiles(DAMAGED);
    await expect(page.getByRole("heading", { name: "Record 0" })).toBeVisible();
    await expectToFit();
    await expectAccessible(page);

    await page.goto(linkTo(ROWS).replace("./", "./embed.html"));
    await notebook.expectStatus("done");
    await expectToFit();
    await expectAccessible(page);
  });
});
