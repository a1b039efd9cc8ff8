import * as tf from "@rowsplit/core";
import {
  finish,
  mergeSummaries,
  parseCellSource,
  type RecordQuery,
  type SuggestedSpec,
  type Summary,
  search,
  suggestSpec,
} from "@rowsplit/core/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { example, fixture, hostFiles, opened, summaryOf, written } from "./support.ts";

const keyOf = ({ keys }: Summary, name: string) => keys.find(({ key }) => key === name);

/** Runs the cell that "Insert parse spec" writes, and returns its batches. */
function runCell(files: Record<string, Uint8Array>) {
  hostFiles(files);
  const spec = suggestSpec(mergeSummaries(Object.entries(files).map(([name, bytes]) => summaryOf(bytes, name))));
  return new Function("tf", `${parseCellSource(spec as SuggestedSpec)}\nreturn [...batches];`)(tf);
}

function sequence(steps: number[][]): Uint8Array {
  const feature = steps.map((value) => new tf.train.Feature({ int64List: new tf.train.Int64List({ value }) }));
  const featureLists = new tf.train.FeatureLists({ featureList: { steps: new tf.train.FeatureList({ feature }) } });
  return new tf.train.SequenceExample({
    context: example().addIntsFeature("id", 1).example.features,
    featureLists,
  }).serialize();
}

test.each([
  [["train-00000-of-01024"], "1 of 1024 shards"],
  [["a-0-of-2.tfrecord", "a-1-of-2.tfrecord", "b-0-of-3.tfrecord"], "3 of 5 shards"],
  [["a-0-of-2", "a-1-of-2"], undefined],
  [["train.tfrecord"], undefined],
])("a spec from %j says if it has not seen every shard", (names, share) => {
  const summary = mergeSummaries(names.map((name) => summaryOf(fixture("made/reviews-zlib.tfrecord"), name)));
  expect(/comes from ([^.]*)/.exec(suggestSpec(summary)?.warnings.join(" ") ?? "")?.[1]).toBe(share);
});

test("a summary counts each key's records and lengths, and keeps int64 exact", () => {
  const summary = summaryOf(fixture("made/reviews-zlib.tfrecord"));
  expect(summary).toMatchObject({ kind: "example", records: 40, files: [{ compression: "ZLIB", unpackedSize: 3878 }] });
  expect(keyOf(summary, "id")?.samples[0].values).toEqual([{ type: "number", text: "1152921504606846976" }]);
  expect(keyOf(summary, "rating")).toMatchObject({ records: 32, kinds: [{ kind: "float" }] });
  expect(keyOf(summary, "words")?.lengths).toMatchObject({ min: 0, max: 9 });
});

test("pictures and serialized tensors are recognised", () => {
  const summary = summaryOf(fixture("made/boxes-png.tfrecord"));
  expect(keyOf(summary, "image/encoded")?.strings?.forms).toMatchObject([{ kind: "png", count: 5 }]);
  expect(keyOf(summary, "embedding")?.samples[0].values[0]).toMatchObject({ type: "tensor", text: "float32 [1, 3]" });
});

test("records of another type show no features", () => {
  const inner = example().addIntsFeature("a", 1).example.serialize();
  const listOfExamples = Uint8Array.of(10, inner.length, ...inner, 18, inner.length, ...inner);
  expect(summaryOf(written([listOfExamples]))).toMatchObject({ kind: "protobuf", keys: [] });
  expect(summaryOf(written(["hi", "plain text", inner]))).toMatchObject({ kind: "bytes", keys: [] });
});

test("every length falls in a bin that covers it", () => {
  fc.assert(
    fc.property(fc.nat(70_000), (length) => {
      const [bin] = summaryOf(written([new Uint8Array(length)])).sizes?.histogram ?? [];
      expect(bin.from <= length && length <= bin.to && bin.to - bin.from <= length / 16).toBe(true);
    }),
    { seed: 1 },
  );
});

