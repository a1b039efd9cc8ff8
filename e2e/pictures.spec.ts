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
