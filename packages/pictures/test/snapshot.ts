import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, vi } from "vitest";

const SOURCE = join(import.meta.dirname, "../src");
const SHARED = ["shared/base.css", "shared/parts/frame.css", "shared/grid/grid.css"];
const STYLES = readdirSync(SOURCE, { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".css") && !path.startsWith("shared"))
  .sort()
  .map((path) => ({ path, classes: readFileSync(join(SOURCE, path), "utf8").match(/(?<=^\.)[\w-]+/gm) ?? [] }));

/** One element to a line, so that a change reads as a diff. Icons belong to their library, and are left out. */
export function markupOf(picture: ReactNode): string {
  const markup = renderToStaticMarkup(picture).replace(/<svg[^>]*class="lucide.*?<\/svg>/g, "");
  // React's ids follow from the component tree, which may change where the picture does not.
  const ids = [...new Set(markup.match(/_R_[^_]*_/g))];
  const stable = markup.replace(/_R_[^_]*_/g, (id) => `id${ids.indexOf(id)}-`);
  // The break stands inside the tag, where it adds no white space to the picture.
  return `${stable.replace(/><(?!\/)/g, "\n><")}\n`;
}

/** Holds `picture` to `src/<folder>/__snapshots__/<name>.html`, a page that opens with its styles. A warning fails it. */
export async function expectSnapshot(picture: ReactNode, folder: string, name: string): Promise<void> {
  const warn = vi.spyOn(console, "error");
  const markup = markupOf(picture);
  expect(warn).not.toHaveBeenCalled();
  const file = join(SOURCE, folder, "__snapshots__", `${name}.html`);
  const used = new Set([...markup.matchAll(/class="([^"]*)"/g)].flatMap(([, names]) => names.split(" ")));
  const own = STYLES.filter(({ classes }) => classes.some((each) => each !== "pic" && used.has(each)));
  const links = [...SHARED, ...own.map(({ path }) => path)].map(
    (path) => `<link rel="stylesheet" href="${relative(dirname(file), join(SOURCE, path))}">\n`,
  );
  const head = `<!doctype html>\n<meta charset="utf-8">\n<title>${name}</title>\n${links.join("")}`;
  await expect(`${head}<body style="width: 560px; margin: 24px">\n${markup}`).toMatchFileSnapshot(file);
}
