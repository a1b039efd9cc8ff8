import { expect, test } from "./notebook-page.ts";

test("Share this failure shows its data first, and its link fails alike without the file", async ({
  page,
  notebook,
}) => {
  await notebook.open(
    'tf.io.writeFile("n.txt", "111\\n222\\nthree\\n444")',
    'new tf.data.TextLineDataset("n.txt").map((line) => tf.strings.toNumber(line))',
  );
  await page.getByRole("button", { name: "Share this failure" }).click();
  const dialog = page.getByRole("dialog", { name: "Share this failure" });
  await expect(dialog).toContainText("fails in the same way");
  await expect(dialog.locator("figure")).toContainText([/111|222/, "three"]);
  await expect(dialog).not.toContainText("444");
  await page.goto(await dialog.getByLabel("Link to this failure").inputValue());
  await expect(notebook.error(2)).toContainText('"three"');
  await expect(notebook.error(2)).toBeInViewport();
});
