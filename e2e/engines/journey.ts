// The main paths, and what has differed between engines. The details are tested in Chromium.
import { writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { expect } from "@playwright/test";
import { countInk } from "../ink.ts";
import { listenOnLoopback } from "../loopback.ts";
import { linkTo, pythonLink } from "../notebook-page.ts";
import { cell, test } from "./visitor.ts";

const RECORDS = resolve(import.meta.dirname, "../../packages/core/test/files/made/reviews.tfrecord");
const log = (number: number) => `${cell(number)} [role=log]`;
const error = (number: number) => `${cell(number)} figure[data-view=error]`;

const MISTAKES = [
  ["const a = null; String(1); a.foo", /column 30.*a is null, so it has no property foo/],
  ["tf.reduce_sum([1])", /column 1.*write tf\.reduceSum/],
  ["tf.constant([1]).numpy()", /tf\.constant\(\[1\]\)\.numpy is not a function\. In TypeScript, write toList/],
  ["[1, None]", /column 5.*write null/],
  ["b = 1", /declare it: const b/],
  ["const f = () => f(); f()", /RangeError.*call stack/],
  ["String(1); 1 instanceof Number(2)", /^(?!.*\$rowsplit).*column 12/],
  ["String(1) + tf.constant([[1], [2, 3]])", /column 13.*tf\.ragged\.constant/],
] as const;

test("TypeScript draws, decodes a JPEG, explains mistakes and saves a picture", async ({ visitor }) => {
  await visitor.open(
    linkTo(
      "const rows: number[][] = [[3, 1, 4], [], [5, 9]];\ntf.ragged.constant(rows)",
      'tf.io.decodeJpeg(tf.io.encodeJpeg(tf.fill([16, 16, 3], tf.constant(200, { dtype: "uint8" }))))',
      ...MISTAKES.map(([source]) => source),
    ),
  );
  await visitor.expect("figure[data-view=ragged]").toContain("3 rows, 5 values");
  await visitor.expect("figure[data-view=image]").toContain("200");
  for (const [at, [, message]] of MISTAKES.entries()) await visitor.expect(error(at + 3)).toMatch(message);

  await visitor.press("Save picture");
  const png = await visitor.download(() => visitor.press("Save as PNG"));
  await writeFile(test.info().outputPath("saved.png"), png);
  expect(await visitor.browser.evaluate(countInk, [...png])).toBeGreaterThan(500);
});

test("an edit is kept, shared, downloaded with all notebooks and brought back", async ({ visitor }, { project }) => {
  const { browser } = visitor;
  // The cell is empty, so it does not matter where the click puts the caret.
  await visitor.open(linkTo({ markdown: "# Mine" }, ""));
  await visitor.expect("[data-cell-kind] h1").toBe("Mine");
  await browser.evaluate(() => {
    const persist = async () => !Object.assign(document.body.dataset, { askedToPersist: "yes" });
    Object.defineProperty(navigator, "storage", { value: { persist } });
  });
  await visitor.click(`${cell(2)} .view-lines`);
  await browser.type("42");
  await visitor.expect("[data-save-state]").toContain("Saved");
  // Firefox would put a prompt over the cell.
  const wasAsked = await browser.evaluate(() => "askedToPersist" in document.body.dataset);
  expect(wasAsked).toBe(project.name !== "firefox");
  await browser.reload();
  await visitor.expect(`${cell(2)} figure`).toContain("42");

  await visitor.press("Share");
  await visitor.expect(".share-panel").toContain("Opens at");
  const link = await browser.evaluate(() => document.querySelector<HTMLInputElement>(".share-panel input")?.value);
  await browser.clickAt(600, 700);
  await visitor.expect(".share-panel").toBe("");
  await visitor.press("Notebook menu");
  await visitor.press("Keyboard shortcuts");
  await visitor.expect("dialog[open]").toContain("Keyboard");
  await browser.clickAt(10, 700);
  await visitor.expect("dialog[open]").toBe("");

  const zip = test.info().outputPath("notebooks.zip");
  await writeFile(zip, await visitor.download(() => visitor.press("Download all")));
  await visitor.expect(".rail-backup").toBe("");
  await visitor.press("Actions for Mine");
  await visitor.press("Delete");
  await visitor.expect("a.rail-notebook").toBe("");
  await browser.chooseFiles([zip]);
  await visitor.expect("a.rail-notebook").toMatch(/^Mine/);
  await visitor.expect(`${cell(2)} figure`).toContain("42");

  await visitor.open(link ?? "");
  await visitor.expect(`${cell(2)} figure`).toContain("42");
});

test("Stop ends a loop, and a file is explored and parsed", async ({ visitor }) => {
  await visitor.open(linkTo("(() => { while (true) {} })()"));
  await visitor.expect("header").toContain("Running");
  await visitor.press("Stop");
  await visitor.expect(error(1)).toContain("stopped");

  await visitor.open(linkTo("1"));
  await visitor.expect(`${cell(1)} figure`).toContain("1");
  await visitor.browser.chooseFiles([RECORDS]);
  await visitor.expect("figure[data-view=records]").toMatch(/40 records.*All checksums fine/);
  await visitor.press("Insert parse spec");
  await visitor.expect("figure[data-view=dataset]").toContain("café");
});

test("Python draws, explains mistakes, decodes a JPEG, stops and reads a file", async ({ visitor }) => {
  await visitor.open(
    pythonLink(
      "print(tf.ragged.constant([[1, 2], [], [3]]))",
      "tf.data.Dataset.range(1, 4).map(tf.range).batch(2)",
      "class A:\n  def __getattr__(self, name): return self.other\nA().x",
      "def g(): return sorted([1], key=lambda _: g())\ng()",
      "def h(x): return tf.cond(x > 0, lambda: h(x), lambda: x)\nh(tf.constant(1))",
      "print(len(list(tf.data.TFRecordDataset('reviews.tfrecord'))))",
      "print(tf.io.decode_jpeg(tf.io.encode_jpeg(tf.zeros([8, 8, 3], tf.uint8))).shape)",
      "while True: pass",
    ),
  );
  await visitor.expect(log(1)).toBe("<tf.RaggedTensor [[1, 2], [], [3]]>");
  await visitor.expect(error(2)).toContain("padded_batch");
  for (const number of [3, 4, 5]) await visitor.expect(error(number)).toContain("RecursionError");
  await visitor.expect(error(6)).toContain("reviews.tfrecord");
  await visitor.expect(log(7)).toBe("(8, 8, 3)");
  await visitor.expect("header").toContain("Running");
  await visitor.press("Stop");
  await visitor.expect(error(8)).toContain("stopped");
  await visitor.browser.chooseFiles([RECORDS]);
  await visitor.expect(log(6)).toBe("40");
});

test("an example runs on another site, and reaches neither that site nor any storage", async ({ visitor }) => {
  const asked: string[] = [];
  const host = createServer(({ url = "" }, response) => {
    asked.push(url);
    response.writeHead(200, { "Content-Type": "text/html" }).end(`<!doctype html>
      <script defer src="${visitor.base}embed.js"></script>
      <rowsplit-playground lang="typescript"><pre><code>tf.ragged.constant([[1, 2], [3]])</code></pre><pre><code>
        const attempts = [() => fetch("${origin}/cell", { mode: "no-cors" }), () => importScripts("${origin}/cell"), () => indexedDB.open("a")];
        for (const attempt of attempts) try { await attempt(); console.log("allowed") } catch { console.log("refused") }
      </code></pre></rowsplit-playground>`);
  });
  const { origin, stop } = await listenOnLoopback(host);
  try {
    await visitor.open(origin);
    await expect(() => visitor.browser.enterFrame("rowsplit-playground")).toPass({ timeout: 60_000 });
    await visitor.expect("figure[data-view=ragged]").toContain("2 rows, 3 values");
    await visitor.expect(log(2)).toBe("refused".repeat(3));
    expect(asked).not.toContain("/cell");
  } finally {
    stop();
  }
});

test("the manual can be searched, and its first example is live", async ({ visitor }) => {
  await visitor.open("docs/");
  await visitor.click("pagefind-modal-trigger button");
  await visitor.expect("dialog[open]").not.toBe("");
  await visitor.browser.type("ssim_multiscale");
  await visitor.expect("dialog[open]").toContain("tf.image");

  await visitor.open("docs/");
  await expect(() => visitor.browser.enterFrame(".rowsplit")).toPass({ timeout: 60_000 });
  await visitor.expect("figure[data-view=error]").toContain("padded_batch");
});
