import { execFileSync } from "node:child_process";
import { median, medianTime } from "../measure.mjs";
import { ms, printGoal, printTable } from "../report.mjs";
import { newPage } from "./notebook.mjs";

const RAGGED = "const rt = tf.ragged.constant([[3, 1, 4], [], [5, 9]]);\ntf.reduceSum(rt, { axis: 1 })";
const PYTHON = "rt = tf.ragged.constant([[3, 1, 4], [], [5, 9]])\ntf.reduce_sum(rt, axis=1)";
const LINKS = [
  { name: "A ragged tensor and its sums", code: RAGGED, rounds: 5 },
  { name: "The same in Python", code: PYTHON, language: "python", rounds: 5 },
  { name: "The same in `embed.html`", code: RAGGED, file: "embed.html" },
  { name: "With a type annotation", code: RAGGED.replace("rt =", "rt: tf.RaggedTensor =") },
  { name: "A dataset", code: "tf.data.Dataset.range(5).batch(2)" },
];

/** Runs in the page before anything else does. */
function markFirstPicture() {
  new MutationObserver((_, observer) => {
    if (!document.querySelector("figure[data-view] svg")) return;
    observer.disconnect();
    performance.mark("drawn");
    requestAnimationFrame(() => setTimeout(() => performance.mark("painted")));
  }).observe(document, { childList: true, subtree: true });
}

/**
 * @param {import("./index.mjs").Setting} setting
 * @param {string} link
 */
async function visit(setting, link) {
  const page = await newPage(setting);
  await page.addInitScript(markFirstPicture);
  await page.goto(link);
  // A request is listed only once it is over, and the fonts are asked for after the picture.
  await page.waitForFunction(() => {
    const names = performance.getEntries().map(({ name }) => name);
    return names.includes("painted") && names.some((name) => name.endsWith(".woff2"));
  });
  const result = await page.evaluate(() => {
    const [drawn, painted] = ["drawn", "painted"].map((name) => performance.getEntriesByName(name)[0].startTime);
    const requests = performance.getEntries().filter((entry) => entry instanceof PerformanceResourceTiming);
    const early = requests.filter(({ startTime }) => startTime < drawn);
    return { time: painted, bytes: early.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0) };
  });
  await page.close();
  return result;
}

/** @param {import("./index.mjs").Setting} setting */
export async function firstPicture(setting) {
  const rows = [];
  for (const { name, code, file = "index.html", language = "typescript", rounds = 3 } of LINKS) {
    const visits = [];
    for (let round = 0; round < rounds; round++) {
      visits.push(await visit(setting, `${setting.url}${file}#lang=${language}&code=${encodeURIComponent(code)}`));
    }
    const kilobytes = Math.max(...visits.map(({ bytes }) => bytes)) / 1000;
    rows.push({ name, kilobytes, time: median(visits.map(({ time }) => time)) });
  }
  const python = process.env.TF_PYTHON;
  const importing = python
    ? medianTime(() => execFileSync(python, ["-B", "-c", "import tensorflow"], { stdio: "ignore" }), 3)
    : null;
  printTable(
    ["First picture of a link", "Gzip before it", "Time"],
    [
      ...rows.map(({ name, kilobytes, time }) => [name, `${kilobytes.toFixed(0)} KB`, ms(time)]),
      ['`python -c "import tensorflow"`', "", ms(importing)],
    ],
  );
  printGoal("The first TypeScript picture beside importing TensorFlow", importing && importing / rows[0].time, 3);
  printGoal("The first Python picture beside importing TensorFlow", importing && importing / rows[1].time, 1 / 0.75);
}
