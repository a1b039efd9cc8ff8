import { gzipSync } from "node:zlib";
import * as tf from "@rowsplit/core";
import { finish, previewRecord, search, suggestSpec } from "@rowsplit/core/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { checksum } from "../../src/formats/tfrecord/frame.ts";
import expected from "./expected.json" with { type: "json" };
import { fixture, joined, opened, refusal, summaryOf, utf8, written } from "./support.ts";

const reviews = fixture("made/reviews.tfrecord");
const entriesOf = (bytes: Uint8Array) => finish(opened(bytes).read(0, 1000));
const recordsOf = (bytes: Uint8Array) => entriesOf(bytes).flatMap((entry) => ("bytes" in entry ? [entry.bytes] : []));
const damageOf = (bytes: Uint8Array) => summaryOf(bytes).files[0].damage;

test("an empty file has no records and no damage", () => {
  expect(summaryOf(new Uint8Array(0))).toMatchObject({ kind: null, records: 0, damaged: 0 });
});

test.each([
  ["id,label\n1,cat\n2,dog\n", "it looks like text"],
  ["hi", "it looks like text"],
  ["PK\x03\x04 and the rest of an archive", "a zip archive"],
  ["\0".repeat(100), "byte 0 does not start"],
])("%j is no TFRecord", (text, words) => {
  expect(damageOf(utf8(text))).toMatchObject([{ code: "not-a-tfrecord", problem: expect.stringContaining(words) }]);
});

test("an absurd length with a right checksum is named exactly, and the records after it are kept", () => {
  const header = Buffer.alloc(12, 0xff);
  header.writeInt32LE(checksum(header.subarray(0, 8)), 8);
  const summary = summaryOf(joined(header, reviews));
  expect(summary.records).toBe(40);
  expect(summary.files[0].damage).toMatchObject([
    { code: "record-length-absurd", index: 0, problem: expect.stringContaining("18,446,744,073,709,551,615") },
  ]);
});

test("a scan stops where a small file unpacks past the limit", () => {
  const member = written([new Uint8Array(2 ** 24)], "GZIP");
  expect(damageOf(joined(...Array(20).fill(member)))).toMatchObject([{ code: "unpacks-too-large" }]);
});

test("faults of the compressed stream keep the records before them", () => {
  const packed = gzipSync(reviews);
  const codes = (bytes: Uint8Array) => [summaryOf(bytes).records, ...damageOf(bytes).map(({ code }) => code)];
  expect(codes(packed.subarray(0, -8))).toEqual([40, "compressed-data-cut-short"]);
  expect(codes(joined(packed.subarray(0, -8), utf8("12345678")))).toEqual([40, "compressed-data-corrupt"]);
  expect(codes(joined(packed, utf8("junk")))).toEqual([40, "bytes-after-compressed-data"]);
});

test("whichever byte is flipped or lost, only its record is, and that one is named by index and offset", () => {
  const entries = entriesOf(reviews);
  const records = recordsOf(reviews);
  fc.assert(
    fc.property(fc.nat(reviews.length - 1), fc.boolean(), (at, lost) => {
      // Losing one of two equal bytes is the same as losing the other, which may be in the next record.
      fc.pre(!lost || (reviews[at] !== reviews[at + 1] && reviews[at] !== reviews[at - 1]));
      const bytes = lost
        ? joined(reviews.subarray(0, at), reviews.subarray(at + 1))
        : reviews.with(at, reviews[at] ^ 16);
      const { index, offset } = entries.findLast((entry) => entry.offset <= at) ?? entries[0];
      expect(damageOf(bytes)).toMatchObject([{ index, offset }]);
      expect(recordsOf(bytes)).toEqual(records.toSpliced(index, 1));
    }),
    { seed: 1, numRuns: 200 },
  );
});

const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), fc.uint8Array({ maxLength: 4 })), { minLength: 1, maxLength: 3 });

function mutated(bytes: Uint8Array, changes: [number, number, Uint8Array][]): Uint8Array {
  return changes.reduce((now, [place, removed, added]) => {
    const at = place % (now.length + 1);
    return joined(now.subarray(0, at), added, removed === 6 ? new Uint8Array(0) : now.subarray(at + removed));
  }, bytes);
}

