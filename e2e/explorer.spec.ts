import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, type NotebookPage, test } from "./notebook-page.ts";

function fileOf(name: string, contents: string | Buffer) {
  return { name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) };
}

function made(name: string, as = name) {
  return fileOf(as, readFileSync(new URL(`../packages/core/test/files/made/${name}`, import.meta.url)));
}

function choose(page: Page, ...files: ReturnType<typeof fileOf>[]) {
  return page.locator('input[type="file"]').first().setInputFiles(files);
}

async function explore({ page }: NotebookPage, ...files: ReturnType<typeof fileOf>[]) {
  await choose(page, ...files);
  const figure = page.locator('figure[data-view="records"]');
  await expect(figure).toHaveAttribute("data-scan", "done");
  const region = (name: string) => figure.getByRole("region", { name, exact: true });
  const list = region("Records");
  return { figure, list, rows: list.locator("tbody tr"), schema: region("Schema"), record: region("Chosen record") };
}

/** Has a cell write these records, and downloads the file. */
async function written(notebook: NotebookPage, records: string): Promise<Buffer> {
  await notebook.open(
    `{ const w = new tf.io.TFRecordWriter("out"); for (const r of ${records}) w.write(r); w.close(); }`,
  );
  const download = notebook.page.waitForEvent("download");
  await notebook.page.getByRole("button", { name: "Download out" }).click();
  return readFileSync(await (await download).path());
}

