import { expect, test } from "./notebook-page.ts";

const PYTHON = "import tensorflow as tf\nrt = tf.ragged.constant([[7], []])";
const TRACEBACK = `Traceback (most recent call last):
  File "train.py", line 9, in <module>
InvalidArgumentError: Cannot batch tensors with different shapes in component 0.`;

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a paste of Python or a traceback leads to Python, loses nothing, and is remembered", async ({ notebook }) => {
  const { page } = notebook;
  // Where the paste lands shows before Python has come.
  await page.route(/pyodide\.asm/, () => {});
  async function paste(text: string): Promise<void> {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.keyboard.press("ControlOrMeta+V");
  }
  const expectLanguage = (name: string) => expect(notebook.button(name)).toHaveAttribute("aria-pressed", "true");

  await page.goto("./");
  await notebook.replace(1, "const mine = 1;");
  await paste(PYTHON);
  await expectLanguage("Python");
  await expect(notebook.cells).toHaveCount(1);
  await expect(notebook.cell()).toContainText("[[7], []]");

  await page.goBack();
  await expectLanguage("TypeScript");
  await expect(notebook.code(1)).toHaveText("const mine = 1;");
  await notebook.edit(1);
  await paste(PYTHON);
  await expect(notebook.code(1)).toContainText("[[7], []]");

  await page.goto("./");
  await expectLanguage("Python");
  await expect(page.getByRole("heading", { name: "Rows and splits" })).toBeVisible();
  await paste(TRACEBACK);
  await expect(page).toHaveURL(/#error=batch-different-shapes&lang=python$/);
  await expect(page.getByLabel("What you pasted")).toHaveValue(TRACEBACK);

  await page.goto("./");
  await page.getByRole("link", { name: "Write TypeScript" }).click();
  await expectLanguage("TypeScript");
  await page.goto("./");
  await expectLanguage("TypeScript");
});
