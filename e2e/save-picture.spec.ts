import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { countInk } from "./ink.ts";
import { expect, test } from "./notebook-page.ts";

const WORDS = 'tf.data.Dataset.fromTensorSlices(["a b", "c"]).map((text) => tf.strings.split(text))';
/** The kind of figure, its code, and words of its HTML part that the file must hold. */
const PICTURES = [
  ["tensor", 'tf.constant(["<b>&", "\\uffff"])', "<b>&"],
  [
    "ragged",
    "tf.RaggedTensor.fromRowLengths(tf.range(600), Array(100).fill([1, 5]).flat())",
    "Row lengths along axis 1",
  ],
  ["nest", "({ a: tf.constant([1]) })", "1 key, 1 leaf"],
  ["dataset", `${WORDS}.paddedBatch(2)`, "elementSpec"],
  [
    "encoder",
    "class P extends tf.BatchableExtensionType({ x: tf.Tensor }) {}\ntf.checkBatchEncoder([new P({ x: 1 }), new P({ x: 2 })])",
    "laws hold",
  ],
  ["error", "tf.add(tf.ragged.constant([[1], [2]]), tf.ragged.constant([[1, 2], [3, 4]]))", "Shapes, lined up"],
] as const;

/** Uses only the keyboard. */
async function save(figure: Locator, format: "SVG" | "PNG"): Promise<Buffer> {
  const { keyboard } = figure.page();
  await figure.locator("..").getByRole("button", { name: "Save picture" }).press("Enter");
  const download = figure.page().waitForEvent("download");
  for (const key of format === "SVG" ? ["Tab", "Enter"] : ["Tab", "Tab", "Enter"]) await keyboard.press(key);
  return readFileSync(await (await download).path());
}

function parse(page: Page, file: Buffer) {
  return page.evaluate((source) => {
    const svg = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
    return {
      tags: [...new Set([svg, ...svg.querySelectorAll("*")].map(({ localName }) => localName))],
      text: [...svg.querySelectorAll("text")].map(({ textContent }) => textContent).join(" "),
      size: [Number(svg.getAttribute("width")), Number(svg.getAttribute("height"))],
      background: svg.querySelector("svg > rect")?.getAttribute("fill"),
    };
  }, file.toString());
}

async function expectPortable(figure: Locator, words: string) {
  const file = await save(figure, "SVG");
  const svg = await parse(figure.page(), file);
  expect(svg.text).toContain(words);
  expect(svg.text).not.toMatch(/Go to row|Check all|Point at|Save|Insert parse spec/);
  expect(svg.tags.join(" ")).not.toMatch(/parsererror|foreignObject|script/);
  expect(file.toString()).toMatch(/@font-face.*url\(data:font\/woff2/);
  expect(file.toString()).not.toMatch(/var\(--|color\(|rgba\(|class=|"NaN"|url\((?!#|data:)/);
  return svg;
}

test("every kind of picture saves as a self-contained SVG, and as a PNG of twice the size", async ({
  notebook,
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await notebook.open(...PICTURES.map(([, code]) => code));
  for (const [at, [kind, , words]] of PICTURES.entries()) {
    const figure = notebook.cell(at).locator(`figure[data-view="${kind}"]`).last();
    await expect(figure).toContainText(words);
    await expectPortable(figure, words);
  }

  await notebook.cell(1).locator(".step-toggle").click();
  const step = page.locator('figure[data-view="step"]');
  const { size, background } = await expectPortable(step, "result");
  expect(background).toBe("#111317");
  const png = await save(step, "PNG");
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(size.map((side) => side * 2));
  // Saving measures a copy, which must leave the page's own switches as they were.
  await expect(notebook.cell(1).getByRole("radio", { name: "rowSplits" })).toBeChecked();

  await page.locator('input[type="file"]').first().setInputFiles("packages/core/test/files/made/reviews.tfrecord");
  await expectPortable(page.locator('figure[data-view="records"][data-scan="done"]'), "bytes_list");
});

test("the first PNG with another alphabet has the pixels of a later one", async ({ notebook, page }) => {
  await notebook.open('tf.constant(["żółw", "kot", "Жук", "αβγ"])');
  await page.waitForFunction(() => [...document.fonts].filter(({ status }) => status === "loaded").length >= 5);
  const figure = notebook.cell().locator("figure");
  const inkOf = (png: Buffer) => page.evaluate(countInk, [...png]);
  const first = await inkOf(await save(figure, "PNG"));
  expect(first).toBeGreaterThan(1000);
  expect(first).toBe(await inkOf(await save(figure, "PNG")));
});
