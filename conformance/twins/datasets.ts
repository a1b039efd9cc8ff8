// The dataset pitfalls in TypeScript, by case id.

const growingRows = `function* rows() { for (const n of [1, 2, 3, 4]) yield new Array(n).fill(9); }
const ds = tf.data.Dataset.fromGenerator(rows, { outputSignature: new tf.TensorSpec([null], { dtype: "int32" }) });`;

const images = `const channels = tf.data.Dataset.fromTensorSlices([3, 3, 3, 1]);
const ds = channels.map((c) => ({ pixels: tf.ones([2, 2, c]), label: c })).take(4);`;

const keyedIds = "const ds = tf.data.Dataset.range(1, 4).map((n) => ({ ids: tf.range(n), size: n }));";

const rangesOf = (lengths: string): string =>
  `const ds = tf.data.Dataset.fromTensorSlices(${lengths}).map((n) => tf.range(n));`;

const raggedSlices = "const ds = tf.data.Dataset.fromTensorSlices(tf.ragged.constant([[7], [8, 9, 10], [11, 12]]));";

const mappedRows = `const rows = tf.data.Dataset.fromTensorSlices(tf.ragged.constant([[4, 4], [6], [1, 0, 2]]));
const ds = rows.map((row) => tf.add(row, 10));`;

const unknownRank = `const ones = (n) => tf.ones([n.toList(), 2]);
const ds = tf.data.Dataset.fromTensorSlices([1, 3]).map((n) => tf.pyFunction(ones, [n], "float32"));`;

const pairs = "const ds = tf.data.Dataset.fromTensorSlices(tf.tuple([1.5, 2.5], [0, 1]));";

const yielding = (element: string): string => `function* rows() { yield ${element}; }
const spec = tf.tuple(new tf.TensorSpec([2], { dtype: "int32" }), new tf.TensorSpec([], { dtype: "string" }));
return [...tf.data.Dataset.fromGenerator(rows, { outputSignature: spec })];`;

const raggedDocs = (options: string): string => `function* docs() {
  yield tf.ragged.constant([[1], [2, 3]]);
  yield tf.ragged.constant([[4, 5, 6]]);
}
return [...tf.data.Dataset.fromGenerator(docs, ${options})];`;

const bucketed = (boundaries: string): string => `${rangesOf("[1, 2, 5]")}
return [...ds.bucketBySequenceLength((t) => tf.shape(t).get(0), ${boundaries}, [2, 2, 2], { padToBucketBoundary: true })];`;

const slices = (data: string): string => `return [...tf.data.Dataset.fromTensorSlices(${data})];`;

export const twins: Record<string, string> = {
  "batch-different-lengths": `${growingRows} return [...ds.batch(2)];`,
  "batch-different-lengths-fixed": `${growingRows} return [...ds.raggedBatch(2)];`,
  "batch-one-grey-image": `${images} return [...ds.batch(2)];`,
  "batch-one-grey-image-fixed": `${images}
    return [...ds.map((e) => ({ pixels: tf.broadcastTo(e.pixels, [2, 2, 3]), label: e.label })).batch(2)];`,
  "padded-shapes-not-nested": `${keyedIds} return [...ds.paddedBatch(3, { paddedShapes: [null] })];`,
  "padded-shapes-not-nested-fixed": `${keyedIds}
    return [...ds.paddedBatch(3, { paddedShapes: { ids: [null], size: [] } })];`,
  "pad-smaller-than-element": `${rangesOf("[2, 5, 1]")} return [...ds.paddedBatch(3, { paddedShapes: [3] })];`,
  "pad-smaller-than-element-fixed": `${rangesOf("[2, 5, 1]")}
    return [...ds.map((row) => row.get(":3")).paddedBatch(3, { paddedShapes: [3] })];`,
  "padded-batch-of-ragged-slices": `${raggedSlices} return [...ds.paddedBatch(2)];`,
  "padded-batch-of-ragged-slices-fixed": `${raggedSlices} return [...ds.batch(2).map((rows) => rows.toTensor())];`,
  "map-drops-ragged-spec": `${mappedRows} return [...ds.batch(3)];`,
  "map-drops-ragged-spec-fixed": `${mappedRows} return [...ds.raggedBatch(3)];`,
  "ragged-batch-unknown-rank": `${unknownRank} return [...ds.raggedBatch(2)];`,
  "ragged-batch-unknown-rank-fixed": `${unknownRank}
    return [...ds.map((t) => tf.ensureShape(t, [null, 2])).raggedBatch(2)];`,
  "slices-of-uneven-lists": slices("[[5, 1], [9], [2, 2, 7]]"),
  "slices-of-uneven-lists-fixed": slices("tf.ragged.constant([[5, 1], [9], [2, 2, 7]])"),
  "tuple-is-structure-list-is-tensor": slices('tf.tuple("red", "green", "blue")'),
  "tuple-is-structure-list-is-tensor-fixed": slices('["red", "green", "blue"]'),
  "map-unpacks-tuple": `${pairs} return [...ds.map((pair) => tf.multiply(pair[0], 2))];`,
  "map-unpacks-tuple-fixed": `${pairs} return [...ds.map((x, label) => tf.multiply(x, 2))];`,
  "generator-yields-list": yielding('[[3, 4], "cat"]'),
  "generator-yields-list-fixed": yielding('tf.tuple([3, 4], "cat")'),
  "generator-ragged-without-spec": raggedDocs('{ outputTypes: "int32" }'),
  "generator-ragged-without-spec-fixed": raggedDocs(
    '{ outputSignature: new tf.RaggedTensorSpec({ shape: [null, null], dtype: "int32" }) }',
  ),
  "bucket-past-last-boundary": bucketed("[3, 5]"),
  "bucket-past-last-boundary-fixed": bucketed("[3, 6]"),
};