function expectAnswerOrDiagnosis(read: () => unknown): void {
  try {
    read();
  } catch (error) {
    expect(error).toHaveProperty("diagnosis.code");
  }
}

test("mutated files give a consistent summary, and datasets fail only with a diagnosis", () => {
  fc.assert(
    fc.property(fc.constantFrom(...expected), edits, ({ file, compression }, changes) => {
      const bytes = mutated(fixture(file), changes);
      const { records, damaged } = summaryOf(bytes);
      expect(entriesOf(bytes)).toHaveLength(records + damaged);
      const options = { compressionType: compression as tf.io.CompressionType };
      expectAnswerOrDiagnosis(() => [...new tf.data.TFRecordDataset(bytes, options)]);
      expectAnswerOrDiagnosis(() => [...new tf.data.TextLineDataset(bytes, options)]);
    }),
    { seed: 2, numRuns: 400 },
  );
});

test("mutated records in sound frames are summarised, previewed and searched", () => {
  const records = [...recordsOf(reviews), ...recordsOf(fixture("made/boxes-png.tfrecord"))];
  fc.assert(
    fc.property(fc.constantFrom(...records), edits, (record, changes) => {
      const odd = mutated(record, changes);
      const bytes = written([record, odd]);
      const summary = summaryOf(bytes);
      expect(summary.kinds.map(({ kind }) => kind)).toContain(previewRecord(odd).kind);
      expect(suggestSpec(summary)).not.toBeNull();
      expect(finish(search(opened(bytes), { value: "no such value" }, 0, 9)).indexes).toEqual([]);
    }),
    { seed: 3, numRuns: 400 },
  );
});

test("mutated JSON fails only with a diagnosis", () => {
  const row = '{"id": 9007199254740993, "tags": [["a\\n"], []], "at": {"x": 1.5, "y": NaN}, "ok": null}';
  fc.assert(
    fc.property(fc.constantFrom(`${row}\n${row}\n`, `[${row},\n${row}]`), edits, (text, changes) => {
      const ascii = changes.map(([at, removed, added]): (typeof changes)[0] => [
        at,
        removed,
        added.map((byte) => '[]{}",:1.e\n\\'.charCodeAt(byte % 12)),
      ]);
      for (const edit of [changes, ascii]) expectAnswerOrDiagnosis(() => tf.io.readJson(mutated(utf8(text), edit)));
    }),
    { seed: 4, numRuns: 500 },
  );
});

test.each([
  ["GZIP", [["a", "b"], [], ["c"]], "empty-gzip-member"],
  ["ZLIB", [["a", "b"], ["c"]], "joined-zlib-streams"],
] as const)("joined %s files stop where TensorFlow silently does", (compressionType, parts, code) => {
  const file = joined(...parts.map((records) => written(records, compressionType)));
  expect(summaryOf(file)).toMatchObject({ records: 2, files: [{ damage: [{ code, index: 2 }] }] });
  const error = refusal(() => [...new tf.data.TFRecordDataset(file, { compressionType })]);
  expect(error).toMatchObject({ name: "DataLossError", diagnosis: { code, record: 2 } });
});

test("an empty part after the last record loses nothing", () => {
  expect(summaryOf(joined(written(["a"], "GZIP"), written([], "GZIP")))).toMatchObject({ records: 1, damaged: 0 });
});

test("an archive of sound records is called an archive, and no damaged TFRecord", () => {
  const tarHeader = new Uint8Array(512);
  tarHeader.set(utf8("reviews.tfrecord"));
  tarHeader.set(utf8("ustar"), 257);
  const archives = {
    tar: gzipSync(joined(tarHeader, reviews)),
    zip: joined(utf8("PK\x03\x04"), new Uint8Array(42), reviews),
  };
  for (const [kind, file] of Object.entries(archives)) {
    const damage = [{ code: "not-a-tfrecord", problem: expect.stringContaining(`a ${kind} archive`) }];
    expect(summaryOf(file)).toMatchObject({ records: 0, files: [{ damage }] });
  }
});
