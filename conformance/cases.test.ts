import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { disagreement, readCases } from "./compare.ts";

const folder = new URL("cases/", import.meta.url);
const known = readFileSync(new URL("../docs/differences.md", import.meta.url), "utf8");
const isKnown = ({ id }) => known.includes(`\`${id}\``);
const groups = readdirSync(folder)
  .filter((file) => file !== "pitfalls.jsonl")
  .map((file) => [file, readCases(new URL(file, folder))]);

test.each(groups)("%s answers as TensorFlow does, error classes included", (_, cases) => {
  const differences = cases.filter((item) => !isKnown(item)).flatMap((item) => disagreement(item) ?? []);
  expect(differences.slice(0, 8).join("\n\n"), `${differences.length} of ${cases.length} differ`).toBe("");
});

test("the known differences are few, and each still differs", () => {
  const cases = groups.flatMap(([, group]) => group);
  const listed = cases.filter(isKnown);
  expect(listed.length).toBeLessThan(cases.length / 100);
  expect(listed.filter((item) => disagreement(item) === null).map(({ id }) => id)).toEqual([]);
});
