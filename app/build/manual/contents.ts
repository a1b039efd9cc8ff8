// The manual's pages, in the order of its sidebar.
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";

export const ROOT = join(import.meta.dirname, "../../..");

export interface Page {
  /** From the repository's root: `docs/guides/teach.md`. */
  source: string;
  /** From the manual's root: `guides/teach.html`. */
  url: string;
  title: string;
  section: string;
  markdown: string;
}

/** A `*` stands for the pages of its folder that are not named, so a new page needs no entry. */
const SECTIONS: Readonly<Record<string, readonly string[]>> = {
  "Start here": ["index"],
  Guides: ["bad-records", "own-code", "unknown-file", "check-in-ci", "jupyter", "share", "embed", "teach", "*"].map(
    (name) => `guides/${name}`,
  ),
  Reference: [
    ...["notebook", "pictures", "datasets", "findings", "python", "set-aside", "files", "examples", "images", "*"].map(
      (name) => `reference/${name}`,
    ),
    "api",
    "differences",
    "limits",
    "changelog",
  ],
  Internals: ["contributing", "architecture", "internals/*", "*"],
};
const ORDER = Object.entries(SECTIONS).flatMap(([section, names]) => names.map((name) => ({ section, name })));

function placeOf(name: string): number {
  const at = (wanted: string) => ORDER.findIndex((entry) => entry.name === wanted);
  const place = at(name) >= 0 ? at(name) : at(name.replace(/[^/]+$/, "*"));
  if (place < 0) throw new Error(`docs/${name}.md is in no section. Add its folder to SECTIONS.`);
  return place;
}

export function readPages(): Page[] {
  const docs = readdirSync(join(ROOT, "docs"), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".md"))
    .map((path) => `docs/${path.replaceAll(sep, "/")}`);
  return [...docs.sort(), "CHANGELOG.md", "CONTRIBUTING.md"]
    .map((source) => ({ source, name: source.replace(/^docs\/|\.md$/g, "").toLowerCase() }))
    .sort((a, b) => placeOf(a.name) - placeOf(b.name))
    .map(({ source, name }) => {
      const markdown = readFileSync(join(ROOT, source), "utf8");
      const title = /^# (.*)/.exec(markdown)?.[1].replaceAll("`", "") ?? name;
      return { source, url: `${name}.html`, title, section: ORDER[placeOf(name)].section, markdown };
    });
}
