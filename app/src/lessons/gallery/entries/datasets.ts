import type { Entry } from "../entry.ts";

export const DATASETS: readonly Entry[] = [
  {
    id: "non-rectangular-list",
    title: "Lists of different lengths as one tensor",
    phrase: "Can't convert non-rectangular Python sequence to Tensor",
    otherPhrases: [
      "Failed to convert a NumPy array to a Tensor (Unsupported object type list)",
      "Failed to convert a NumPy array to a Tensor (Unsupported object type numpy.ndarray)",
      "setting an array element with a sequence",
    ],
    cause:
      "Nested lists become a dense tensor, whose rows must all have one length. `tf.constant` refuses these lists in the same words.",
    cure: "Make a ragged tensor of them first.",
    lesson: "row-partitions",
    python: `
tokens = [[5, 1], [9], [2, 2, 7]]
tf.data.Dataset.from_tensor_slices(⟦tokens¦tf.ragged.constant(tokens)⟧)`,
    typescript: `
const tokens = [[5, 1], [9], [2, 2, 7]];
tf.data.Dataset.fromTensorSlices(⟦tokens¦tf.ragged.constant(tokens)⟧)`,
  },
  {
    id: "slices-of-a-tuple",
    title: "Slicing a tuple of scalars",
    phrase: "Unbatching a tensor is only supported for rank >= 1",
    cause:
      "To `tf.data` a tuple is structure, so these are three columns. Each is a scalar, which has no axis to slice along.",
    cure: "Use a list, which becomes one tensor.",
    lesson: "nests",
    python: `
tf.data.Dataset.from_tensor_slices(
    ⟦("red", "green", "blue")¦["red", "green", "blue"]⟧
)`,
    typescript: `
tf.data.Dataset.fromTensorSlices(
  ⟦tf.tuple("red", "green", "blue")¦["red", "green", "blue"]⟧,
)`,
  },
  {
    id: "slices-of-unequal-columns",
    title: "Features and labels of different lengths",
    phrase: "Dimensions 2 and 3 are not compatible",
    cause:
      "`from_tensor_slices` cuts every leaf along axis 0, so all must have the same size there. These are 3 samples with 2 labels.",
    cure: "Give one label for each sample. If the two sizes look swapped, a leaf may need transposing.",
    lesson: "nests",
    python: `
tf.data.Dataset.from_tensor_slices({
    "x": [[1, 2], [3, 4], [5, 6]],
    "label": [0, 1⟦¦, 1⟧],
})`,
    typescript: `
tf.data.Dataset.fromTensorSlices({
  x: [[1, 2], [3, 4], [5, 6]],
  label: [0, 1⟦¦, 1⟧],
})`,
  },
  {
    id: "mixed-types-in-a-list",
    title: "Two columns in a list",
    phrase: "Can't convert Python sequence with mixed types to Tensor",
    cause: "To `tf.data` a list is data, so it tries to make one tensor of both the strings and the numbers.",
    cure: "Put the columns in a tuple, which keeps them apart.",
    lesson: "nests",
    python: `
tf.data.Dataset.from_tensor_slices(
    ⟦[["cat", "dog"], [0, 1]]¦(["cat", "dog"], [0, 1])⟧
)`,
    typescript: `
tf.data.Dataset.fromTensorSlices(⟦[["cat", "dog"], [0, 1]]¦tf.tuple(["cat", "dog"], [0, 1])⟧)`,
  },
  {
    id: "object-array",
    title: "An array of objects, with a gap among its texts",
    phrase: "Failed to convert a NumPy array to a Tensor",
    cause:
      "A numpy array of dtype `object` converts only if every item is a string. This one holds a NaN, which is how pandas marks a missing text. A table whose columns differ in dtype gives such an array too.",
    cure: "Fill the gaps, and give each column one dtype. If the message names `list` or `ndarray`, the rows differ in length: use `tf.ragged.constant`.",
    lesson: "nests",
    python: `
import numpy as np

towns = np.array(["Oslo", ⟦float("nan")¦""⟧, "Lima"], dtype=object)
tf.data.Dataset.from_tensor_slices(towns)`,
    typescript: `
const towns = ["Oslo", ⟦NaN¦""⟧, "Lima"];
tf.data.Dataset.fromTensorSlices(towns)`,
  },
  {
    id: "generator-yields-list",
    title: "A generator that yields a list for a tuple",
    phrase: "`generator` yielded an element that did not match the expected structure",
    cause: "The signature is a tuple of two specs. The generator yields a list, which to `tf.data` is one leaf.",
    cure: "Yield a tuple.",
    lesson: "nests",
    python: `
list(tf.data.Dataset.from_generator(
    lambda: [⟦[[3, 4], "cat"]¦([3, 4], "cat")⟧],
    output_signature=(
        tf.TensorSpec([2], tf.int32),
        tf.TensorSpec([], tf.string),
    ),
))`,
    typescript: `
[...tf.data.Dataset.fromGenerator(
  () => [⟦[[3, 4], "cat"]¦tf.tuple([3, 4], "cat")⟧],
  {
    outputSignature: tf.tuple(
      new tf.TensorSpec([2], { dtype: "int32" }),
      new tf.TensorSpec([], { dtype: "string" }),
    ),
  },
)]`,
  },
  {
    id: "generator-wrong-shape",
    title: "A generator that breaks its signature",
    phrase: "where an element of shape (2,) was expected",
    cause: "The signature promises 2 values in every element, and the second element has 3.",
    cure: "Write `None` for a size that varies.",
    lesson: "batching",
    python: `
list(tf.data.Dataset.from_generator(
    lambda: [[1, 2], [3, 4, 5]],
    output_signature=tf.TensorSpec([⟦2¦None⟧], tf.int32),
))`,
    typescript: `
[...tf.data.Dataset.fromGenerator(
  () => [[1, 2], [3, 4, 5]],
  { outputSignature: new tf.TensorSpec([⟦2¦null⟧], { dtype: "int32" }) },
)]`,
  },
  {
    id: "numpy-inside-map",
    title: "Reading a tensor's value inside a map",
    phrase: "'SymbolicTensor' object has no attribute 'numpy'",
    otherPhrases: ["'Tensor' object has no attribute 'numpy'"],
    cause: "`map` calls your function once, before there is any data, on tensors that have only a spec.",
    cure: "Use `tf` ops, which are replayed for each element. Where none will do, wrap the code in `tf.py_function`.",
    lesson: "batching",
    python: `
ds = tf.data.Dataset.from_tensor_slices(["owl", "heron"])
ds.map(lambda word: ⟦len(word.numpy())¦tf.strings.length(word)⟧)`,
    typescript: `
const ds = tf.data.Dataset.fromTensorSlices(["owl", "heron"]);
ds.map((word) => ⟦String(word.toList()).length¦tf.strings.length(word)⟧)`,
  },
];
