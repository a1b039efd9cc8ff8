import { readFileSync } from "node:fs";
import { series } from "../data.mjs";
import { median } from "../measure.mjs";
import { ms, printLimit, printTable } from "../report.mjs";
import { edit, LANGUAGES, languages, openCells, openWithEditor, timeToPicture } from "./notebook.mjs";

const KEYS = 30;
/** A quick typist's pace. */
const PAUSE_MILLISECONDS = 100;

/** Each notebook's last cell is edited, inside its last number. */
const NOTEBOOKS = {
  typescript: {
    many: series(50, (n) => `const t${n} = tf.add(${n > 0 ? `t${n - 1}` : "tf.ragged.constant([[1, 2], [3]])"}, 1)`),
    large: ["const big = tf.range(10_000_000)", 'tf.add(big.get(":5"), 1)'],
    images: [
      `const files = tf.stack(Array.from({ length: 16 }, () =>
  tf.io.encodeJpeg(tf.cast(tf.image.resize(tf.random.uniform([16, 16, 3], { maxval: 255 }), [224, 224]), "uint8"))))`,
      `tf.data.Dataset.fromTensorSlices(files).repeat({ count: 64 })
  .map((file) => tf.io.decodeJpeg(file, { channels: 3 }))
  .map((image) => tf.image.randomFlipLeftRight(tf.image.resize(image.get("8:", "8:"), [224, 224])))
  .map((image) => tf.divide(image, 255)).batch(8).prefetch(1)`,
    ],
  },
  python: {
    many: series(50, (n) =>
      n > 0 ? `t${n} = tf.add(t${n - 1}, 1)` : "import tensorflow as tf\nt0 = tf.ragged.constant([[1, 2], [3]])",
    ),
    large: ["import tensorflow as tf\nbig = tf.range(10_000_000)", "tf.add(big[:5], 1)"],
    images: [
      `import tensorflow as tf
files = tf.stack([tf.io.encode_jpeg(tf.cast(tf.image.resize(tf.random.uniform([16, 16, 3], 0, 255), [224, 224]), tf.uint8)) for _ in range(16)])`,
      `tf.data.Dataset.from_tensor_slices(files).repeat(64).map(
  lambda file: tf.io.decode_jpeg(file, channels=3)).map(
  lambda image: tf.image.random_flip_left_right(tf.image.resize(image[8:, 8:], [224, 224]))).map(
  lambda image: image / 255).batch(8).prefetch(1)`,
    ],
  },
};

/**
 * Types a digit at the caret and deletes it, again and again.
 * @param {import("./notebook.mjs").Page} page
 * @param {number} cell
 */
async function typeDigits(page, cell) {
  const times = [];
  for (let key = 0; key < KEYS; key++) {
    await page.waitForTimeout(PAUSE_MILLISECONDS);
    times.push(await timeToPicture(page, cell, () => page.keyboard.press(key % 2 ? "Backspace" : `${(key % 9) + 1}`)));
  }
  return median(times);
}

/**
 * Edits the first value of the first cell, so that the cells that use it and the exercise run again too.
 * @param {import("./notebook.mjs").Page} page
 * @param {import("./notebook.mjs").Language} language
 */
async function typeInLesson(page, language) {
  const file = `../../public/lessons/row-partitions.${language === "python" ? "py" : "ts"}.rowsplit.md`;
  const [, code] = readFileSync(new URL(file, import.meta.url), "utf8").split(`\`\`\`${language}\n`);
  await edit(page, 0);
  await page.keyboard.press("Control+Home");
  for (let left = code.search(/(?<=\[\d)/); left > 0; left--) await page.keyboard.press("ArrowRight");
  return typeDigits(page, 0);
}

/** @param {import("./index.mjs").Setting} setting */
export async function typing(setting) {
  /** @type {number[][]} */
  const columns = [];
  for (const language of languages) {
    const page = await openWithEditor(setting, `#lesson=row-partitions&lang=${language}`);
    const times = [await typeInLesson(page, language)];
    for (const sources of Object.values(NOTEBOOKS[language])) {
      await openCells(page, language, sources);
      await edit(page, -1);
      await page.keyboard.press("ArrowLeft");
      times.push(await typeDigits(page, -1));
    }
    columns.push(times);
    await page.close();
  }
  const names = [
    "The first cell of a lesson",
    "The last of 50 cells",
    "A cell below 10 million values",
    "A pipeline of 224 × 224 images",
  ];
  printTable(
    ["Keystroke to picture", ...Object.values(LANGUAGES)],
    names.map((name, row) => [name, ...columns.map((times) => ms(times[row]))]),
  );
  for (const [at, [lesson, many, large, images]] of columns.entries()) {
    const language = LANGUAGES[languages[at]];
    printLimit(`A lesson in ${language}`, lesson, 100, "ms");
    printLimit(`The slower of the next two in ${language}`, Math.max(many, large), Math.min(200, 2 * lesson), "ms");
    printLimit(`Images in ${language}`, images, 300, "ms");
  }
}
