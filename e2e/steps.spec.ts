import type { Page } from "@playwright/test";
import { expect, test } from "./notebook-page.ts";

const RT = "const rt = tf.ragged.constant([[3, 1, 4], [2], [5, 9]]);";
const CHAIN = `${RT}\ntf.multiply(rt, tf.constant([[10], [100], [1000]])).get(":", ":2").toTensor()`;

const toggle = (page: Page) => page.getByRole("button", { name: /^\d+ steps?$/ });
const cards = (page: Page) => page.getByRole("listbox", { name: /^Steps/ });
const chosen = (page: Page) => cards(page).getByRole("option", { selected: true });
const step = (page: Page) => page.locator('figure[data-view="step"]');
const resultCell = (page: Page, index: string) =>
  step(page).locator(`[data-panel^="result"] .pic-cell[data-index="${index}"]`);
const lit = (page: Page) => step(page).locator(".pic-cell[data-lit]");

test("a simple cell has one quiet line, and a chain lists its calls", async ({ page, notebook }) => {
  await notebook.open(RT, 'tf.abs(rt).get(":", ":2")');
  await expect(notebook.cell(0).locator(".step-line")).toHaveText("1 step");
  await expect(cards(page)).toHaveCount(0);
  await notebook.button("Open step 2, get").click();
  await expect(step(page)).toHaveAccessibleName("Step 2: get");
});

test("a broadcast shows its shapes, its copies and the origins of a value", async ({ page, notebook }) => {
  await notebook.open(CHAIN);
  await toggle(page).click();
  await expect(chosen(page)).toContainText("3 multiply");
  await expect(step(page).getByRole("row", { name: /^rt/ })).toContainText("ragged 3, 1, 2");
  await expect(step(page)).toContainText("1 stretches");
  await expect(step(page).locator(".step-panel [data-faint]")).toHaveText(["10", "10", "1000"]);
  await resultCell(page, "2,1").hover();
  await expect(page.getByRole("tooltip")).toHaveText("[2, 1] = 9 × 1000");
  await expect(lit(page)).toHaveText(["9", "1000", "1000"]);
  await expect(page.locator(".step-connector")).toHaveText(["constant[2, 0]", "rt[2, 1]"]);
});

test("the keys step through the calls and reach the origins", async ({ page, notebook }) => {
  await notebook.open(CHAIN);
  await toggle(page).press("Enter");
  await page.keyboard.press("ArrowRight");
  await expect(chosen(page)).toContainText("4 get");
  await cards(page).press("End");
  await expect(step(page)).toHaveAccessibleName("Step 5: toTensor");
  await expect(resultCell(page, "1,1").locator(".pic-hatch")).toHaveCount(1);
  for (const key of ["Tab", "ArrowDown", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await expect(page.getByRole("tooltip")).toHaveText("[1, 1] is padding");
  await notebook.button("Previous step").click();
  await expect(chosen(page)).toContainText("4 get");
});

test("the chosen or pointed-at step is underlined in the source", async ({ page, notebook }) => {
  await notebook.open("tf.abs(tf.range(3))");
  await notebook.button("Open step 2, abs").click();
  await expect(page.locator(".source-step")).toHaveText("tf.abs(tf.range(3))");
  await cards(page).getByRole("option").first().hover();
  await expect(page.locator(".source-step")).toHaveText("tf.range(3)");
});

test("the chosen step and its pin survive edits, half-typed ones too", async ({ page, notebook }) => {
  await notebook.open(CHAIN);
  await toggle(page).click();
  await resultCell(page, "2,1").click();
  await notebook.replace(0, `${CHAIN} +`);
  await notebook.expectStatus("error");
  await expect(page.locator(".step-strip")).toHaveAttribute("data-stale");
  await notebook.replace(0, `tf.range(2);\n${CHAIN.replace("9", "7")}`);
  await expect(chosen(page)).toContainText("4 multiply");
  await expect(page.getByRole("tooltip")).toHaveText("[2, 1] = 7 × 1000");
});

test("a loop says what it left out, and a hidden origin can be shown", async ({ page, notebook }) => {
  await notebook.open("for (let i = 0; i < 500; i++) tf.abs(i);\nconst x = tf.range(1000);\ntf.gather(x, [500])");
  await toggle(page).click();
  await expect(cards(page)).toContainText("495 calls left out");
  await resultCell(page, "0").click();
  await expect(step(page).getByRole("status")).toContainText("x[500] = 500");
  await expect(lit(page)).toHaveCount(0);
  await notebook.button("Show x[500]").click();
  await expect(lit(page)).toHaveText(["500"]);
});

test("a nest step shows where each leaf went and where the shallow tree cuts", async ({ page, notebook }) => {
  await notebook.open("tf.nest.flattenUpTo({ a: 0, b: 0 }, { b: 3, a: [1, 2] })");
  await toggle(page).click();
  await expect(step(page).locator(".step-route")).toContainText([/\["a"\].*taken whole.*\[0\]/, /\["b"\].*\[1\]/]);
  await expect(step(page)).toContainText("The shallow tree cuts");
});

test("shapes that do not broadcast are the last step, with the axis and row marked", async ({ page, notebook }) => {
  await notebook.open(`${RT}\ntf.add(rt, tf.ragged.constant([[1, 1, 1], [1, 1], [1, 1]]))`);
  await toggle(page).click();
  await expect(chosen(page)).toContainText("failed");
  await expect(notebook.error().locator('th[data-verdict="clash"]')).toHaveText("axis 1");
  await expect(notebook.error().locator(".pic-warning")).toHaveText(["row 1: length 1", "row 1: length 2"]);
});

test("a dynamic shape shows its partitioned and inner sizes", async ({ page, notebook }) => {
  await notebook.open("tf.shape(tf.ragged.constant([[[1, 2]], []], { raggedRank: 1 }))");
  const shape = page.locator('figure[data-view="dynamic-shape"]');
  await expect(shape.getByRole("img", { name: "Row lengths: [1, 0]" })).toBeVisible();
  await expect(shape).toContainText(/Inner sizes\s*axis 2/);
});
