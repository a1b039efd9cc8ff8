import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "..");
const DOCS = readdirSync(join(ROOT, "docs"), { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);
const READMES = [".", "bench", "conformance", "packages/core", "packages/python/transcripts"].map((at) =>
  join(at, "README.md"),
);

function proseOf(page: string): string {
  return readFileSync(join(ROOT, page), "utf8").replace(/^(`{3,}).*?^\1$/gms, "");
}

/** As GitHub makes them from the headings. */
function anchorsOf(page: string): string[] {
  return [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function linksOf(page: string): { path: string; anchor?: string }[] {
  const prose = proseOf(page).replace(/`[^`\n]*`/g, "");
  return [...prose.matchAll(/\]\((?![a-z]+:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
    path: path ? join(dirname(page), path) : page,
    anchor,
  }));
}

test.each(["CHANGELOG.md", "CONTRIBUTING.md", ...READMES, ...DOCS])(
  "the links in %s lead to files and headings that exist",
  (page) => {
    const dead = linksOf(page).filter(
      ({ path, anchor }) => !existsSync(join(ROOT, path)) || (anchor && !anchorsOf(path).includes(anchor)),
    );
    expect(dead).toEqual([]);
  },
);

test("the README leads to every page of the docs", () => {
  const linked = linksOf("README.md").map(({ path }) => path);
  expect(DOCS.filter((page) => !linked.includes(join(page)))).toEqual([]);
});