test("a file becomes a schema and a cell that batches it, and never leaves the page", async ({ notebook, page }) => {
  const strayRequests: string[] = [];
  page.context().on("request", (request) => {
    if (request.method() !== "GET" || !/^(blob:|data:|http:\/\/127\.0\.0\.1)/.test(request.url()))
      strayRequests.push(request.url());
  });
  await notebook.open("1");
  const { figure, schema, rows } = await explore(notebook, made("reviews-gzip-no-suffix.tfrecord"));
  await expect(figure).toContainText(/tf\.train\.Example.*gzip.*40 records.*All checksums fine/);
  await expect(schema.getByRole("row", { name: /^words/ })).toContainText("bytes_list");
  await expect(rows).toHaveCount(10);

  await notebook.button("Insert parse spec").click();
  await expect(figure).toBeHidden();
  await notebook.expectStatus("done", 1);
  await expect(notebook.cell(1).locator('figure[data-view="dataset"]')).toContainText("café");
  await notebook.button("Share").click();
  await expect(page.getByText("The link does not carry reviews-gzip-no-suffix.tfrecord")).toBeVisible();
  expect(strayRequests).toEqual([]);

  await page.goBack();
  await expect(figure).toBeVisible();
  await page.goBack();
  await expect(figure).toBeHidden();
  await expect(notebook.cell(1)).toBeVisible();
  await expect(page).toHaveURL(/#notebook=/);
});

test("opening, replacing and closing a file each run the cells again", async ({ notebook, page }) => {
  await notebook.open('console.log([...new tf.data.TFRecordDataset("a.tfrecord")].length)');
  await expect(notebook.error()).toContainText('no file named "a.tfrecord"');
  await choose(page, made("reviews.tfrecord", "a.tfrecord"));
  await expect(notebook.log()).toHaveText("40");
  await explore(notebook, made("boxes-png.tfrecord", "a.tfrecord"));
  await notebook.button("Notebook").click();
  await expect(notebook.log()).toHaveText("5");
  await notebook.button("Close a.tfrecord").click();
  await notebook.expectStatus("error");
});

test("a link opened over the explorer shows its notebook, which reaches the open file once allowed", async ({
  notebook,
}) => {
  await notebook.open("1");
  await explore(notebook, made("reviews.tfrecord"));
  await notebook.open('console.log([...new tf.data.TFRecordDataset("reviews.tfrecord")].length)');
  await notebook.expectStatus("error");
  await notebook.button("Allow").click();
  await expect(notebook.log()).toHaveText("40");
});

test("the one odd record is found by its kind, value, length or index", async ({ notebook }) => {
  const records = `Array.from({ length: 500 }, (_, i) => {
    const b = new tf.TfExampleBuilder().addIntsFeature("ids", i === 77 ? [1, 2, 300] : [i]);
    if (i === 321) b.addBytesFeature("label", "oops");
    else if (i !== 444) b.addIntsFeature("label", 1);
    return b.serializedExample;
  })`;
  const { schema, list, rows, record } = await explore(notebook, fileOf("odd", await written(notebook, records)));
  const title = record.getByRole("heading");
  await expect(schema).toContainText("Kind varies");
  await schema.getByRole("button", { name: "bytes_list in 1" }).click();
  await expect(title).toHaveText("Record 321");
  await schema.getByRole("button", { name: "missing from 1" }).click();
  await expect(title).toHaveText("Record 444");

  await notebook.button("Clear filter").click();
  await list.getByLabel("Filter by length").fill(">1");
  await expect(title).toHaveText("Record 77");
  await expect(rows).toHaveCount(1);
  await notebook.button("Clear filter").click();
  await list.getByLabel("Filter by value").fill("499");
  await expect(title).toHaveText("Record 499");

  const goTo = list.getByLabel("Go to record");
  await goTo.fill("500");
  await goTo.press("Enter");
  await expect(list.getByRole("alert")).toHaveText("The indexes run from 0 to 499.");
  await goTo.fill("250");
  await goTo.press("Enter");
  await list.getByRole("button", { name: "Record 250" }).press("ArrowDown");
  await expect(title).toHaveText("Record 251");
  await notebook.button("Previous records").click();
  await expect(title).toHaveText("Record 240");
});

test("shards are summarised together, and the list runs on from one into the next", async ({ notebook }) => {
  await notebook.open("1");
  const { figure, list } = await explore(
    notebook,
    made("reviews-zlib.tfrecord", "s-10"),
    made("reviews.tfrecord", "s-2"),
  );
  await expect(figure).toContainText(/s-2 and 1 more.*80 records/);
  await list.getByLabel("Go to record").fill("-1");
  await list.getByLabel("Go to record").press("Enter");
  await expect(list.getByRole("button", { name: "Record 39 of file 0" })).toBeVisible();
  await expect(list.getByRole("button", { name: "Record 0 of file 1" })).toBeVisible();
});

test("a scan can be cancelled and started again", async ({ notebook, page }) => {
  await notebook.open("1");
  // The scan cannot end while its worker's script is held back.
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/assets/worker-*.js", (route) => released.then(() => route.continue()));
  await choose(page, made("reviews.tfrecord"));
  await expect(page.getByRole("progressbar", { name: "Scanning" })).toBeVisible();
  await notebook.button("Cancel").click();
  await expect(page.getByText("Scan stopped at 0%")).toBeVisible();
  release();
  await expect(page.getByRole("heading", { name: "Record 0" })).toBeVisible();
  await notebook.button("Scan again").click();
  await expect(page.getByText("All checksums fine")).toBeVisible();
});

test("a PNG feature is drawn with its boxes", async ({ notebook }) => {
  await notebook.open("1");
  const { record, rows } = await explore(notebook, made("boxes-png.tfrecord"));
  await rows.nth(1).click();
  const picture = record.getByRole("img", { name: "image/encoded" });
  await expect.poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0);
  await expect(record.getByRole("img", { name: /^Box 0/ })).toBeVisible();
});

test("images are searched, sets are compared, and the Python spec starts a Python notebook", async ({
  notebook,
  page,
}) => {
  await notebook.open("1");
  const { figure } = await explore(
    notebook,
    made("boxes-png.tfrecord", "test.tfrecord"),
    made("reviews.tfrecord", "train.tfrecord"),
  );
  const images = figure.getByRole("region", { name: "Images" });
  await expect(images.getByRole("img", { name: "image/encoded" })).toHaveCount(5);
  await notebook.button("Find images that do not decode").click();
  await expect(images).toContainText("Every image decodes.");
  await figure.getByLabel("Compare with").selectOption("train.tfrecord");
  await expect(figure.getByRole("region", { name: "Comparison" })).toContainText(/rating.?Only B has it/);
  await figure.getByRole("region", { name: "Parse spec" }).getByText("Python", { exact: true }).click();
  await notebook.button("Insert parse spec").click();
  await expect(page.getByRole("button", { name: "Python", pressed: true })).toBeVisible();
  await expect(notebook.cell(0)).toContainText("tf.io.decode_image");
});

