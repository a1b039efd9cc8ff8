/// <reference lib="dom" />
// Handles the notebook as a user does, and times it from inside the page.

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {"typescript" | "python"} Language */

export const LANGUAGES = /** @type {const} */ ({ typescript: "TypeScript", python: "Python" });
export const languages = /** @type {Language[]} */ (Object.keys(LANGUAGES));

/**
 * A page in a profile of its own, so with an empty cache.
 * @param {import("./index.mjs").Setting} setting
 */
export async function newPage({ browser }) {
  // The service worker's download would fall into whichever measurement comes first.
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: "block" });
  page.setDefaultTimeout(60_000);
  return page;
}

/** @param {Page} page */
export const codeCells = (page) => page.locator("[data-cell-status]");

/** @param {Page} page */
export async function untilDone(page) {
  await codeCells(page).first().waitFor();
  await page.waitForFunction(() => !document.querySelector('[data-cell-status="running"]'));
  const [failure] = await page.locator('[data-cell-status="error"] .cell-failure').allInnerTexts();
  if (failure) throw new Error(`A cell failed: ${failure}`);
}

/**
 * @param {import("./index.mjs").Setting} setting
 * @param {string} fragment
 */
export async function openWithEditor(setting, fragment) {
  const page = await newPage(setting);
  await page.goto(`${setting.url}index.html${fragment}`);
  await untilDone(page);
  await page.locator(".view-lines").first().waitFor();
  // Monaco's TypeScript service and the spare Python start now, once for the page.
  await page.waitForTimeout(fragment.includes("lang=python") ? 9000 : 3000);
  return page;
}

/**
 * @param {Page} page
 * @param {Language} language
 * @param {readonly string[]} sources
 */
export async function openCells(page, language, sources) {
  const cells = sources.map((source) => `\`\`\`${language}\n${source}\n\`\`\`\n`);
  const text = [`---\nrowsplit: 1\nlanguage: ${language}\n---\n`, ...cells].join("\n");
  const before = await codeCells(page).first().elementHandle();
  const file = { name: "bench.rowsplit.md", mimeType: "text/markdown", buffer: Buffer.from(text) };
  await page.locator('input[type="file"]').first().setInputFiles(file);
  await page.waitForFunction((cell) => !cell?.isConnected, before);
  await untilDone(page);
}

/**
 * Puts Monaco's caret at the end of a cell.
 * @param {Page} page
 * @param {number} cell Counts code cells; -1 is the last.
 */
export async function edit(page, cell) {
  await codeCells(page).nth(cell).scrollIntoViewIfNeeded();
  await codeCells(page)
    .nth(cell)
    .locator(".monaco-editor")
    .click({ position: { x: 100, y: 15 } });
  await page.keyboard.press("Control+End");
}

/**
 * From the input event that `act` causes, to the end of the frame in which the cell's pictures have changed and no cell
 * is running. `act` must change what the pictures say.
 * @param {Page} page
 * @param {number} cell
 * @param {() => Promise<void>} act
 */
export async function timeToPicture(page, cell, act) {
  const watch = await page.evaluateHandle((at) => {
    const root = /** @type {Element} */ ([...document.querySelectorAll("[data-cell-status]")].at(at));
    const said = () => [...root.querySelectorAll("figure[data-view]")].map(({ textContent }) => textContent).join();
    const before = said();
    let start = performance.now();
    const listening = new AbortController();
    addEventListener("keydown", (event) => (start = event.timeStamp), { capture: true, signal: listening.signal });
    /** @type {Promise<number>} */
    const time = new Promise((resolve, reject) => {
      const deadline = setTimeout(() => reject(new Error("The picture never changed.")), 60_000);
      new MutationObserver((_, observer) => {
        if (document.querySelector('[data-cell-status="running"]') || said() === before) return;
        observer.disconnect();
        listening.abort();
        clearTimeout(deadline);
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
      }).observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
    });
    return { time };
  }, cell);
  await act();
  const time = await watch.evaluate(({ time }) => time);
  await watch.dispose();
  return time;
}
