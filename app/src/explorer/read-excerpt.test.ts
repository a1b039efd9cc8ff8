import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { excerptOf } from "./read-excerpt.ts";

async function read(data, place) {
  const lines = await excerptOf(new Blob([data]), { file: "f", ...place }, new AbortController().signal);
  return lines.map(({ index, bytes }) => [index, Buffer.from(bytes).toString()]);
}

test("a line is shown among its neighbours, far into a compressed file", async () => {
  const text = Array.from({ length: 50_000 }, (_, line) => `line ${line}`).join("\n");
  expect(await read(gzipSync(text), { record: 49_999, unit: "line" })).toEqual([
    [49_996, "line 49996\n"],
    [49_997, "line 49997\n"],
    [49_998, "line 49998\n"],
    [49_999, "line 49999"],
  ]);
});

test.each([0, 3])("a record of fixed length is found after a header of %i bytes", async (start) => {
  const place = { record: 1, unit: "record", layout: { start, size: 2 } };
  expect(await read(`${"H".repeat(start)}a\nbbcc`, place)).toEqual([[1, "bb"]]);
});
