import { expect, test } from "./notebook-page.ts";

const BROKEN = "tf.constant([[1], [2, 3]])";
const FIXED = "tf.ragged.constant([[1], [2, 3]])";
const OFFER = ".pic-offers button";

test("a fix is written, the cell runs, and one undo takes it back", async ({ page, notebook }) => {
  await notebook.open(BROKEN);
  await expect(notebook.code()).toBeVisible();
  await page.locator(OFFER).click();
  await notebook.expectStatus("done");
  await expect(notebook.code()).toHaveText(FIXED);
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(notebook.code()).toHaveText(BROKEN);
  await notebook.expectStatus("error");
});

test("undo takes back the fix and leaves the typing before it", async ({ page, notebook }) => {
  await notebook.open(BROKEN);
  await notebook.edit();
  await page.keyboard.type(";");
  await page.locator(OFFER).click();
  await notebook.expectStatus("done");
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(notebook.code()).toHaveText(`${BROKEN};`);
});

test("a fix made before Monaco loads is undone by key, by button, and in Monaco", async ({ page, notebook }) => {
  await notebook.open(BROKEN);
  const editor = page.getByRole("textbox", { name: "Code of cell 1" });
  for (const undo of [() => page.keyboard.press("ControlOrMeta+Z"), () => notebook.button("Undo").click()]) {
    await page.locator(OFFER).click();
    await expect(editor).toHaveValue(FIXED);
    await undo();
    await expect(editor).toHaveValue(BROKEN);
  }
  await page.locator(OFFER).click();
  await expect(notebook.code()).toHaveText(FIXED);
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(notebook.code()).toHaveText(BROKEN);
});
