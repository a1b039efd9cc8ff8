import * as tf from "@rowsplit/core";
import { imageHeader } from "@rowsplit/core/internal/images";
import { expect, test } from "vitest";
import { expectSnapshot } from "../../test/snapshot.ts";
import { describeRecord } from "./describe.ts";
import { layoutDump, spanAfterKey } from "./layout.ts";
import { RecordBytes } from "./RecordBytes.tsx";
import { spanReading } from "./words.ts";

const builder = () => new tf.TfExampleBuilder();
const view = describeRecord(builder().addIntsFeature("ids", [12, 300]).addBytesFeature("<b>", "en").serializedExample);

test("the bytes view", async () => {
  const picture = <RecordBytes view={view} onReveal={() => {}} />;
  await expectSnapshot(picture, "record", "bytes");
});

test("the dump shows or counts every byte, each under its own span", () => {
  const long = describeRecord(
    builder().addBytesFeature("a", new Uint8Array(5000)).addIntsFeature("b", 1).serializedExample,
  );
  let at = 0;
  for (const line of layoutDump(long)) {
    expect(line.offset).toBe(at);
    if ("hidden" in line) at += line.hidden;
    for (const { span, bytes } of "runs" in line ? line.runs : []) {
      expect(long.spans[span].start).toBeLessThanOrEqual(at);
      at += bytes.length;
      expect(long.spans[span].end).toBeGreaterThanOrEqual(at);
    }
  }
  expect(at).toBe(long.size);
});

test("Up and Down move by field, and stop at the ends", () => {
  const starts = view.fields.map(({ start }) => view.spans.findIndex((span) => span.start === start));
  expect(starts.map((at) => spanAfterKey(view.spans, at, "ArrowDown"))).toEqual([starts[1], starts[2], starts[2]]);
  expect(starts.map((at) => spanAfterKey(view.spans, at, "ArrowUp"))).toEqual([0, 0, starts[1]]);
  expect(spanAfterKey(view.spans, 0, "Tab")).toBeUndefined();
});

test("a reading explains tags, lengths and varints", () => {
  const readings = view.spans.map((span) => spanReading(view, span));
  expect(readings.slice(0, 2)).toEqual([
    "features: tag of field 1, with a length",
    `features: length ${view.size - 2}`,
  ]);
  expect(readings).toContain('["ids"][1] = 0x2c + 2 × 128 = 300');
});

test("a JPEG's size is read past its tables, and other formats have no header", () => {
  const jpeg = Uint8Array.of(0xff, 0xd8, 0xff, 0xc4, 0, 3, 0, 0xff, 0xc2, 0, 11, 8, 0, 20, 1, 4, 1);
  expect(imageHeader(jpeg)).toEqual({ type: "jpeg", width: 260, height: 20 });
  expect(imageHeader(jpeg.subarray(0, 12))).toBeNull();
  expect(imageHeader(new TextEncoder().encode("<svg></svg>".repeat(5)))).toBeNull();
});
