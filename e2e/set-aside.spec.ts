import { expect, test } from "./notebook-page.ts";

test("an imported notebook says what it does without, marks those lines and runs the rest", async ({
  page,
  notebook,
}) => {
  const code = (source: string) => ({ cell_type: "code", source });
  const cells = [
    {
      cell_type: "markdown",
      source: '<table align="left">\n<td><a href="https://example.com/">Run</a></td>\n</table>',
    },
    code("import matplotlib.pyplot as plt\nimport numpy as np\nprint(np.arange(2))\nplt.plot([3, 4])"),
    code('if False:\n  tf.io.decode_nothing(tf.io.read_file("a.png"))'),
  ];
  const buffer = Buffer.from(JSON.stringify({ nbformat: 4, cells }));
  await notebook.open("1");
  await page.locator('input[type="file"]').first().setInputFiles({ name: "a.ipynb", mimeType: "text/plain", buffer });
  await expect(page.locator(".notices")).toContainText(/matplotlib.*tf\.io\.decode_nothing.*a\.png/);
  await expect(notebook.cell(0).getByRole("cell").getByRole("link")).toHaveText("Run");
  await expect(notebook.log(1)).toHaveText("[0 1]", { timeout: 60_000 });
  await expect(page.locator("[data-set-aside]")).toHaveText([/matplotlib/]);
  await expect(notebook.cell(1).locator(".cell-editor .source-aside")).toHaveCount(2);
  await expect(notebook.cell(1).locator("figure")).toHaveCount(1);
});