test("shards merge into what one file of all their records gives", () => {
  const record = fc
    .dictionary(fc.constantFrom("a", "b", "c"), fc.array(fc.nat(3), { maxLength: 90 }))
    .map((features) =>
      Object.entries({ ...features, id: [0] }).reduce(
        (made, [key, values]) => made.addIntsFeature(key, values),
        example(),
      ),
    );
  fc.assert(
    fc.property(fc.array(fc.array(record, { maxLength: 4 }), { maxLength: 4 }), (shards) => {
      const flat = ({ files, ...rest }: Summary): unknown =>
        JSON.parse(JSON.stringify(rest), (_, value) =>
          value?.file === undefined
            ? value
            : files.slice(0, value.file).reduce((sum, { records }) => sum + records, value.index),
        );
      expect(flat(mergeSummaries(shards.map((shard) => summaryOf(written(shard)))))).toEqual(
        flat(summaryOf(written(shards.flat()))),
      );
    }),
    { seed: 2 },
  );
});

test.each<[RecordQuery, number[]]>([
  [{ key: "n" }, [0, 1]],
  [{ key: "n", missing: true }, [2, 3]],
  [{ key: "n", kind: "float" }, [1]],
  [{ value: "9007199254740993" }, [0]],
  [{ value: "0.1" }, [1]],
  [{ value: "fé" }, [2, 3]],
  [{ key: "n", minLength: 2 }, [0]],
])("a search for %j finds %j", (query, indexes) => {
  const records = [
    example().addIntsFeature("n", [1n, 2n ** 53n + 1n]),
    example().addFloatsFeature("n", 0.1),
    example().addBytesFeature("s", "café"),
    "raw café",
  ];
  expect(finish(search(opened(written(records)), query, 0, 9))).toEqual({ indexes, next: null });
});

test.each([
  ["<0", [0, 3]],
  [">= 1,000", [2]],
  ["1.0", [1, 4]],
  ["1e3", [2]],
  ["-5..-1", [0]],
  ["0.1-1", [1, 4]],
  ["<=0.1", [0, 3, 4]],
  ["nan", [5]],
  ["9007199254740992.0", []],
  ['""', [6]],
  ['"1"', [7]],
  ["b'cat'", [7]],
  [String.raw`"t\n1…"`, [7]],
  [String.raw`b'\xff'`, [8]],
  ["hex ff 00", [8]],
])("the typed value %s finds %j", (value, indexes) => {
  const records = [
    ...[[-3], [1], [1000n, 2n ** 53n + 1n]].map((values) => example().addIntsFeature("a", values)),
    ...[[-0.5], [0.1, 1], [Number.NaN]].map((values) => example().addFloatsFeature("a", values)),
    ...["", "cat\n1", Uint8Array.of(255, 0)].map((text) => example().addBytesFeature("a", text)),
  ];
  expect(finish(search(opened(written(records)), { value }, 0, 99)).indexes).toEqual(indexes);
});

test("the suggested cell parses shards of mixed compression", () => {
  const batches = runCell({
    a: fixture("made/reviews.tfrecord"),
    b: fixture("made/reviews-two-gzip-members.tfrecord.gz"),
  });
  expect(batches.map(({ words }: { words: tf.RaggedTensor }) => words.shape.get(0))).toEqual([32, 32, 16]);
  expect(runCell({ c: fixture("made/boxes-png.tfrecord") })[0]["image/width"].shape.asList()).toEqual([4]);
});

test("the suggested cell parses sequences", () => {
  const [[, fixed]] = runCell({ a: written([sequence([[1], [2]]), sequence([[3]])]) });
  expect(fixed.steps.toList()).toEqual([
    [1, 2],
    [3, 0],
  ]);
  const [[, ragged]] = runCell({ a: written([sequence([[1, 2], []]), sequence([])]) });
  expect(ragged.steps.toList()).toEqual([[[1, 2], []], []]);
});

test("keys and names stay text in the cell, and a key of two kinds is left out", () => {
  const keys = ['"}; throw 1; //', "a\u2028throw 1", "__proto__", "back\\slash\n"];
  const odd = keys.reduce((made, key) => made.addIntsFeature(key, 7), example().addIntsFeature("mixed", 1));
  const [batch] = runCell({ 'x").y("': written([odd, example().addFloatsFeature("mixed", 1)]) });
  expect(Object.keys(batch).sort()).toEqual(keys.toSorted());
});
