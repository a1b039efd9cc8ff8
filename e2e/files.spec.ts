import { expect, pythonLink, test } from "./notebook-page.ts";

/** Generous, since starting Python takes a busy machine many times as long. */
const START_MILLISECONDS = 150_000;
const file = (name: string, buffer: Buffer) => ({ name, mimeType: "text/plain", buffer });

test("Python's own functions and TensorFlow's readers see the same opened and written files", async ({
  page,
  notebook,
}) => {
  test.setTimeout(3 * START_MILLISECONDS);
  const write = 'import os\nwith tf.io.TFRecordWriter("out") as w: w.write(b"a")';
  const read = `print({name: os.path.getsize(name) for name in sorted(os.listdir())}, open("flats.csv").readline())
tf.data.experimental.make_csv_dataset("flats.csv", 2, num_epochs=1)`;
  await page.goto(pythonLink(write, read));
  await expect(notebook.error(1)).toContainText("flats.csv", { timeout: START_MILLISECONDS });
  const sandbox = await page.getByTitle("Sandbox that runs the cells").first().elementHandle();
  await page
    .locator('input[type="file"]')
    .first()
    .setInputFiles(file("flats.csv", Buffer.from("rooms,town\n2,Ely\n")));
  await expect(notebook.log(1)).toContainText("{'flats.csv': 17, 'out': 17} rooms,town", {
    timeout: START_MILLISECONDS,
  });
  await expect(notebook.cell(1).locator('figure[data-view="dataset"]')).toContainText("Ely");
  expect(await sandbox?.evaluate((frame) => frame.isConnected), "Python kept running").toBe(true);
});

test("the Files list follows a file that its cell writes anew", async ({ page, notebook }) => {
  const writing = (records: number) =>
    `const w = new tf.io.TFRecordWriter("out"); for (let i = 0; i < ${records}; i++) w.write("a"); w.close();`;
  const [explorer, listed] = [page.locator('figure[data-view="records"]'), page.getByRole("region", { name: "Files" })];
  await notebook.open(writing(2));
  await notebook.button("Explore out").click();
  await expect(explorer).toContainText("2 records");
  await page.goBack();
  await notebook.replace(0, writing(3));
  await expect(page.getByRole("button", { name: /^Download out 51/ })).toBeVisible();
  await listed.getByRole("button", { name: "out written" }).click();
  await expect(explorer).toContainText("3 records");
  await expect(listed.getByRole("listitem")).toHaveCount(1);
});

test("a notebook file in Latin-1 is refused, and not opened garbled", async ({ page, notebook }) => {
  await notebook.open("1");
  const text = "---\nrowsplit: 1\nlanguage: python\n---\n\n# Café\n";
  await page
    .locator('input[type="file"]')
    .first()
    .setInputFiles(file("a.rowsplit.md", Buffer.from(text, "latin1")));
  await expect(page.getByRole("alert").first()).toContainText("a.rowsplit.md: on line 6, some bytes are not UTF-8");
});
