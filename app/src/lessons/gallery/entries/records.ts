import type { Entry } from "../entry.ts";

export const RECORDS: readonly Entry[] = [
  {
    id: "parse-wrong-length",
    title: "A fixed length that the record does not have",
    phrase: "Can't parse serialized Example",
    otherPhrases: ["Number of int64 values != expected"],
    cause:
      "The spec asks for exactly 5 values under this key, and the record has 3. A shape of `[]` asks for exactly one.",
    cure: "Use a `RaggedFeature` if the length varies. If it does not, give the true shape.",
    lesson: "examples",
    python: `
example = tf.train.Example()
example.features.feature["ids"].int64_list.value.extend(
    [12, 7, 30]
)
tf.io.parse_single_example(example.SerializeToString(), {
    "ids": tf.io.⟦FixedLenFeature([5], ¦RaggedFeature(⟧tf.int64),
})`,
    typescript: `
const builder = new tf.TfExampleBuilder()
  .addIntsFeature("ids", [12, 7, 30]);
tf.io.parseSingleExample(builder.serializedExample, {
  ids: new tf.io.⟦FixedLenFeature([5], ¦RaggedFeature(⟧"int64"),
})`,
  },
  {
    id: "parse-missing-key",
    title: "A key that the record does not have",
    phrase: "is required but could not be found",
    cause:
      'The record has `"img/label"`, and the spec asks for `"label"`. A `FixedLenFeature` without a default must be in every record.',
    cure: "Spell the key as it is stored: drop the file on this page to list its keys. If only some records lack it, give a `default_value`.",
    lesson: "examples",
    python: `
example = tf.train.Example()
example.features.feature["img/label"].int64_list.value.append(
    3
)
tf.io.parse_single_example(example.SerializeToString(), {
    ⟦"label"¦"img/label"⟧: tf.io.FixedLenFeature([], tf.int64),
})`,
    typescript: `
const builder = new tf.TfExampleBuilder()
  .addIntsFeature("img/label", 3);
tf.io.parseSingleExample(builder.serializedExample, {
  ⟦label¦"img/label"⟧: new tf.io.FixedLenFeature([], "int64"),
})`,
  },
  {
    id: "parse-wrong-dtype",
    title: "A dtype that the record does not store",
    phrase: "Data types don't match",
    cause: "The value was written as a float, and the spec asks for an integer. Parsing never converts.",
    cure: "Ask for the stored dtype, and cast afterwards if you need another.",
    lesson: "examples",
    python: `
example = tf.train.Example()
example.features.feature["stars"].float_list.value.append(
    4
)
tf.io.parse_single_example(example.SerializeToString(), {
    "stars": tf.io.FixedLenFeature([], tf.⟦int64¦float32⟧),
})`,
    typescript: `
const builder = new tf.TfExampleBuilder()
  .addFloatsFeature("stars", 4);
tf.io.parseSingleExample(builder.serializedExample, {
  stars: new tf.io.FixedLenFeature([], ⟦"int64"¦"float32"⟧),
})`,
  },
  {
    id: "sparse-is-not-dense",
    title: "A sparse feature used as a dense tensor",
    phrase: "Attempt to convert a value (SparseTensor…) with an unsupported type",
    otherPhrases: ["Failed to convert elements of SparseTensor"],
    cause: "A `VarLenFeature` parses to a sparse tensor, which most ops do not take.",
    cure: "Convert it with `tf.sparse.to_dense`, or parse with a `RaggedFeature`.",
    lesson: "examples",
    python: `
example = tf.train.Example()
example.features.feature["xy"].int64_list.value.extend(
    [1, 2, 3, 4]
)
record = example.SerializeToString()
xy = tf.io.parse_single_example(record, {
    "xy": tf.io.VarLenFeature(tf.int64),
})["xy"]
tf.reshape(⟦xy, ¦tf.sparse.to_dense(xy), ⟧[-1, 2])`,
    typescript: `
const { xy } = tf.io.parseSingleExample(
  new tf.TfExampleBuilder()
    .addIntsFeature("xy", [1, 2, 3, 4]).serializedExample,
  { xy: new tf.io.VarLenFeature("int64") },
);
tf.reshape(⟦xy, ¦tf.sparse.toDense(xy), ⟧[-1, 2])`,
  },
  {
    id: "decode-raw-wrong-dtype",
    title: "Raw bytes read with the wrong dtype",
    phrase: "Input to reshape is a tensor with 8 values, but the requested shape has 4",
    otherPhrases: ["Cannot reshape a tensor with 8 elements to shape [3,3]"],
    cause:
      "These 8 bytes are four int16 numbers. Read as uint8, they give twice as many values. When one count in this message is 2, 4 or 8 times the other, suspect the dtype.",
    cure: "Decode with the dtype in which the bytes were written.",
    lesson: "examples",
    python: `
raw = bytes([1, 0, 2, 0, 3, 0, 4, 0])
tf.reshape(tf.io.decode_raw(raw, tf.⟦uint8¦int16⟧), [2, 2])`,
    typescript: `
const raw = Uint8Array.of(1, 0, 2, 0, 3, 0, 4, 0);
tf.reshape(tf.io.decodeRaw(raw, ⟦"uint8"¦"int16"⟧), [2, 2])`,
  },
  {
    id: "decode-raw-of-a-tensor",
    title: "A serialized tensor read as raw bytes",
    phrase: "Input to DecodeRaw has length 38 that is not a multiple of 4",
    cause:
      "`serialize_tensor` writes a dtype and a shape in front of the numbers, and `decode_raw` expects only numbers.",
    cure: "Read it with `parse_tensor`.",
    lesson: "examples",
    python: `
blob = tf.io.serialize_tensor([[1, 2, 3], [4, 5, 6]])
tf.io.⟦decode_raw¦parse_tensor⟧(blob, tf.int32)`,
    typescript: `
const blob = tf.io.serializeTensor(
  tf.constant([[1, 2, 3], [4, 5, 6]]),
);
tf.io.⟦decodeRaw¦parseTensor⟧(blob, "int32")`,
  },
  {
    id: "compressed-file",
    title: "A compressed file read as a plain one",
    phrase: "corrupted record at 0",
    cause:
      "The file is sound, but it is compressed, and `TFRecordDataset` does not detect that. A file that is no TFRecord file at all gives the same message.",
    cure: "Give the `compression_type`. To learn what a file is, drop it on this page.",
    lesson: "tfrecord",
    python: `
with tf.io.TFRecordWriter("notes.tfrecord", "GZIP") as writer:
    writer.write(b"hello")

list(tf.data.TFRecordDataset(
    "notes.tfrecord",⟦¦ compression_type="GZIP"⟧
))`,
    typescript: `
{
  const writer = new tf.io.TFRecordWriter(
    "notes.tfrecord", { compressionType: "GZIP" },
  );
  writer.write("hello");
  writer.close();
}
[...new tf.data.TFRecordDataset(
  "notes.tfrecord",⟦¦ { compressionType: "GZIP" },⟧
)]`,
  },
];
