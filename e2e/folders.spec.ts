import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { constants, gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { expect, linkTo, test } from "./notebook-page.ts";

const READ = 'console.log(tf.io.readFile("/mnt/data/train/a.txt").toList())';
/** Holds data\\train\\a.txt, deflated, and what macOS adds. */
const ZIP = Buffer.from(
  "UEsDBBQAAAAIAIoxn11f3kO7BgAAAAQAAAAQAAAAZGF0YVx0cmFpblxhLnR4dCsoLSoCAFBLAwQUAAAACACKMZ9dAAAAAAIAAAAAAAAADAAAAF9fTUFDT1NYLy5fYQMAUEsBAhQDFAAAAAgAijGfXV/eQ7sGAAAABAAAABAAAAAAAAAAAAAAAIABAAAAAGRhdGFcdHJhaW5cYS50eHRQSwECFAMUAAAACACKMZ9dAAAAAAIAAAAAAAAADAAAAAAAAAAAAAAAgAE0AAAAX19NQUNPU1gvLl9hUEsFBgAAAAACAAIAeAAAAGAAAAAAAA==",
  "base64",
);

function folderOf(files: Record<string, string>): string {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(test.info().outputPath(path)), { recursive: true });
    writeFileSync(test.info().outputPath(path), text);
  }
  return test.info().outputPath(Object.keys(files)[0].split("/")[0]);
}

const choose = (page: Page, name: string, buffer: Buffer) =>
  page.locator('input[type="file"]').first().setInputFiles({ name, mimeType: "", buffer });

async function drop(page: Page, path: string): Promise<void> {
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const)
    await browser.send("Input.dispatchDragEvent", { type, x: 600, y: 400, data });
}

test("a folder's own script runs unedited, and after a reload it names the folder to drop again", async ({
  page,
  notebook,
}) => {
  test.setTimeout(300_000);
  const folder = folderOf({
    "proj/train.py":
      'import glob, helpers\nprint([helpers.read(path) for path in glob.glob("/content/drive/MyDrive/data/train/*.txt")])',
    "proj/helpers.py": "def read(path):\n    return open(path).read()",
    "proj/data/train/a.txt": "purr",
    "proj/data/test/a.txt": "woof",
  });
  await notebook.open("1");
  await page.locator("input[webkitdirectory]").setInputFiles(folder);
  await expect(notebook.log()).toHaveText("['purr']", { timeout: 150_000 });
  await expect(notebook.cell().locator("[data-file-note]")).toContainText(
    'matched the open file "proj/data/train/a.txt"',
  );
  await page.reload();
  await expect(page.getByText("This notebook had the folder proj open. Drop it")).toBeVisible();
});

test("a dropped folder is a tree, its namesakes get cells of their own, and a link must ask for them", async ({
  page,
  notebook,
}) => {
  await notebook.open("1");
  await notebook.expectStatus("done");
  await drop(page, folderOf({ "data/train/a.txt": "purr", "data/test/a.txt": "woof", "data/.DS_Store": "" }));
  await expect(page.getByRole("region", { name: "Files" }).getByRole("listitem")).toHaveText([
    /data/,
    /test/,
    "a.txt",
    /train/,
    "a.txt",
  ]);
  await expect(notebook.cell(2).locator("figure").first()).toContainText(/trainA.*purr/s);
  await page.goto(linkTo(READ));
  await expect(notebook.error()).toContainText("no file named");
  await notebook.button("Allow").click();
  await expect(notebook.log()).toHaveText("purr");
  await page.goBack();
  await page.reload();
  await expect(notebook.button("Open again")).toBeVisible();
});

test("a folder whose handle may be read comes back by itself after a reload", async ({ page, notebook }) => {
  await notebook.open("1");
  await notebook.replace(0, READ);
  // A test cannot grant leave to read a real folder again, so the handle is to a folder of the browser's own storage.
  await page.evaluate(async () => {
    const data = await (await navigator.storage.getDirectory()).getDirectoryHandle("data", { create: true });
    const file = await (await data.getDirectoryHandle("train", { create: true })).getFileHandle("a.txt", {
      create: true,
    });
    await new Blob(["purr"]).stream().pipeTo(await file.createWritable());
    Object.assign(DataTransferItem.prototype, { getAsFileSystemHandle: async () => data });
  });
  await drop(page, folderOf({ "data/train/a.txt": "purr", "data/b.txt": "" }));
  await expect(notebook.log()).toHaveText("purr");
  await page.reload();
  await expect(notebook.log()).toHaveText("purr");
  await expect(page.getByText("data has 1 file fewer than before")).toBeVisible();
});

test("a zip's members are read where they lie, and a damaged archive leaves them open", async ({ page, notebook }) => {
  await notebook.open(READ);
  await choose(page, "pets.zip", ZIP);
  await expect(notebook.log()).toHaveText("purr");
  await choose(page, "pets.zip", ZIP.subarray(0, 100));
  await expect(page.getByRole("alert").first()).toContainText("Cannot open pets.zip: it is damaged");
  await choose(page, "zeros.tar.gz", gzipSync(Buffer.alloc(300 * 2 ** 20), { strategy: constants.Z_RLE }));
  await expect(page.getByRole("alert").first()).toContainText("more than the limit");
  await expect(notebook.log()).toHaveText("purr");
});
