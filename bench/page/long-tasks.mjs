import { join } from "node:path";
import * as tf from "@rowsplit/core";
import { series, writeRecords } from "../data.mjs";
import { ms, printTable } from "../report.mjs";
import { edit, LANGUAGES, languages, openCells, openWithEditor, timeToPicture } from "./notebook.mjs";

/** @typedef {import("./notebook.mjs").Page} Page */

/** Typing a digit into the last cell turns no work into some seconds of it. */
const COMPUTING = {
  typescript: [
    "const big = tf.range(10_000_000)\nfunction work(n) { let sum = 0; while (n--) sum = tf.reduceSum(tf.add(big, sum)); return sum }",
    "work(0)",
  ],
  python: [
    "import tensorflow as tf\nbig = tf.range(10_000_000)\ndef work(n):\n  total = 0\n  for _ in range(n): total = tf.reduce_sum(big + total)\n  return total",
    "work(0)",
  ],
};
const MILLION_ROWS =
  "tf.RaggedTensor.fromRowLengths(tf.range(3_999_996), Array.from({ length: 1_000_000 }, (_, row) => row % 9))";

/**
 * The tasks of more than 50 ms on the page's main thread during `work`. The browser reports no shorter ones.
 * @param {Page} page
 * @param {string} name
 * @param {() => Promise<unknown>} work
 */
async function watch(page, name, work) {
  const tasks = await page.evaluateHandle(() => {
    /** @type {number[]} */
    const durations = [];
    const note = (/** @type {PerformanceObserverEntryList} */ list) =>
      durations.push(...list.getEntries().map(({ duration }) => duration));
    new PerformanceObserver(note).observe({ type: "longtask" });
    return durations;
  });
  const start = performance.now();
  await work();
  const time = performance.now() - start;
  await page.waitForTimeout(500);
  return { name, time, durations: await tasks.jsonValue() };
}

/** @param {Page} page */
async function compute(page) {
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await timeToPicture(page, -1, () => page.keyboard.press("5"));
}

/** @param {Page} page */
async function scrollRagged(page) {
  const figure = page.locator('figure[data-view="ragged"]');
  for (let row = 1; row < 1_000_000; row += 50_000) {
    await figure.getByLabel("Go to row").fill(String(row));
    await figure
      .locator("svg text", { hasText: new RegExp(`^${row.toLocaleString("en").replace(",", ",?")}$`) })
      .first()
      .waitFor();
    await page.mouse.wheel(0, row % 100_000 === 1 ? 300 : -300);
  }
  await figure.getByRole("listbox").first().focus();
  for (let key = 0; key < 60; key++) await page.keyboard.press("ArrowDown", { delay: 30 });
}

/** @param {Page} page */
async function scrollRecords(page) {
  const list = page.getByRole("region", { name: "Records", exact: true });
  for (let turn = 0; turn < 40; turn++) {
    const before = await list.locator("tbody th").first().innerText();
    if (turn % 4 > 0) await list.getByLabel("Next records").click();
    else {
      await list.getByLabel("Go to record").fill(String(turn * 24_000 + 1000));
      await page.keyboard.press("Enter");
    }
    await page.waitForFunction(
      (text) => document.querySelector(".explorer-rows tbody th")?.textContent !== text,
      before,
    );
    await page.mouse.wheel(0, turn % 2 ? 300 : -300);
  }
}

/** @param {string} folder */
function millionRecords(folder) {
  const example = (/** @type {number} */ n) =>
    new tf.TfExampleBuilder()
      .addIntsFeature(
        "tokens",
        series(1 + (n % 9), (at) => n + at),
      )
      .addBytesFeature("title", `record ${n}`).serializedExample;
  return writeRecords(join(folder, "million.tfrecord"), series(1000, example), 1000);
}

/** @param {import("./index.mjs").Setting} setting */
export async function longTasks(setting) {
  const rows = [];
  for (const language of languages) {
    const page = await openWithEditor(setting, `#lang=${language}&code=1`);
    await openCells(page, language, COMPUTING[language]);
    await edit(page, -1);
    await page.waitForTimeout(500);
    rows.push(await watch(page, `${LANGUAGES[language]} adds 10 million values, 50 times`, () => compute(page)));
    if (language === "typescript") {
      await openCells(page, language, [MILLION_ROWS]);
      await page.waitForTimeout(500);
      rows.push(await watch(page, "Moving through a ragged tensor of a million rows", () => scrollRagged(page)));
      const path = millionRecords(setting.folder);
      await page.locator('input[type="file"]').first().setInputFiles(path);
      await page.locator(".explorer-rows tbody th").first().waitFor();
      rows.push(await watch(page, "Scanning a million records", () => page.locator('[data-scan="done"]').waitFor()));
      rows.push(await watch(page, "Moving through their table", () => scrollRecords(page)));
    }
    await page.close();
  }
  printTable(
    ["Tasks on the main thread", "Took", "Over 50 ms", "Longest"],
    rows.map(({ name, time, durations }) => [
      name,
      ms(time),
      String(durations.length),
      durations.length > 0 ? ms(Math.max(...durations)) : "under 50 ms",
    ]),
  );
  const met = rows.every(({ durations }) => durations.length === 0);
  console.log(`- No task passes 50 ms: ${met ? "met" : "MISSED"}.`);
}
