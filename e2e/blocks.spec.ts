import type { Page } from "@playwright/test";
import { test } from "./host-site.ts";
import { expect } from "./notebook-page.ts";

const block = (page: Page, index: number) => page.locator('iframe[src$="#block"]').nth(index).contentFrame();
const sandboxes = (page: Page) => page.frames().filter((frame) => frame.url() === "about:srcdoc").length;

/** Pages out there hold these marks, so they must keep working as they are. */
const FROZEN_BLOCKS = `<div class="highlight-ts rowsplit"><pre>const rows = [1, 2];</pre></div>
<p>Between</p>
<pre><code>// rowsplit
console.log(tf.reduceSum(rows).toList())</code></pre>
<pre class="rowsplit-alone language-js">console.log(typeof rows)</pre>
<pre class="chosen language-ts">console.log(rows.length)</pre>`;

test("marked blocks share their variables and follow the site, whose own tree is left as it was", async ({
  host,
  page,
}) => {
  await page.setViewportSize({ width: 900, height: 2000 });
  const script = host.script.replace("defer", 'defer data-blocks=".chosen"');
  await host.open(
    `${host.script}${script}<style>.highlight-ts { display: flex }</style><article>${FROZEN_BLOCKS}</article>`,
  );
  const logs = (...texts: string[]) =>
    Promise.all(texts.map((text, at) => expect(block(page, at).getByRole("log")).toHaveText(text)));
  const article = page.locator("article");
  await logs("3", "undefined", "2");
  expect(await article.innerHTML()).toBe(FROZEN_BLOCKS);
  expect((await page.locator(".highlight-ts [src$=block]").boundingBox())?.width).toBeGreaterThan(800);
  await expect(page.getByText("Between")).toBeVisible();
  expect(await page.locator("pre").evaluateAll((all) => all.filter((pre) => pre.clientHeight > 0))).toEqual([]);

  await page.frameLocator(".highlight-ts [src$=block]").getByLabel("Code of cell 1").fill("const rows = [10, 20, 30];");
  await logs("60", "undefined", "3");
  await page.evaluate(() => document.body.setAttribute("style", "background: #111"));
  await expect(block(page, 1).locator("html")).toHaveAttribute("data-theme", "dark");

  // A site may draw the same page again, as Docusaurus does once it has hydrated.
  const navigate = (html: string) => article.evaluate((element, html) => element.setHTMLUnsafe(html), html);
  await navigate(`<p>Again</p>${FROZEN_BLOCKS}`);
  await expect(page.getByText("Again")).toBeVisible();
  await logs("60", "undefined", "3");

  await article.evaluate((element) =>
    element.appendChild(document.createElement("div")).append(...element.querySelectorAll(".chosen")),
  );
  await expect(page.frameLocator("article > div:last-child [src$=block]").getByRole("log")).toHaveText("3");

  await navigate("<ul><li><pre>// rowsplit\nconsole.log(typeof rows, 7)</pre></li></ul>");
  await expect(block(page, 0).getByRole("log")).toHaveText("undefined 7");
  await navigate("<p>No code</p>");
  await expect.poll(() => page.frames().length).toBe(1);
});

test("twenty Python blocks start one Python, and only when one of them is near", async ({ host, page }) => {
  test.slow();
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  const sources = Array.from({ length: 20 }, (_, at) => (at === 0 ? "n = 1" : "n += 1\nprint(n)"));
  const blocks = sources.map((source) => `<div style="height: 2000px"></div><pre class="rowsplit">${source}</pre>`);
  await host.open(`${host.script}<main><pre>// rowsplit\nconsole.log("top")</pre>${blocks.join("")}</main>`);
  await expect(block(page, 0).getByRole("log")).toHaveText("top");
  expect(requests.filter((url) => /pyodide|python-worker/.test(url))).toEqual([]);

  const goTo = (index: number) =>
    page.evaluate((index) => document.querySelectorAll("pre")[index].scrollIntoView(), index);
  await goTo(20);
  await expect(block(page, 1).getByRole("log")).toHaveText("20", { timeout: 120_000 });
  await goTo(1);
  await expect(block(page, 1).getByLabel("Code of cell 1", { exact: true })).toHaveValue("n = 1");
  await block(page, 1).getByLabel("Code of cell 1", { exact: true }).fill("n = 101");
  await expect(block(page, 2).getByRole("log")).toHaveText("120");
  // The other runs the TypeScript.
  expect(sandboxes(page)).toBe(2);
});
