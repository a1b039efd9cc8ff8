import { expect, test } from "./notebook-page.ts";

const BROKEN = "tf.constant([[1], [2, 3]])";
const FIXED = "tf.ragged.constant([[1], [2, 3]])";
const OFFER = ".pic-offers button";

const CASES = {
  "sets a positional argument": ["tf.reverse([1, 2], 0)", "tf.reverse([1, 2], [0])"],
  "sets an option": ['tf.strings.toNumber("3000000000", { outType: "int32" })', '{ outType: "int64" }'],
  "calls another function": [BROKEN, FIXED],
  "wraps an argument": ["tf.add(tf.ragged.constant([[1], [2, 3]]), [4, 5])", "tf.expandDims([4, 5], 1)"],
  "wraps an item of a list": ["tf.concat([tf.ones([1]), tf.range(2)], 0)", 'tf.cast(tf.range(2), "float32")'],
  "adds a method": ["tf.transpose(tf.ragged.constant([[1], []]))", ".toTensor())"],
};

for (const [name, [broken, written]] of Object.entries(CASES)) {
  test(`a fix ${name}, the cell runs, and one undo takes it back`, async ({ page, notebook }) => {
    await notebook.open(broken);
    await expect(notebook.code()).toBeVisible();
    await page.locator(OFFER).click();
    await notebook.expectStatus("done");
    await expect(notebook.code()).toContainText(written);
    await page.keyboard.press("ControlOrMeta+Z");
    await expect(notebook.code()).toHaveText(broken);
    await notebook.expectStatus("error");
  });
}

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
  let letMonacoLoad = () => {};
  const mayLoad = new Promise<void>((resolve) => {
    letMonacoLoad = resolve;
  });
  await page.route(/monaco-[^/]*\.js$/, (route) => mayLoad.then(() => route.continue()));
  await notebook.open(BROKEN);
  const editor = page.getByRole("textbox", { name: "Code of cell 1" });
  for (const undo of [() => page.keyboard.press("ControlOrMeta+Z"), () => notebook.button("Undo").click()]) {
    await page.locator(OFFER).click();
    await expect(editor).toHaveValue(FIXED);
    await undo();
    await expect(editor).toHaveValue(BROKEN);
  }
  await page.locator(OFFER).click();
  letMonacoLoad();
  await expect(notebook.code()).toHaveText(FIXED);
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(notebook.code()).toHaveText(BROKEN);
});

test("spread arguments get the advice but no button", async ({ page, notebook }) => {
  await notebook.open("tf.reverse(...[[1, 2], 0])");
  await expect(notebook.error()).toContainText("Fix");
  await expect(page.locator(OFFER)).toHaveCount(0);
});