test("damage is named by index and offset, and the records after it are shown", async ({ notebook }) => {
  await notebook.open("1");
  const { figure, record, rows } = await explore(notebook, made("reviews-flipped-bit.tfrecord"));
  await expect(figure).toContainText("39 intact records");
  await expect(figure.getByRole("list", { name: "Damage" })).toContainText(/record 12 \(byte \d+\)/);
  await notebook.button("Go to 12").click();
  await expect(record).toContainText("do not match their checksum");
  await rows.nth(1).click();
  await expect(record).toContainText(/Record 13.*Checksums fine/);
});

test("empty files, other formats and other records are called what they are", async ({ notebook, page }) => {
  const foreign = await written(notebook, "[Uint8Array.of(8, 150, 1, 26, 2, 104, 105)]");
  const { figure, schema, record } = await explore(notebook, fileOf("foreign", foreign));
  await expect(figure).toContainText("protobuf messages of another type");
  await expect(record.getByRole("button", { name: /^field 1 150/ })).toBeVisible();
  await expect(schema).toHaveCount(0);
  await choose(page, fileOf("empty", ""));
  await expect(figure).toContainText("This file is empty");
  await choose(page, fileOf("page.tfrecord", "<html>Not found</html>"));
  await expect(figure).toContainText("This is no TFRecord file: it looks like text");
  await choose(page, fileOf("part-0", "PAR1\x15\x04\0"));
  await expect(page.getByRole("region", { name: "part-0" })).toContainText("it is a Parquet file");
});

test("markup in a key, a value or a file's name stays text, also in the inserted cell", async ({ notebook, page }) => {
  const [key, name] = ['<img src=x id="key">\n`', '<i id="name">"\'.tfrecord'];
  const builder = `new tf.TfExampleBuilder().addBytesFeature(${JSON.stringify(key)}, '<svg id="value"></svg>')`;
  const contents = await written(notebook, `[${builder}.serializedExample]`);
  const { figure, schema } = await explore(notebook, fileOf(name, contents));
  await expect(figure.getByRole("heading", { level: 1 })).toHaveText(name);
  await expect(schema).toContainText('<img src=x id="key">');
  await expect(page.locator("#key, #name, #value, figure img")).toHaveCount(0);
  await notebook.button("Insert parse spec").click();
  await notebook.expectStatus("done", 1);
});

test("a dropped JSON Lines file opens as a cell that reads it", async ({ notebook, page }) => {
  await notebook.open("1");
  await notebook.expectStatus("done");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['\ufeff{"ids":[1,2]}\r\n\r\n{"ids":[9007199254740993]}\r\n'], "rows.jsonl"));
    return transfer;
  });
  await notebook.cell().dispatchEvent("dragenter", { dataTransfer });
  await expect(page.getByText("Drop to open")).toBeVisible();
  await notebook.cell().dispatchEvent("drop", { dataTransfer });
  await expect(notebook.cell(1).locator('figure[data-view="nest"]')).toContainText("int64");
  await expect(page.getByText("Drop to open")).toBeHidden();
});

test("a dropped CSV file is shown as a table, with a cell that reads it", async ({ notebook, page }) => {
  await notebook.open("1");
  await choose(page, fileOf("flats.csv", 'rooms;town\n2;"Bath; Somerset"\n3;York\n'));
  await expect(page.locator('figure[data-view="table"]').getByRole("row").nth(1)).toHaveText("02Bath; Somerset");
  await notebook.button("Insert cell").click();
  await expect(notebook.cell(1).locator('figure[data-view="dataset"]')).toContainText("York");
});

test("a picture and a sound that a cell wrote are explored as such", async ({ notebook, page }) => {
  await notebook.open(`tf.io.writeFile("a.jpg", tf.io.encodeJpeg(tf.zeros([8, 9, 3], { dtype: "uint8" })));
tf.io.writeFile("b.wav", tf.audio.encodeWav(tf.zeros([800, 1]), 8000));`);
  for (const [name, facts, kind] of [
    ["a.jpg", "8 high, 9 wide", "image"],
    ["b.wav", "0.10 s", "signal"],
  ]) {
    await notebook.button(`Explore ${name}`).click();
    const explorer = page.getByRole("region", { name });
    await expect(explorer).toContainText(facts);
    await expect(explorer.locator(`figure[data-view="${kind}"]`)).toBeVisible();
    await page.goBack();
  }
});
