import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import type { Page } from "@playwright/test";
import { listenOnLoopback } from "./loopback.ts";
import { expect, NotebookPage, test } from "./notebook-page.ts";

const BUILD = join(import.meta.dirname, "../app", process.env.ROWSPLIT_TEST_BUILD ?? "dist");
const TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const PYTHON_LINK = "#lang=python&code=print(6*7)";

test.use({ serviceWorkers: "allow", typeService: true });

/**
 * A static host with the build under /a/, which lets browsers cache for ten minutes. It can publish a second release in
 * which every asset has another name.
 */
async function startHost() {
  const server = createServer(async (request, response) => {
    const path = request.url?.replace(/^\/a\/|\?.*/g, "") || "index.html";
    const isWithdrawn = host.isUpdated && /^assets\/(?!next)/.test(path);
    let body = isWithdrawn ? undefined : await readFile(join(BUILD, path.replace("next/", ""))).catch(() => undefined);
    if (body && host.isUpdated && (path === "sw.js" || path === "index.html")) {
      const next = String(body)
        .replaceAll(/("(\.\/)?assets\/)/g, "$1next/")
        .replace('"index.html","revision":"', "$&next")
        .replace("<body>", '<body data-release="next">');
      body = Buffer.from(next);
    }
    const headers = {
      "content-type": TYPES[extname(path)] ?? "application/octet-stream",
      "cache-control": "max-age=600",
    };
    response.writeHead(body ? 200 : 404, headers).end(body);
  });
  const { origin, stop } = await listenOnLoopback(server);
  const host = { isUpdated: false, url: `${origin}/a/`, stop };
  return host;
}

function keptFiles(page: Page): Promise<string> {
  return page.evaluate(async () => (await (await caches.open("rowsplit:/a/")).keys()).map(({ url }) => url).join("\n"));
}

test("one visit keeps it for offline use, and an update breaks no open tab", async ({ page, context, notebook }) => {
  // Python starts twice, and two releases are stored.
  test.slow();
  const host = await startHost();
  try {
    await page.goto(host.url + PYTHON_LINK);
    await expect(notebook.log()).toHaveText("42", { timeout: 90_000 });
    await expect.poll(() => keptFiles(page)).toMatch(/python_stdlib/);

    host.isUpdated = true;
    const next = new NotebookPage(await context.newPage());
    await next.page.goto(`${host.url}#code=1`);
    await expect(next.page.locator("body")).toHaveAttribute("data-release", "next");
    await next.page.evaluate(async () => {
      const changed = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      if (registration.installing || registration.waiting) await changed;
    });
    host.stop();

    const empty = { name: "empty.tfrecord", mimeType: "application/octet-stream", buffer: Buffer.alloc(0) };
    await page.locator('input[type="file"]').first().setInputFiles(empty);
    await expect(page.locator('figure[data-view="records"]')).toBeVisible();
    await next.page.close();

    await page.goto(`${host.url}index.html#lesson=row-partitions`);
    await expect(page.locator("body")).toHaveAttribute("data-release", "next");
    await expect(page.getByRole("link", { name: /Row partitions/i }).first()).toHaveAttribute("aria-current", "page");
    await expect(page.locator('figure[data-view="ragged"]').first()).toBeVisible();
    await expect(notebook.code(1)).toBeVisible();
    await expect.poll(() => keptFiles(page)).not.toMatch(/assets\/(?!next)/);
    await page.goto(`${host.url}index.html${PYTHON_LINK}`);
    await expect(notebook.log()).toHaveText("42", { timeout: 90_000 });
  } finally {
    host.stop();
  }
});

test.describe("without a service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("after an update, a new tab gets the new release and an open one says to reload", async ({ context }) => {
    const host = await startHost();
    try {
      // Not the fixture's page, whose routes turn the browser's cache off.
      const [open, next] = [new NotebookPage(await context.newPage()), await context.newPage()];
      await open.page.goto(`${host.url}#code=1`);
      await open.expectStatus("done");
      host.isUpdated = true;
      await next.goto(`${host.url}#code=2`);
      await expect(next.locator("body")).toHaveAttribute("data-release", "next");
      await next.close();

      await open.page.goto(host.url + PYTHON_LINK);
      await expect(open.error()).toContainText("Rowsplit has been updated");
      await open.button("Reload").click();
      await expect(open.page.locator("body")).toHaveAttribute("data-release", "next");
    } finally {
      host.stop();
    }
  });
});
