import type { Entry } from "../entry.ts";

export const TENSORS: readonly Entry[] = [
  {
    id: "nest-structure-mismatch",
    title: "Two nests that differ deep inside",
    phrase: "The two structures don't have the same nested structure",
    cause: 'The nests must match all the way down. Here one `"xy"` has 2 items and the other has 3.',
    cure: "Follow the marked path, and make the two agree there.",
    lesson: "nests",
    python: `
tf.nest.map_structure(
    lambda a, b: a + b,
    {"id": 0, "box": {"xy": (0, 0), "score": 0}},
    {"id": 1, "box": {"xy": (2, 3⟦, 4¦⟧), "score": 5}},
)`,
    typescript: `
tf.nest.mapStructure(
  (a, b) => a + b,
  { id: 0, box: { xy: tf.tuple(0, 0), score: 0 } },
  { id: 1, box: { xy: tf.tuple(2, 3⟦, 4¦⟧), score: 5 } },
)`,
  },
  {
    id: "nest-list-against-tuple",
    title: "A list where the other nest has a tuple",
    phrase: "The two namedtuples don't have the same sequence type",
    cause: "The nests have the same outline, but `tf.nest` also compares the kinds of their containers.",
    cure: "Use the same kind on both sides.",
    lesson: "nests",
    python: `
tf.nest.map_structure(
    lambda a, b: a + b, [1, 2], ⟦(10, 20)¦[10, 20]⟧
)`,
    typescript: `
tf.nest.mapStructure(
  (a, b) => a + b, [1, 2], ⟦tf.tuple(10, 20)¦[10, 20]⟧,
)`,
  },
  {
    id: "pack-wrong-count",
    title: "Too few leaves for a structure",
    phrase: "Could not pack sequence",
    cause:
      "`pack_sequence_as` needs one value for each leaf, however deep. This structure has two keys but three leaves.",
    cure: "Give as many values as `tf.nest.flatten` finds in the structure, in its order: keys are sorted.",
    lesson: "nests",
    python: `
tf.nest.pack_sequence_as(
    {"id": 0, "size": [0, 0]}, [7, ⟦[640, 480]¦640, 480⟧]
)`,
    typescript: `
tf.nest.packSequenceAs(
  { id: 0, size: [0, 0] }, [7, ⟦[640, 480]¦640, 480⟧],
)`,
  },
  {
    id: "ragged-rows-differ",
    title: "Ragged tensors with different row lengths",
    phrase: "Condition x == y did not hold",
    cause:
      "Both have the static shape `[3, None]`, but broadcasting compares the length of every row. The numbers in the message are the two tensors' row splits.",
    cure: "Make the rows equally long. To apply one value to a whole row, use a dense column of shape `[3, 1]`.",
    lesson: "broadcasting",
    python: `
a = tf.ragged.constant([[1, 2], [3], [4, 5, 6]])
a + tf.⟦ragged.¦⟧constant([[10], [20], [30]])`,
    typescript: `
tf.add(
  tf.ragged.constant([[1, 2], [3], [4, 5, 6]]),
  tf.⟦ragged.¦⟧constant([[10], [20], [30]]),
)`,
  },
  {
    id: "incompatible-shapes",
    title: "One value for each row, on the wrong axis",
    phrase: "Incompatible shapes: [2,3] vs. [2]",
    otherPhrases: ["Dimensions must be equal", "required broadcastable shapes", "must be broadcastable"],
    unless: "MatMul",
    cause: "Shapes line up from the right, so the vector's 2 meets the matrix's 3 columns, and not its 2 rows.",
    cure: "Add an axis of size 1 at the end, to make the vector a column.",
    lesson: "broadcasting",
    python: `
grid = tf.constant([[1, 2, 3], [4, 5, 6]])
grid + ⟦tf.constant([10, 20])¦tf.expand_dims([10, 20], -1)⟧`,
    typescript: `
tf.add(
  tf.constant([[1, 2, 3], [4, 5, 6]]),
  ⟦tf.constant([10, 20])¦tf.expandDims([10, 20], -1)⟧,
)`,
  },
  {
    id: "dtypes-differ",
    title: "Adding int32 to int64",
    phrase: "was expected to be a int32 tensor but is a int64 tensor",
    otherPhrases: [
      "Op has type int32 that does not match type int64 of argument",
      "`x` and `y` must have the same dtype",
      "Op have types [int64, float32] that don't all match",
      "Tensor conversion requested dtype int64 for Tensor with dtype int32",
    ],
    cause:
      "TensorFlow never converts one tensor's dtype to suit another. Whole numbers are int32 by default, but row lengths and parsed integers are int64.",
    cure: "Cast one of them.",
    lesson: "examples",
    python: `
lengths = tf.ragged.constant([[1, 2], [3]]).row_lengths()
tf.constant([10, 20]) + ⟦lengths¦tf.cast(lengths, tf.int32)⟧`,
    typescript: `
const lengths = tf.ragged.constant([[1, 2], [3]])
  .rowLengths();
tf.add(tf.constant([10, 20]), ⟦lengths¦tf.cast(lengths, "int32")⟧)`,
  },
  {
    id: "index-inner-ragged",
    title: "One position along a ragged axis",
    phrase: "Cannot index into an inner ragged dimension",
    cause:
      "A ragged axis cannot be indexed across rows, since a row may be too short. `tf.ragged.constant` makes every inner axis ragged, even this last one, whose rows all have 2 values.",
    cure: "Say how many axes are ragged, with `ragged_rank`. If the axis really is ragged, take a slice such as `:1`.",
    lesson: "indexing",
    python: `
points = tf.ragged.constant(
    [[[1, 9], [8, 2]], [[4, 6]]],⟦¦ ragged_rank=1⟧
)
points[:, :, 0]`,
    typescript: `
tf.ragged.constant(
  [[[1, 9], [8, 2]], [[4, 6]]],⟦¦ { raggedRank: 1 },⟧
).get(":", ":", 0)`,
  },
  {
    id: "splits-do-not-fit",
    title: "Row splits that do not reach the end",
    phrase: "Arguments to _from_row_partition do not form a valid RaggedTensor",
    cause: "There are 3 values, and the last split is 2. These splits give only where each row starts.",
    cure: "End the splits with the number of values, or use `from_row_starts`.",
    lesson: "row-partitions",
    python: `
tf.RaggedTensor.from_row_splits([7, 8, 9], [0, 2⟦¦, 3⟧])`,
    typescript: `
tf.RaggedTensor.fromRowSplits([7, 8, 9], [0, 2⟦¦, 3⟧])`,
  },
  {
    id: "map-fn-uneven-results",
    title: "Results of different lengths from a map over rows",
    phrase: "Incompatible shape for value ((0,)), expected ((2,))",
    otherPhrases: ["Incompatible shapes during merge"],
    cause: "`tf.map_fn` stacks its results densely unless it is told otherwise, and these have 2, 0 and 3 values.",
    cure: "Describe one result with a ragged spec. A vector has a `ragged_rank` of 0.",
    lesson: "variants",
    python: `
tf.map_fn(
    tf.range, tf.constant([2, 0, 3]),⟦¦
    fn_output_signature=tf.RaggedTensorSpec(
        [None], tf.int32, ragged_rank=0
    ),⟧
)`,
    typescript: `
tf.mapFn((n) => tf.range(n), tf.constant([2, 0, 3])⟦¦, {
  fnOutputSignature: new tf.RaggedTensorSpec({
    shape: [null], dtype: "int32", raggedRank: 0,
  }),
}⟧)`,
  },
];
