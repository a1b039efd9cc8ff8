import { BinaryReader } from "@bufbuild/protobuf/wire";
import * as tf from "@rowsplit/core";
import { bench, describe } from "vitest";

const records = Array.from({ length: 20_000 }, (_, row) => {
  const ids = Array.from({ length: (row * 7919) % 41 }, (_, at) => (row + at) % 997);
  const builder = new tf.TfExampleBuilder().addIntsFeature("ids", ids).addFloatsFeature("score", row / 4);
  return builder.addBytesFeature("name", `row ${row}`).serializedExample;
});
const serialized = tf.constant(records);
const spec = {
  ids: new tf.io.RaggedFeature("int64"),
  score: new tf.io.FixedLenFeature([], "float32"),
  name: new tf.io.FixedLenFeature([], "string"),
};

function payloads(bytes: Uint8Array): Uint8Array[] {
  const found = [];
  for (const reader = new BinaryReader(bytes); reader.pos < reader.len; found.push(reader.bytes())) reader.tag();
  return found;
}

/** The least that the library could do: it trusts the layout, and reads only the integers. */
function idsThroughLibrary(record: Uint8Array): unknown[] {
  const [, feature] = payloads(payloads(payloads(record)[0])[0]);
  const ids = [];
  const reader = new BinaryReader(payloads(payloads(feature)[0])[0] ?? new Uint8Array(0));
  while (reader.pos < reader.len) ids.push(reader.int64());
  return ids;
}

describe("20,000 Examples of three features", () => {
  bench("straight into columns", () => void tf.io.parseExample(serialized, spec));
  bench("one feature through the library's reader", () => void records.map(idsThroughLibrary));
  bench("into messages", () => void records.map((record) => tf.train.Example.parse(record)));
});
