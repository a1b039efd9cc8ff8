const nests = (xy: string): string => `
  const want = { image: 0, boxes: { xy: tf.tuple(0, 0), score: 0 } };
  const got = { image: 1, boxes: { xy: tf.tuple(${xy}), score: 5 } };
  return tf.nest.mapStructure((a, b) => a + b, want, got);`;
const rows = "const a = tf.ragged.constant([[1, 2], [3], [4, 5, 6]]);";
const scores = "const scores = [[[1, 9], [8, 2]], [[4, 6]]];";

/** The pitfalls of nests, ragged tensors and broadcasting, as TypeScript function bodies. */
export const twins: Record<string, string> = {
  "nest-structure-mismatch": nests("2, 3, 4"),
  "nest-structure-mismatch-fixed": nests("2, 3"),
  "dict-flatten-order": `return tf.nest.packSequenceAs({ width: 0, colour: 0 }, [640, "teal"]);`,
  "dict-flatten-order-fixed": `
    return tf.nest.packSequenceAs({ width: 0, colour: 0 }, tf.nest.flatten({ width: 640, colour: "teal" }));`,
  "ragged-broadcast-same-looking-shape": `${rows}
    return tf.add(a, tf.ragged.constant([[10, 20], [30, 40], [50, 60]]));`,
  "ragged-broadcast-same-looking-shape-fixed": `${rows}
    return tf.add(a, a.withFlatValues(tf.constant([10, 20, 30, 40, 50, 60])));`,
  "ragged-constant-inner-axis-ragged": `${scores} return tf.ragged.constant(scores).get(":", ":", 0);`,
  "ragged-constant-inner-axis-ragged-fixed": `${scores}
    return tf.ragged.constant(scores, { raggedRank: 1 }).get(":", ":", 0);`,
};
