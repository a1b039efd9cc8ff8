const chars = `const record = new tf.TfExampleBuilder().addIntsFeature("chars", [12, 7, 30]).serializedExample;`;
const points = (key: string): string => `
  const record = new tf.TfExampleBuilder().addIntsFeature("label/points", 68).serializedExample;
  return tf.io.parseSingleExample(record, { "${key}": new tf.io.FixedLenFeature([], "int64") });`;
const mfcc = `
  const record = new tf.TfExampleBuilder().addFloatsFeature("mfcc", [1, 2, 3, 4]).serializedExample;
  const { mfcc } = tf.io.parseSingleExample(record, { mfcc: new tf.io.VarLenFeature("float32") });`;
const blob = "const blob = tf.io.serializeTensor([[1, 2, 3], [4, 5, 6]]);";
const raw = (dtype: string): string =>
  `return tf.reshape(tf.io.decodeRaw(hex("0100020003000400"), "${dtype}"), [2, 2]);`;

/** The pitfalls of building and parsing records, as TypeScript function bodies. */
export const twins: Record<string, string> = {
  "parse-fixed-length-mismatch": `${chars}
    return tf.io.parseSingleExample(record, { chars: new tf.io.FixedLenFeature([5], "int64") });`,
  "parse-fixed-length-mismatch-fixed": `${chars}
    return tf.io.parseSingleExample(record, { chars: new tf.io.RaggedFeature("int64") });`,
  "parse-missing-key": points("points"),
  "parse-missing-key-fixed": points("label/points"),
  "varlen-is-sparse": `${mfcc} return tf.reshape(mfcc, [-1, 2]);`,
  "varlen-is-sparse-fixed": `${mfcc} return tf.reshape(tf.sparse.toDense(mfcc), [-1, 2]);`,
  "decode-raw-on-serialized-tensor": `${blob} return tf.io.decodeRaw(blob, "int32");`,
  "decode-raw-on-serialized-tensor-fixed": `${blob} return tf.io.parseTensor(blob, "int32");`,
  "decode-raw-wrong-width": raw("uint8"),
  "decode-raw-wrong-width-fixed": raw("int16"),
  "bytes-list-given-str": `return new tf.train.Feature({ bytesList: new tf.train.BytesList({ value: "otter" }) });`,
  "float-list-is-float32": "return new tf.train.FloatList({ value: [1700000001.25] }).value[0] - 1700000000;",
  "float-list-is-float32-fixed": `
    const blob = tf.io.serializeTensor(tf.constant(1700000001.25, { dtype: "float64" }));
    return tf.subtract(tf.io.parseTensor(blob, "float64"), 1700000000);`,
  "inspect-unknown-example-fixed": `
    const builder = new tf.TfExampleBuilder().addBytesFeature("name", "fern").addIntsFeature("sizes", [2, 3]);
    const { feature } = tf.train.Example.parse(builder.serializedExample).features;
    return Object.entries(feature).map(([key, stored]) => tf.tuple(key, stored.whichOneof("kind")));`,
};
