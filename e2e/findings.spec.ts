import { expect, test } from "./notebook-page.ts";

test("a finding stays dismissed through an edit, and its fix edits the cell above", async ({ notebook, page }) => {
  await notebook.open(
    "const all = tf.data.Dataset.range(50).shuffle(50);\nconst train = all.take(40);",
    "all.skip(40)",
  );
  const finding = page.locator('[data-finding="split-overlaps"]');
  await expect(finding).toContainText("8.0 of the 10 elements");
  await notebook.expectStatus("done", 1);
  await notebook.button("Dismiss").click();
  await notebook.edit(1);
  await page.keyboard.insertText(".batch(5)");
  await expect(notebook.cell(1)).toContainText("2 batches");
  await expect(finding).toHaveCount(0);
  await notebook.button("Show again").click();
  await notebook.button("Keep one order").click();
  await expect(notebook.cell(0)).toContainText("Applied: Keep one order");
  await expect(finding).toHaveCount(0);
});
