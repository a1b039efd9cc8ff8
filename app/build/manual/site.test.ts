import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { readPages } from "./contents.ts";
import { buildManual } from "./site.ts";

const site = mkdtempSync(join(tmpdir(), "rowsplit-"));
await buildManual(join(site, "docs"));
afterAll(() => rmSync(site, { recursive: true }));

const read = (url: string) => readFileSync(join(site, "docs", url), "utf8");
const FROM_THE_APP = ["../index.html", "../icon.svg", "../embed.js"];

test("each address on each page is relative, and leads to a file and a heading of the site", () => {
  const dead = readPages().flatMap(({ url }) =>
    Array.from(read(url).matchAll(/<(?:a|link|script)\b[^>]*? (?:href|src)="(?!https:)(.*?)"/g)).flatMap(([, href]) => {
      const [path, heading] = href.split("#");
      const target = path ? join(dirname(url), path) : url;
      if (FROM_THE_APP.includes(target)) return [];
      const exists = href[0] !== "/" && existsSync(join(site, "docs", target));
      return exists && (!heading || read(target).includes(` id="${heading}"`)) ? [] : `${url}: ${href}`;
    }),
  );
  expect(dead).toEqual([]);
});

test("the examples that the tests run are live, and other blocks are not", () => {
  const blocks = Array.from(
    read("reference/typescript.html").matchAll(/class="code( rowsplit)?"/g),
    ([, live]) => !!live,
  );
  expect(blocks).toEqual([true, true, false]);
});

test("a lesson's fragment links to the app, and a file of the repository is left as text", () => {
  expect(read("guides/teach.html")).toContain('<a href="../../index.html#lesson=nests">');
  expect(read("differences.html")).toContain("are recorded cases that");
});
