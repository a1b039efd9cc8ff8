import { expect, test } from "vitest";
import { labelFitter } from "./cell-labels.ts";

function labels(...texts: string[]): string[] {
  const cells = texts.map((text) => ({ label: text, text }));
  return cells.map(labelFitter(cells, 188, 12));
}

test("paths of shards are cut where they are alike", () => {
  expect(labels(...[0, 1].map((at) => `'/content/data/train-0000${at}-of-00004.tfrecord'`), "'short'")).toEqual([
    "'…/data/train-00000-of-00…",
    "'…/data/train-00001-of-00…",
    "'short'",
  ]);
});

test("texts that differ early, or not at all, keep their start", () => {
  const [cat, dog] = ["'a cat sat on the mat all day long'", "'a dog sat on the mat all day long'"];
  expect(labels(cat, dog)).toEqual(["'a cat sat on the mat all…", "'a dog sat on the mat all…"]);
  expect(labels(cat, cat)[0]).toBe("'a cat sat on the mat all…");
});
