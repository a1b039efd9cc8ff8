import type { FindingCode } from "@rowsplit/core/internal";
import type { Entry } from "../entry.ts";

/** A mistake that raises no error. Its `phrase` is what people notice instead. */
export interface FindingEntry extends Entry {
  /** Python that is true after the faulty code and false after the mended, which the recording checks in TensorFlow. */
  readonly proof: string;
}

const BY_CODE: Record<FindingCode, Omit<FindingEntry, "id">> = {
  "zip-misaligned": {
    title: "Labels leave their data in a zip",
    phrase: "Accuracy stays at chance",
    cause:
      "`zip` pairs elements by position. Shuffling one side gives each word another word's label. `list_files` does the same, since it shuffles unless told not to.",
    cure: "Pair first, and shuffle the pairs.",
    lesson: "nests",
    python: `
words = tf.data.Dataset.from_tensor_slices(["a", "bb", "ccc", "dddd", "eeeee", "ffffff"])
lengths = tf.data.Dataset.from_tensor_slices([1, 2, 3, 4, 5, 6])
ds = tf.data.Dataset.zip(⟦words.shuffle(6, seed=1), lengths)¦words, lengths).shuffle(6, seed=1)⟧`,
    typescript: `
const words = tf.data.Dataset.fromTensorSlices(["a", "bb", "ccc", "dddd", "eeeee", "ffffff"]);
const lengths = tf.data.Dataset.fromTensorSlices([1, 2, 3, 4, 5, 6]);
tf.data.Dataset.zip(⟦words.shuffle(6, { seed: 1 }), lengths)¦words, lengths).shuffle(6, { seed: 1 })⟧`,
    proof: "any(len(word) != length for word, length in ds.as_numpy_iterator())",
  },
  "split-overlaps": {
    title: "Train and test overlap after take and skip",
    phrase: "Validation accuracy is too good",
    cause:
      "`take` and `skip` each read the dataset anew, and `shuffle` gives every pass another order, even with a seed. So test elements leak into training.",
    cure: "Split one fixed order. Shuffle the training part again afterwards.",
    lesson: "tfrecord",
    python: `
ds = tf.data.Dataset.range(100).shuffle(100, seed=1⟦¦, reshuffle_each_iteration=False⟧)
test = ds.skip(80)
train = ds.take(80)⟦¦.shuffle(80)⟧`,
    typescript: `
const ds = tf.data.Dataset.range(100).shuffle(100, { seed: 1⟦¦, reshuffleEachIteration: false⟧ });
const test = ds.skip(80);
const train = ds.take(80)⟦¦.shuffle(80)⟧;`,
    proof: "set(train.as_numpy_iterator()) & set(test.as_numpy_iterator())",
  },
  "cache-freezes": {
    title: "A cache after augmentation or a shuffle",
    phrase: "Every epoch is the same",
    cause:
      "`cache` keeps what the first epoch gave, and the stages before it never run again. Random changes and a shuffled order are kept too.",
    cure: "Cache what is costly and fixed. Put everything random after it.",
    lesson: "images",
    python: `
def jitter(x):
    return x + tf.random.normal([], stddev=0.1)


ds = tf.data.Dataset.from_tensor_slices([1.0, 2.0, 3.0, 4.0])
ds = ds⟦.map(jitter).cache()¦.cache().map(jitter)⟧`,
    typescript: `
const jitter = (x: tf.Tensor) => tf.add(x, tf.random.normal([], { stddev: 0.1 }));

tf.data.Dataset.fromTensorSlices([1.5, 2.5, 3.5, 4.5])⟦.map(jitter).cache()¦.cache().map(jitter)⟧`,
    proof: "list(ds.as_numpy_iterator()) == list(ds.as_numpy_iterator())",
  },
  "frozen-random": {
    title: "A random number from outside TensorFlow in a map",
    phrase: "Every image gets the same augmentation",
    cause:
      "`map` calls its function once, to trace it. A number that the language or numpy draws in that call becomes a constant of the trace.",
    cure: "Draw with `tf.random`, whose ops run for each element.",
    lesson: "images",
    python: `
import numpy as np

ds = tf.data.Dataset.from_tensor_slices([10.0, 10.0, 10.0, 10.0])
ds = ds.map(lambda x: x + ⟦np.random.uniform()¦tf.random.uniform([])⟧)`,
    typescript: `
tf.data.Dataset.fromTensorSlices([10.5, 10.5, 10.5, 10.5])
  .map((x) => tf.add(x, ⟦Math.random()¦tf.random.uniform([])⟧))`,
    proof: "len(set(ds.as_numpy_iterator())) == 1",
  },
  "shuffle-too-small": {
    title: "A small shuffle buffer over sorted labels",
    phrase: "Each batch holds one class",
    cause:
      "`shuffle` draws from a buffer of the next few elements. If the data is sorted by label, the buffer holds one label at a time.",
    cure: "Make the buffer as long as the dataset. For large elements, shuffle their paths before reading them.",
    lesson: "tfrecord",
    python: `
ids = tf.range(300)
ds = tf.data.Dataset.from_tensor_slices((ids, ids // 100))
ds = ds.shuffle(⟦20¦300⟧, seed=1).batch(8)`,
    typescript: `
const ids = tf.range(300);
tf.data.Dataset.fromTensorSlices(tf.tuple(ids, tf.floordiv(ids, 100)))
  .shuffle(⟦20¦300⟧, { seed: 1 })
  .batch(8)`,
    proof: "not any(labels.any() for _, labels in ds.take(5).as_numpy_iterator())",
  },
  "padding-is-token": {
    title: "Padding with an id that is also a token",
    phrase: "The mask hides real tokens",
    cause:
      "`padded_batch` pads with 0 unless told otherwise. If 0 is also the id of a word, nothing tells that word from padding.",
    cure: "Keep 0 for padding, and count the words from 1.",
    lesson: "batching",
    python: `
tokens = tf.ragged.constant([[4, 0, 7, 2], [0, 5], [3, 9, 1]])
ds = tf.data.Dataset.from_tensor_slices(tokens).map(lambda ids: ⟦ids¦ids + 1⟧)
ds = ds.padded_batch(3)`,
    typescript: `
const tokens = tf.ragged.constant([[4, 0, 7, 2], [0, 5], [3, 9, 1]]);
tf.data.Dataset.fromTensorSlices(tokens)
  .map((ids) => ⟦ids¦tf.add(ids, 1)⟧)
  .paddedBatch(3)`,
    proof: "tf.math.count_nonzero(next(iter(ds))) < 9",
  },
  "vocabulary-misses": {
    title: "A vocabulary that misses most tokens",
    phrase: "Almost every token is [UNK]",
    cause:
      "A lookup gives unknown tokens an id of their own, and says nothing. This vocabulary is in lower case, and the text is not.",
    cure: "Prepare the tokens as the vocabulary's were.",
    lesson: "text",
    python: `
lookup = tf.keras.layers.StringLookup(vocabulary=["the", "cat", "sat", "on", "a", "mat"])
ds = tf.data.Dataset.from_tensor_slices(["The Cat Sat", "On a Mat"])
ds = ds.map(lambda text: lookup(tf.strings.split(⟦text¦tf.strings.lower(text)⟧)))`,
    typescript: `
const lookup = new tf.keras.layers.StringLookup({ vocabulary: ["the", "cat", "sat", "on", "a", "mat"] });
tf.data.Dataset.fromTensorSlices(["The Cat Sat", "On a Mat"])
  .map((text) => lookup(tf.strings.split(⟦text¦tf.strings.lower(text)⟧)))`,
    proof: "sum((ids == 0).sum() for ids in ds.as_numpy_iterator()) == 5",
  },
  "scaled-twice": {
    title: "Images divided by 255 twice",
    phrase: "The images are black",
    cause:
      "`convert_image_dtype` already scales bytes to lie between 0 and 1, as a `Rescaling` layer does. Dividing by 255 again leaves nothing above 0.004.",
    cure: "Scale once.",
    lesson: "images",
    python: `
images = tf.cast(tf.reshape(tf.range(384) % 256, [2, 8, 8, 3]), tf.uint8)
ds = tf.data.Dataset.from_tensor_slices(images)
ds = ds.map(lambda image: tf.image.convert_image_dtype(image, tf.float32)⟦ / 255¦⟧)`,
    typescript: `
const images = tf.cast(tf.reshape(tf.floormod(tf.range(384), 256), [2, 8, 8, 3]), "uint8");
tf.data.Dataset.fromTensorSlices(images)
  .map((image) => ⟦tf.divide(¦⟧tf.image.convertImageDtype(image, "float32")⟦, 255)¦⟧)`,
    proof: "max(image.max() for image in ds.as_numpy_iterator()) < 0.004",
  },
  "nan-appears": {
    title: "A map that makes NaN",
    phrase: "The loss is NaN",
    cause: "The second row sums to 0, and 0 divided by 0 is NaN. No op objects, and one NaN spreads to every weight.",
    cure: "Say what such a row should give.",
    lesson: "broadcasting",
    python: `
ds = tf.data.Dataset.from_tensor_slices([[1.0, 3.0], [0.0, 0.0], [2.0, 2.0]])
ds = ds.map(lambda row: ⟦row / tf.reduce_sum(row)¦tf.math.divide_no_nan(row, tf.reduce_sum(row))⟧)`,
    typescript: `
tf.data.Dataset.fromTensorSlices([[0.5, 1.5], [0, 0], [2, 2]])
  .map((row) => tf.⟦divide¦divideNoNan⟧(row, tf.reduceSum(row)))`,
    proof: "any(tf.reduce_any(tf.math.is_nan(row)) for row in ds)",
  },
  "cast-loses": {
    title: "A cast that wraps around or cuts off fractions",
    phrase: "Labels or pixels have wrong values",
    cause:
      "`tf.cast` checks nothing. An integer that does not fit wraps around, so 300 becomes 44 as a uint8. A float loses its fraction, so pixels between 0 and 1 become 0.",
    cure: "Use a dtype that holds every value.",
    lesson: "examples",
    python: `
ds = tf.data.Dataset.from_tensor_slices([[7, 300, 12], [256, 3, 999]])
ds = ds.map(lambda labels: tf.cast(labels, tf.⟦uint8¦int16⟧))`,
    typescript: `
tf.data.Dataset.fromTensorSlices([[7, 300, 12], [256, 3, 999]])
  .map((labels) => tf.cast(labels, "⟦uint8¦int16⟧"))`,
    proof: "next(iter(ds))[1] == 44",
  },
  "nothing-left": {
    title: "A filter or drop_remainder that leaves nothing",
    phrase: "The dataset is empty, and an epoch has no steps",
    cause:
      "There are fewer elements than one batch takes, so all of them are the remainder. A `filter` whose condition never holds ends the same way.",
    cure: "Keep the remainder, or make the batch smaller.",
    lesson: "batching",
    python: `
ds = tf.data.Dataset.range(20).batch(32⟦, drop_remainder=True¦⟧)`,
    typescript: `
tf.data.Dataset.range(20).batch(32⟦, { dropRemainder: true }¦⟧)`,
    proof: "not list(ds)",
  },
};

export const FINDINGS: readonly FindingEntry[] = Object.entries(BY_CODE).map(([id, entry]) => ({ id, ...entry }));
