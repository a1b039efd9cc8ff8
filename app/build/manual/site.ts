// Builds docs/ into a site. Every address in it is relative, so it works under any base path.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import Eleventy, { type Config } from "@11ty/eleventy";
import syntaxHighlight from "@11ty/eleventy-plugin-syntaxhighlight";
import * as pagefind from "pagefind";
import { type Page, ROOT, readPages } from "./contents.ts";
import { adaptMarkdown } from "./markdown.ts";

const THEME = join(import.meta.dirname, "theme");
const MODULES = join(ROOT, "app/node_modules");
const COPIED = {
  "manual.css": join(THEME, "manual.css"),
  "tokens.css": join(ROOT, "packages/pictures/src/shared/tokens.css"),
  "inter.woff2": join(MODULES, "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"),
  "mono.woff2": join(MODULES, "@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2"),
  "pagefind/license.txt": join(MODULES, "pagefind/LICENSE/LICENSE"),
};
/** Pagefind also writes search boxes that the pages do not use. */
const UNUSED = /^pagefind-(ui|modular-ui|highlight)\./;

async function writePages(pages: readonly Page[], folder: string): Promise<void> {
  const config = (eleventy: Config) => {
    eleventy.addPlugin(syntaxHighlight, { preAttributes: { tabindex: 0 } });
    eleventy.amendLibrary("md", (md) => adaptMarkdown(md, pages));
    eleventy.addGlobalData("pages", pages);
    eleventy.addFilter("headings", (html: string) =>
      Array.from(html.matchAll(/<h2 id="(.*?)".*?<a .*?>(.*?)<\/a>/g), ([, id, text]) => ({ id, text })),
    );
    eleventy.addTemplate("_includes/page.njk", readFileSync(join(THEME, "page.njk"), "utf8"));
    for (const current of pages) {
      const root = "../".repeat(current.url.split("/").length - 1);
      // Markdown alone: braces in an example are no template.
      const data = { current, root, layout: "page.njk", permalink: current.url, templateEngineOverride: "md" };
      eleventy.addTemplate(current.source, current.markdown, data);
    }
    eleventy.setTemplateFormats("md");
  };
  await new Eleventy(relative(".", THEME), relative(".", folder), {
    config,
    configPath: false,
    quietMode: true,
  }).write();
}

async function writeSearchIndex(folder: string): Promise<void> {
  try {
    const { index, errors } = await pagefind.createIndex();
    const added = await index?.addDirectory({ path: folder });
    const built = await index?.getFiles();
    const problems = [errors, added?.errors ?? [], built?.errors ?? []].flat();
    if (!built || problems.length > 0) throw new Error(`The manual cannot be indexed: ${problems.join(" ")}`);
    for (const { path, content } of built.files.filter((file) => !UNUSED.test(file.path))) {
      mkdirSync(dirname(join(folder, "pagefind", path)), { recursive: true });
      writeFileSync(join(folder, "pagefind", path), content);
    }
  } finally {
    await pagefind.close();
  }
}

export async function buildManual(folder: string): Promise<void> {
  await writePages(readPages(), folder);
  await writeSearchIndex(folder);
  for (const [name, file] of Object.entries(COPIED)) copyFileSync(file, join(folder, name));
}
