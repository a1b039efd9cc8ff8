import { writeFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import type { Browser } from "./browser.ts";
import { startFirefox } from "./firefox.ts";
import { startWebKit } from "./webkit.ts";

export const cell = (number: number) => `[aria-label="Code cell ${number}"]`;

/** The page as a user handles it. Whatever looks for something waits until it is there. */
export class Visitor {
  readonly browser: Browser;
  readonly base: string;

  constructor(browser: Browser, baseURL: string) {
    this.browser = browser;
    this.base = baseURL;
  }

  /** Loads the page anew, where a link that differs only in its fragment would not. */
  async open(link: string): Promise<void> {
    await this.browser.open("about:blank");
    await this.browser.open(new URL(link, this.base).href);
  }

  /** Expects something of the text of all that `selector` finds. */
  expect(selector: string) {
    const textOf = (all: string) => Array.from(document.querySelectorAll(all), (each) => each.textContent).join("\n");
    return expect.poll(() => this.browser.evaluate(textOf, selector), { message: selector, intervals: [200] });
  }

  /** Clicks the first that `selector` finds, or the first of them with `name` as its label or text. */
  async click(selector: string, name = ""): Promise<void> {
    function middleOf(all: string, label: string) {
      const found = [...document.querySelectorAll(all)].find(
        (each) => !label || each.getAttribute("aria-label") === label || each.textContent?.trim() === label,
      );
      found?.scrollIntoView({ block: "center" });
      const { x = 0, y = 0, width = 0, height = 0 } = found?.getBoundingClientRect() ?? {};
      return width > 0 ? [Math.round(x + width / 2), Math.round(y + height / 2)] : null;
    }
    let point: number[] | null = null;
    await expect(async () => {
      const before = point;
      point = await this.browser.evaluate(middleOf, selector, name);
      expect(point !== null && String(point) === String(before), `${selector} ${name} is there, and at rest`).toBe(
        true,
      );
    }).toPass({ timeout: 60_000, intervals: [100] });
    const [x, y] = point ?? [];
    await this.browser.clickAt(x, y);
  }

  press(name: string): Promise<void> {
    return this.click("button, [role=menuitem]", name);
  }

  /** The file that `act` downloads. It is taken in the page, since each browser would save it in its own way. */
  async download(act: () => Promise<void>): Promise<Buffer> {
    await this.browser.evaluate(() => {
      delete document.body.dataset.download;
      HTMLAnchorElement.prototype.click = async function () {
        const bytes = new Uint8Array(await (await fetch(this.href)).arrayBuffer());
        document.body.dataset.download = bytes.join();
      };
    });
    await act();
    const taken = () => this.browser.evaluate(() => document.body.dataset.download ?? "");
    await expect.poll(taken, { message: "a download" }).not.toBe("");
    return Buffer.from((await taken()).split(",").map(Number));
  }
}

/** The tests of one engine share a browser. One that cannot start fails them. */
export const test = base.extend<{ visitor: Visitor }, { engine: Browser }>({
  engine: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use, { project }) => {
      const browser = await (project.name === "firefox" ? startFirefox() : startWebKit());
      await use(browser);
      await browser.close();
    },
    { scope: "worker", timeout: 180_000 },
  ],
  async visitor({ engine, baseURL }, use, info) {
    await use(new Visitor(engine, baseURL as string));
    // Text, since WebKit's driver may never answer when it is asked for a screenshot.
    if (info.status !== info.expectedStatus)
      await writeFile(info.outputPath("end.txt"), await engine.evaluate(() => document.body.textContent ?? ""));
  },
});
