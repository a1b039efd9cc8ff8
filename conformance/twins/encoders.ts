const counts = "const counts = tf.constant([2, 0, 3]);";
const paths = (base: string): string => `
  class Path extends tf.${base}({ hops: tf.Tensor, cost: tf.Tensor }) {}
  const ds = tf.data.Dataset.range(4).map((n) => new Path({ hops: tf.stack([n, tf.add(n, 1)]), cost: n }));`;

/** The pitfalls of `mapFn` and extension types, as TypeScript function bodies. */
export const twins: Record<string, string> = {
  "map-fn-needs-ragged-signature": `${counts} return tf.mapFn(tf.range, counts);`,
  "map-fn-needs-ragged-signature-fixed": `${counts}
    const fnOutputSignature = new tf.RaggedTensorSpec({ shape: [null], dtype: "int32", raggedRank: 0 });
    return tf.mapFn(tf.range, counts, { fnOutputSignature });`,
  "extension-type-not-batchable": `${paths("ExtensionType")} return [...ds.batch(2)];`,
};
