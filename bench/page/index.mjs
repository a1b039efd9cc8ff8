// The production build in Chromium. `--only` takes firstPicture, typing, longTasks, memory and pythonCells.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { findChromium } from "../../scripts/find-program.mjs";
import { firstPicture } from "./first-picture.mjs";
import { longTasks } from "./long-tasks.mjs";
import { memory } from "./memory.mjs";
import { pythonCells } from "./python-cells.mjs";
import { serveCompressed } from "./site.mjs";
import { typing } from "./typing.mjs";

/** @typedef {{ browser: import("@playwright/test").Browser, url: string, folder: string }} Setting */

const APP = new URL("../../app/", import.meta.url);

/** @param {import("../main.mjs").Bench} bench */
export async function run({ folder, wanted }) {
  const vite = fileURLToPath(new URL("../node_modules/vite/bin/vite.js", APP));
  const built = `${folder}/site`;
  execFileSync(process.execPath, [vite, "build", "--logLevel", "error", "--outDir", built], { cwd: APP });
  const site = await serveCompressed(built);
  const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu"] });
  console.log(`\nChromium ${browser.version()}.`);
  try {
    for (const [name, measure] of Object.entries({ firstPicture, typing, longTasks, memory, pythonCells })) {
      if (wanted(name)) await measure({ browser, url: site.url, folder });
    }
  } finally {
    await browser.close();
    site.close();
  }
}
