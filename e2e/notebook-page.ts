import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { type NotebookCell, writeFragment } from "../packages/notebook/src/index.ts";

/** A string is a code cell. */
type CellText = string | { markdown: string };

export function linkTo(...texts: CellText[]): string {
  const cells = texts.map(
    (text): NotebookCell =>
      typeof text === "string" ? { kind: "code", source: text } : { kind: "markdown", source: text.markdown },
  );
  return `./${writeFragment({ language: "typescript", cells })}`;
}

export function pythonLink(...sources: string[]): string {
  return `./${writeFragment({ language: "python", cells: sources.map((source) => ({ kind: "code", source })) })}`;
}

/** The notebook as a user handles it. */
export class NotebookPage {
  readonly page: Page;
  readonly cells: Locator;
  #releaseMonaco?: () => void;

  constructor(page: Page) {
    this.page = page;
    this.cells = page.locator("[data-cell-kind]");
  }

  /** Keeps the plain editor until `loadMonaco`, `code` or `edit` asks for the full one. */
  async holdMonaco(): Promise<void> {
    const released = new Promise<void>((resolve) => {
      this.#releaseMonaco = resolve;
    });
    await this.page.route(/monaco-[^/]*\.js$/, (route) => released.then(() => route.fallback()));
  }

  loadMonaco(): void {
    this.#releaseMonaco?.();
    this.#releaseMonaco = undefined;
  }

  async open(...texts: CellText[]): Promise<void> {
    await this.page.goto(linkTo(...texts));
  }

  cell(index = 0): Locator {
    return this.cells.nth(index);
  }

  log(index = 0): Locator {
    return this.cell(index).getByRole("log");
  }

  error(index = 0): Locator {
    return this.cell(index).locator('figure[data-view="error"]');
  }

  /** The visible text of a cell's Monaco editor. */
  code(index = 0): Locator {
    this.loadMonaco();
    return this.cell(index).locator(".view-lines");
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async expectStatus(status: "running" | "done" | "error", index = 0): Promise<void> {
    await expect(this.cell(index)).toHaveAttribute("data-cell-status", status);
  }

  /** Puts the caret at the end of a cell, once Monaco has taken over. */
  async edit(index = 0): Promise<void> {
    await this.cell(index).scrollIntoViewIfNeeded();
    // While a first run lasts, Monaco waits to be asked for.
    await this.cell(index)
      .locator(".plain-editor textarea")
      .evaluateAll(([area]) => area?.focus());
    await this.code(index).click();
    await this.page.keyboard.press("ControlOrMeta+End");
  }

  async replace(index: number, source: string): Promise<void> {
    if (this.#releaseMonaco) return this.cell(index).locator(".plain-editor textarea").fill(source);
    await this.edit(index);
    await this.page.keyboard.press("ControlOrMeta+A");
    await this.page.keyboard.insertText(source);
  }
}

/** Every test also fails on an uncaught error in the page. */
export const test = base.extend<{ notebook: NotebookPage; typeService: boolean }>({
  // Starting Monaco and its type checker is most of a test's time, so both are left waiting unless a file asks.
  typeService: [false, { option: true }],
  async notebook({ page, typeService }, use) {
    const notebook = new NotebookPage(page);
    if (!typeService) {
      await page.route("**/assets/typescript.worker-*.js", () => {});
      await notebook.holdMonaco();
    }
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
    await use(notebook);
    expect(errors).toEqual([]);
  },
});

export { expect };
