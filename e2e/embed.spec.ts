import { gzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import type { FrameLocator, Locator, Page } from "@playwright/test";
import { readFragment } from "../packages/notebook/src/index.ts";
import { test } from "./host-site.ts";
import { expect } from "./notebook-page.ts";

/** Pages out there hold this markup, so it must keep working as it is. */
const FROZEN_SNIPPET = `<rowsplit-playground lang="typescript">
<pre data-markdown># Rows &amp; splits</pre>
<pre><code>const rows = [[1, 2], [3]].filter((row) => 0 &lt;row.length);
&#10;rows.length</code></pre>
<pre><code>tf.ragged.constant(rows)</code></pre>
</rowsplit-playground>`;
const NOTEBOOK_FILE = '---\nrowsplit: 1\nlanguage: typescript\n---\n```ts\nconsole.log("from a file")\n```\n';

const playground = (page: Page, index = 0) => page.locator("rowsplit-playground").nth(index);
const inside = (element: Locator) => element.locator("iframe").contentFrame();
const heightOf = async (element: Locator) => (await element.boundingBox())?.height ?? 0;
const backgroundOf = (frame: FrameLocator) => expect(frame.locator("#root"));

test("a reader edits an example, opens it in Rowsplit and resets it, and nothing is kept", async ({
  host,
  page,
  notebook,
}) => {
  notebook.loadMonaco();
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await host.open(`<style>.night { background: oklch(0.22 0 0); color: white }</style><input aria-label="Search" autofocus>
    ${host.script}${host.script}<main>${FROZEN_SNIPPET}</main>`);
  const [element, frame] = [playground(page), inside(playground(page))];
  const picture = frame.locator('figure[data-view="ragged"]');
  await expect(picture).toContainText("2 rows, 3 values");
  await expect(frame.getByRole("heading", { name: "Rows & splits" })).toBeVisible();
  await expect(element.locator("code").first()).toBeHidden();
  await expect(page.getByLabel("Search")).toBeFocused();
  const historyLength = await page.evaluate(() => history.length);
  const fits = async () => (await heightOf(element)) - Math.ceil(await heightOf(frame.locator("#root")));
  await expect.poll(fits).toBe(0);
  const firstHeight = await heightOf(element);

  await backgroundOf(frame).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await page.evaluate(() => document.body.classList.add("night"));
  await backgroundOf(frame).toHaveCSS("background-color", "rgb(27, 27, 27)");
  const { violations } = await new AxeBuilder({ page })
    .withTags(["wcag2a", "wcag2aa"])
    .disableRules("valid-lang")
    .analyze();
  expect(violations).toEqual([]);
  await page.evaluate(() => {
    document.body.className = "";
    document.documentElement.style.colorScheme = "light dark";
  });
  await expect(frame.locator("html")).toHaveAttribute("data-theme", "light");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(frame.locator("html")).toHaveAttribute("data-theme", "dark");

  expect(requests.filter((url) => /monaco/.test(url))).toEqual([]);
  await frame.getByLabel("Code of cell 3").fill("tf.ragged.constant([[1], [2], [3], [4], [5], [6], [7], [8]])");
  await expect(picture).toContainText("8 rows");
  await expect(frame.locator(".view-lines").last()).toContainText("[8]");
  await expect.poll(() => heightOf(element)).toBeGreaterThan(firstHeight);
  const link = await frame.getByRole("link", { name: "Open in Rowsplit" }).evaluate((a: HTMLAnchorElement) => a.href);
  expect(new URL(link).pathname).toBe("/rowsplit/");
  expect(readFragment(new URL(link).hash).notebook?.cells.map(({ source }) => source)).toEqual([
    "# Rows & splits",
    "const rows = [[1, 2], [3]].filter((row) => 0 <row.length);\n\nrows.length",
    "tf.ragged.constant([[1], [2], [3], [4], [5], [6], [7], [8]])",
  ]);

  // Moving an element loads its frame again.
  await element.evaluate((moved) => document.body.append(moved));
  await expect(picture).toContainText("8 rows");
  await frame.getByRole("button", { name: "Reset" }).click();
  await expect(picture).toContainText("2 rows");
  await expect.poll(() => heightOf(element)).toBe(firstHeight);

  const kept = await frame
    .locator("html")
    .evaluate(async () => [
      ...Object.keys({ ...localStorage, ...sessionStorage }),
      ...(await indexedDB.databases()),
      ...(await caches.keys()),
      ...(await navigator.serviceWorker.getRegistrations()),
    ]);
  expect(kept).toEqual([]);
  expect(await page.evaluate(() => history.length)).toBe(historyLength);
});

test("ten on a page load as they come into view, or say why they cannot", async ({ host, page, request }) => {
  expect(gzipSync(await (await request.get("embed.js")).body()).length).toBeLessThan(7000);
  const cases = [
    ["", "\n    console.log(`a\n      b`)\n  ", /^a\n {2}b$/],
    ["", '<div><pre><button>Copy</button><code><span>// 1</span><br>console.log("lit")</code></pre></div>', /^lit$/],
    ['src="notebook.md"', "", /^from a file$/],
    ['src="gone.md"', "<pre>fallback</pre>", "gone.md could not be fetched: the server answered 404."],
    ['src="page.md"', "", "cannot run. page.md: "],
    ['src="huge.md"', "", "huge.md is larger than the limit of 2 MB."],
    ['src=""', "", "Its src is empty."],
    ['lang="ruby"', "puts 1", 'lang="ruby" is unknown.'],
    ["", "new Array<number>(2)", "Its code holds a <number> tag."],
    ["", 'console.log("last")', /^last$/],
  ] as const;
  const elements = cases.map(
    ([attributes, code]) =>
      `<div style="min-height: 1200px"><rowsplit-playground ${attributes}>${code}</rowsplit-playground></div>`,
  );
  const files = { "/notebook.md": NOTEBOOK_FILE, "/page.md": "<!doctype html>", "/huge.md": "x".repeat(2_100_000) };
  await host.open(host.script + elements.join(""), files);
  await expect(inside(playground(page)).getByRole("log")).toBeVisible();
  await expect(page.locator("iframe")).toHaveCount(1);

  for (const [index, [, , shown]] of cases.entries()) {
    const element = playground(page, index);
    await element.evaluate((each) => each.scrollIntoView());
    if (typeof shown === "string") await expect(element.getByRole("status")).toContainText(shown);
    else await expect(inside(element).getByRole("log")).toHaveText(shown);
  }
  await expect(page.getByText("fallback")).toBeVisible();

  // Neither side listens to a window that is not its own partner.
  const last = playground(page, 9);
  const frames = page.mainFrame().childFrames();
  await frames[0].evaluate(() => parent.postMessage({ rowsplit: "height", height: 5000 }, "*"));
  await frames[frames.length - 1].evaluate(() => postMessage({ rowsplit: "theme", theme: { dark: true } }, "*"));
  await expect.poll(() => heightOf(playground(page))).toBe(5000);
  expect(await heightOf(last)).toBeLessThan(1000);
  await expect(inside(last).locator("html")).toHaveAttribute("data-theme", "light");

  // A single-page site gives an element new code.
  await last.evaluate((element) => element.replaceChildren('console.log("next page")'));
  await expect(inside(last).getByRole("log")).toHaveText("next page");
});

test("the code stays readable when the host's policy refuses the frame", async ({ host, page, baseURL }) => {
  const policy = { "Content-Security-Policy": `default-src 'none'; script-src ${baseURL}embed.js` };
  await host.open(`${host.script}<rowsplit-playground>\n  if (a)\n    b\n</rowsplit-playground>`, {}, policy);
  await expect(playground(page).getByRole("status")).toContainText("embed.html did not load");
  expect(await playground(page).locator("pre").innerText()).toBe("if (a)\n  b");
});

test("both of the dialog's snippets run on another site", async ({ host, notebook, page, browser }) => {
  const code = 'const text = "</pre><script>&amp; {{";\n\nconsole.log(text)';
  await notebook.open({ markdown: "# A <b>title</b>\n\n[Start](#lesson=start)" }, code);
  await notebook.button("Embed").click();
  const dialog = page.getByRole("dialog", { name: "Embed this notebook" });
  await expect(inside(playground(page)).getByRole("log")).toHaveText("</pre><script>&amp; {{");
  await expect(dialog).toContainText(/only on this (computer|machine)/);
  const [element, iframe] = await Promise.all(
    ["Element", "Plain iframe"].map((name) => dialog.getByRole("textbox", { name }).inputValue()),
  );
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await dialog.getByLabel("Public base URL").pressSequentially("example.org");
  await dialog.getByRole("button", { name: "Copy" }).first().click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toContain("https://example.org/embed.js");

  await host.open(element + iframe);
  await expect(inside(playground(page)).getByRole("log")).toHaveText("</pre><script>&amp; {{");
  await expect(page.frameLocator("body > iframe").getByRole("log")).toHaveText("</pre><script>&amp; {{");

  const popup = page.waitForEvent("popup");
  await inside(playground(page)).getByRole("link", { name: "Start" }).click();
  await expect(await popup).toHaveURL(/\/rowsplit\/#lesson=start$/);
  await (await popup).close();

  const scriptless = await browser.newPage({ javaScriptEnabled: false });
  await scriptless.goto(page.url());
  expect(await scriptless.locator("code").innerText()).toBe(code);
  await scriptless.close();
});

test("a page keeps two Python runtimes, and the others keep their pictures and wake on use", async ({
  host,
  page,
  baseURL,
}) => {
  test.slow();
  const element = (n: number) => `<rowsplit-playground lang="python">print(${n} * 11)</rowsplit-playground>`;
  const plain = `<iframe src="${baseURL}embed.html#lang=python&code=print(3*11)" width="700" height="200"></iframe>`;
  await host.open(host.script + element(1) + element(2) + plain);
  const frames = [inside(playground(page, 0)), inside(playground(page, 1)), page.frameLocator("body > iframe")];
  const sandboxes = () => Promise.all(frames.map((frame) => frame.locator("iframe[sandbox]").count()));
  for (const [at, frame] of frames.entries())
    await expect(frame.getByRole("log")).toHaveText(`${at + 1}${at + 1}`, { timeout: 120_000 });
  expect((await sandboxes()).toSorted()).toEqual([0, 1, 1]);

  const sleeper = frames[(await sandboxes()).indexOf(0)];
  await sleeper.getByLabel("Code of cell 1").fill("print('awake')");
  await expect(sleeper.getByRole("log")).toHaveText("awake", { timeout: 120_000 });
  expect((await sandboxes()).toSorted()).toEqual([0, 1, 1]);
  for (const frame of frames)
    await expect(frame.locator("[data-cell-status]")).toHaveAttribute("data-cell-status", "done");
});

test("a frame that is sandboxed too tightly says what it needs", async ({ host, page, baseURL }) => {
  // As a host that sends no CORS headers does, whatever the preview server sends.
  await page.route("**/assets/*.js", (route) => route.abort());
  await host.open(`<iframe sandbox="allow-scripts" src="${baseURL}embed.html#code=1"></iframe>`);
  await expect(page.frameLocator("iframe").getByText("sandbox needs allow-same-origin")).toBeVisible();
});
