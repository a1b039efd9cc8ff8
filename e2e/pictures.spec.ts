import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./notebook-page.ts";

const RAGGED = "const rt = tf.ragged.constant([[3, 1, 4, 1], [], [5, 9, 2], [6], []]);";
const NEST = "const x = { tokens: tf.ragged.constant([[1], []]), meta: tf.tuple(7, [8, 9]) };";
const LARGE = `const rt = tf.RaggedTensor.fromRowLengths(
  tf.range(10_000_000), Int32Array.from({ length: 1_000_000 }, (_, row) => 5 + (row % 2) * 10));`;

const figure = (page: Page, view: string) => page.locator(`figure[data-view="${view}"]`).first();
const readout = (picture: Locator) => picture.locator(".pic-readout").first();
const option = (picture: Locator, name: string) => picture.getByRole("option", { name, exact: true });

async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

test("pointing at a cell lights its row in the storage and in the other encodings", async ({ notebook, page }) => {
  await notebook.open(RAGGED);
  const picture = figure(page, "ragged");
  await option(picture, "[2, 1]: 9").hover();
  await expect(readout(picture)).toHaveText("rt.get(2, 1) = 9");
  await expect(picture.locator(".pic-pill[data-lit]")).toHaveText(["4", "7"]);
  await expect(picture.locator('[data-encoding="valueRowids"] [data-lit]')).toHaveText(["2", "2", "2"]);
  await picture.locator(".pic-span").nth(1).hover();
  await expect(readout(picture)).toHaveText("rt.get(1) 0 values");
});

test("the switch shows each encoding and the padded form", async ({ notebook, page }) => {
  await notebook.open(RAGGED);
  const picture = figure(page, "ragged");
  await picture.getByRole("radio", { name: "rowLengths" }).check();
  await expect(picture.locator(".pic-pill")).toHaveText(["4", "0", "3", "1", "0"]);
  await press(page, "ArrowRight");
  await expect(picture.locator(".pic-pill")).toHaveText([..."00002223"]);
  await picture.getByRole("radio", { name: "padded" }).check();
  await expect(picture.locator('rect[data-state="padding"]')).toHaveCount(12);
  await expect(picture).toContainText("60% padding, 12 of 20 cells");
});

test("the keyboard reaches a cell, and what it copies runs", async ({ notebook, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await notebook.open(RAGGED, "0");
  const picture = figure(page, "ragged");
  await picture.getByRole("listbox").focus();
  await press(page, "Home", "ArrowDown", "ArrowDown", "ArrowRight", "End", "ControlOrMeta+c");
  await expect(option(picture, "[2, 2]: 2")).toHaveAttribute("aria-selected", "true");
  await expect(readout(picture)).toContainText("Copied");
  await notebook.replace(1, await page.evaluate(() => navigator.clipboard.readText()));
  await expect(option(notebook.cell(1), "[]: 2")).toBeVisible();
});

test("a pin, a fold and the chosen encoding outlive an edit", async ({ notebook, page }) => {
  await notebook.open(`${RAGGED}\n${NEST}`);
  const [ragged, nest] = [figure(page, "ragged"), figure(page, "nest")];
  await option(ragged, "[2, 0]: 5").click();
  await ragged.getByRole("radio", { name: "rowStarts" }).check();
  await nest.getByText("tuple", { exact: true }).click();
  await expect(nest.getByRole("treeitem", { expanded: false })).toHaveCount(1);
  await notebook.replace(0, `${RAGGED.replace("5", "55")}\n${NEST.replace("7", "7, 77")}`);
  await expect(readout(ragged)).toHaveText("rt.get(2, 0) = 55");
  await expect(ragged.getByRole("radio", { name: "rowStarts" })).toBeChecked();
  await expect(nest.getByRole("treeitem", { expanded: false })).toHaveAccessibleName(/^\["meta"\]: tuple, 3 items/);
});

test("ten million values show as a window that can go to any row", async ({ notebook, page }) => {
  await notebook.open(LARGE);
  const picture = figure(page, "ragged");
  await expect(picture).toContainText("999,988 more rows");
  await picture.getByLabel("Go to row").fill("500000");
  await expect(option(picture, "[500000, 0]: 5000000")).toBeVisible();
  await picture.getByLabel("Go to row").fill("1000000");
  await expect(picture.getByRole("alert")).toHaveText("Use a number from 0 to 999,999.");
  await picture.getByRole("radio", { name: "Length 15: 500,000 rows" }).check();
  await expect(readout(picture)).toHaveText("rt.get(1) 15 values");
  expect(await picture.locator("*").count()).toBeLessThan(1500);
});

test("the arrow keys walk on into what the window hides", async ({ notebook, page }) => {
  await notebook.open("const t = tf.range(10_000_000);");
  const picture = figure(page, "tensor");
  await picture.getByRole("listbox").focus();
  await press(page, "Home", "PageDown", "PageDown", "PageDown", "ArrowRight");
  await expect(readout(picture)).toHaveText("t.get(31) = 31");
});

test("a nest gives paths, opens a tensor, and renumbers for tf.data", async ({ notebook, page }) => {
  await notebook.open(NEST);
  const picture = figure(page, "nest");
  await picture.getByRole("tree").focus();
  await press(page, "Home", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight");
  await expect(readout(picture)).toHaveText('x["meta"][1][0] leaf 1');
  await press(page, "End", "Enter");
  await expect(option(picture, "Row 1, 0 values")).toBeVisible();
  await picture.getByRole("radio", { name: "tf.data" }).click();
  await expect(picture.locator(".pic-badge")).toHaveText(["0", "1", "2"]);
});

test("a long list goes to any item", async ({ notebook, page }) => {
  await notebook.open("const x = Array.from({ length: 100_000 }, (_, at) => at * 2);");
  const picture = figure(page, "nest");
  await picture.getByLabel("Go to item").pressSequentially("43210");
  await expect(readout(picture)).toHaveText("x[43210] leaf 43,210");
  await expect(picture.getByText("86420", { exact: true })).toBeVisible();
});

test("choosing a sparse entry moves the window to its cell", async ({ notebook, page }) => {
  await notebook.open("const st = new tf.SparseTensor([[5, 5], [777, 8888]], [7, 0], [1e6, 1e6]);");
  const picture = figure(page, "sparse");
  await picture.getByRole("button", { name: "[777, 8888]" }).click();
  await expect(option(picture, "[777, 8888]: 0")).toBeVisible();
  await expect(option(picture, "[777, 8889]: not stored")).toBeVisible();
});

test("errors mark the place at fault and end with the fix", async ({ notebook }) => {
  await notebook.open(
    "tf.RaggedTensor.fromRowSplits([1, 2, 3], [0, 2, 1, 3])",
    "tf.nest.assertSameStructure({ a: [1, 2] }, { a: tf.tuple(1, 2) })",
  );
  await expect(notebook.error(0).locator(".pic-cell[data-fault]")).toHaveText("1");
  await expect(notebook.error(0).locator("> :last-child")).toContainText("Fix");
  await expect(notebook.error(1).locator('[data-mark="fault"] .pic-structure')).toHaveText(["list", "tuple"]);
});

test("on a phone every picture fits without scrolling sideways", async ({ notebook, page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await notebook.open(`${RAGGED}\n${NEST}\nconst t = tf.zeros([3, 50, 50]);`, LARGE.replace("rt", "large"));
  await expect(page.locator("figure")).toHaveCount(4);
  const overflowing = () =>
    page
      .locator("figure, .pic-stage")
      .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth + 2).length);
  await expect.poll(overflowing).toBe(0);
});
