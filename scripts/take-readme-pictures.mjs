// Takes the README's pictures from the last build: `pnpm build && node scripts/take-readme-pictures.mjs`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { findChromium } from "./find-program.mjs";

const ROOT = new URL("..", import.meta.url);
const SIZE = { width: 560, height: 380 };
const MARGIN = 12;

/** @type {{ name: string, code: string, press?: string, from: string }[]} */
const PICTURES = [
  {
    name: "failure",
    from: 'figure[data-view="error"]',
    code: `lines = ["the cat sat", "on the mat", "a very long tale", "the end"]
tf.data.Dataset.from_tensor_slices(lines).map(tf.strings.split).batch(2)`,
  },
  {
    name: "file",
    press: "Explore",
    from: 'figure[data-view="records"]',
    code: `from official.core.tf_example_builder import TfExampleBuilder
with tf.io.TFRecordWriter("reviews.tfrecord") as writer:
    for n in range(500):
        record = TfExampleBuilder().add_ints_feature("tokens", [7 * k + n for k in range(1 + n * n % 13)])
        record.add_bytes_feature("title", ["Loved it", "Too long", "A classic"][n % 3])
        if n % 9:
            record.add_floats_feature("stars", 1 + n % 5 * 0.75)
        writer.write(record.serialized_example)`,
  },
  {
    name: "ragged",
    from: 'figure[data-view="ragged"]',
    code: "tf.ragged.constant([[3, 1, 4, 1], [], [5, 9, 2], [6]])",
  },
];

const server = spawn(process.execPath, ["packages/cli/dist/index.js", "--port", "0"], { cwd: ROOT });
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const [address] = /http:\S+\//.exec(String(await once(server.stdout, "data"))) ?? [];
  const viewport = { width: SIZE.width + 40, height: 1400 };
  const page = await browser.newPage({ viewport, serviceWorkers: "block" });
  page.setDefaultTimeout(90_000);
  for (const { name, code, press, from } of PICTURES) {
    await page.goto("about:blank");
    await page.goto(`${address}#lang=python&code=${encodeURIComponent(code)}`);
    await page.locator('[data-cell-status="done"], [data-cell-status="error"]').waitFor();
    if (press) await page.getByRole("button", { name: press }).click();
    await page.locator(from).first().waitFor();
    // The fonts and the editor follow the first result.
    await page.waitForLoadState("networkidle");
    await page.waitForTimeout(2000);
    const box = await page.locator(from).first().boundingBox();
    if (!box) throw new Error(`${from} is not shown.`);
    const clip = { x: box.x - MARGIN, y: box.y - MARGIN, width: box.width + 2 * MARGIN, height: SIZE.height };
    await page.screenshot({ clip, path: fileURLToPath(new URL(`docs/images/${name}.png`, ROOT)) });
  }
} finally {
  await browser.close();
  server.kill();
}
