"""Small pipelines, at least one for each stage that is followed. Each function makes its pipeline afresh."""

import collections
from pathlib import Path

import numpy as np
import tensorflow as tf

Dataset, AUTOTUNE = tf.data.Dataset, tf.data.AUTOTUNE
Pair = collections.namedtuple("Pair", "x y")


class Masked(tf.experimental.BatchableExtensionType):
    values: tf.Tensor
    mask: tf.Tensor
    unit: str = "m"


def example(**features):
    lists = {name: tf.train.Feature(int64_list=tf.train.Int64List(value=it)) for name, it in features.items()}
    return tf.train.Example(features=tf.train.Features(feature=lists))


def write_records(path, records):
    with tf.io.TFRecordWriter(str(path)) as writer:
        for record in records:
            writer.write(record)
    return str(path)


def shards(lengths=(3, 1, 4, 2)):
    """Each record names its own file and place."""
    return [
        write_records(f"{n}.tfrecord", [f"{n}.tfrecord {at}" for at in range(size)]) for n, size in enumerate(lengths)
    ]


def text_files(header=""):
    for n in range(2):
        Path(f"{n}.csv").write_text(header + "".join(f"{n},{at}\n" for at in range(4)))
    return ["0.csv", "1.csv"]


def rows(count=9):
    return Dataset.range(count).map(lambda n: tf.range(n % 4) + n)


def generated():
    for n in range(5):
        yield {"ids": np.arange(n), "name": f"n{n}"}


PIPELINES = {
    "map-filter-batch": lambda: Dataset.range(40).map(lambda x: x * x, AUTOTUNE).filter(lambda x: x % 3 > 0).batch(4),
    "shuffle-repeat": lambda: Dataset.range(5).cache().shuffle(5, seed=1).repeat().prefetch(1).batch(3, True),
    "take-skip-shard": lambda: Dataset.range(3, 60, 2).skip(2).shard(3, 1).take(6).take_while(lambda x: x < 30),
    "padded": lambda: (
        rows().map(lambda x: {"b": x, "a": tf.size(x)}).padded_batch(3, padding_values={"a": 0, "b": np.int64(-1)})
    ),
    "ragged": lambda: rows().ragged_batch(4).map(lambda x: x + 1).unbatch().batch(2),
    "rebatch": lambda: Dataset.range(11).batch(4).rebatch(3),
    "sparse": lambda: Dataset.from_tensor_slices(tf.sparse.from_dense([[1, 0], [0, 2], [0, 0]])).batch(2).unbatch(),
    "zip": lambda: Dataset.zip({"z": Dataset.range(6), "a": rows().enumerate(3)}).map(lambda it: Pair(it["z"], None)),
    "concatenate": lambda: Dataset.from_tensors(7).concatenate(Dataset.from_tensor_slices([7, 8, 7])).unique(),
    "window": lambda: Dataset.range(9).window(3, shift=2).flat_map(lambda it: it.batch(3)).map(lambda it: it[::-1]),
    "bucket": lambda: rows(12).bucket_by_sequence_length(tf.size, [2], [2, 3]),
    "group": lambda: Dataset.range(9).group_by_window(lambda x: x % 2, lambda _, it: it.skip(1), 3),
    "scan": lambda: Dataset.counter(5).scan(np.int64(0), lambda total, x: (total + x, total)),
    "sample": lambda: Dataset.sample_from_datasets([Dataset.range(5), Dataset.range(10, 15)], seed=3),
    "choose": lambda: Dataset.choose_from_datasets([Dataset.range(3), Dataset.range(7, 9)], Dataset.range(2).repeat()),
    "records": lambda: tf.data.TFRecordDataset(shards()).shuffle(4, seed=2),
    "parallel-reads": lambda: tf.data.TFRecordDataset(shards(), num_parallel_reads=3),
    "automatic-reads": lambda: tf.data.TFRecordDataset(
        Dataset.list_files(shards(), seed=1), num_parallel_reads=AUTOTUNE
    ),
    "interleave": lambda: Dataset.list_files(shards(), False).interleave(tf.data.TFRecordDataset, 2, 2, AUTOTUNE),
    "automatic-cycle": lambda: Dataset.from_tensor_slices(shards()).interleave(tf.data.TFRecordDataset),
    "lines": lambda: Dataset.from_tensor_slices(text_files("h\n")).flat_map(
        lambda it: tf.data.TextLineDataset(it).skip(1)
    ),
    "csv": lambda: tf.data.experimental.CsvDataset(text_files("a,b\n"), [0, 0.0], header=True),
    "generator": lambda: Dataset.from_generator(
        generated, output_signature={"ids": tf.TensorSpec([None], tf.int64), "name": tf.TensorSpec([], tf.string)}
    ).ragged_batch(2),
    "py-function": lambda: Dataset.range(5).map(lambda x: tf.numpy_function(lambda it: it + 1, [x], tf.int64)),
    "ignore-errors": lambda: Dataset.from_tensor_slices(["1", "x", "3"]).map(tf.strings.to_number).ignore_errors(),
    "extension": lambda: Dataset.from_tensor_slices(Masked([[1, 2], [3, 4], [5, 6]], [True, False, True])).batch(2),
    "map-and-batch": lambda: Dataset.range(7).apply(tf.data.experimental.map_and_batch(lambda x: x + 1, 3)),
    "options": lambda: (
        Dataset.range(4).with_options(tf.data.Options()).apply(tf.data.experimental.assert_cardinality(4))
    ),
}

FEATURES = {"id": tf.io.FixedLenFeature([], tf.int64), "tags": tf.io.FixedLenFeature([2], tf.int64)}


def records_with_bad_ones():
    """Record 5 of a.tfrecord and records 0 and 41 of b.tfrecord have one tag too many."""
    bad = {("a", 5), ("b", 0), ("b", 41)}

    def record(name, at):
        return example(id=[at], tags=[1, 2, 3][: 2 + ((name, at) in bad)]).SerializeToString()

    return [write_records(f"{name}.tfrecord", [record(name, at) for at in range(60)]) for name in "ab"]


def parse(record):
    return tf.io.parse_example(record, FEATURES)


def tokens():
    lengths = lambda it: tf.io.parse_example(it, {"tags": tf.io.RaggedFeature(tf.int64)})["tags"]  # noqa: E731
    return tf.data.TFRecordDataset(records_with_bad_ones()).map(lengths)


def damaged():
    path = Path(write_records("damaged.tfrecord", [b"first", b"second", b"third"]))
    path.write_bytes(path.read_bytes().replace(b"second", b"sekond"))
    return tf.data.TFRecordDataset([str(path), *shards([2])])


def images():
    for n in range(4):
        pixels = tf.cast(tf.reshape(tf.range(16 * 16 * 3) * (n + 1) % 256, [16, 16, 3]), tf.uint8)
        tf.io.write_file(f"pets/{n}.png", b"<html>" if n == 2 else tf.io.encode_png(pixels))
    return Dataset.list_files("pets/*.png", shuffle=False).map(lambda path: tf.io.decode_png(tf.io.read_file(path)))


def bad_csv():
    Path("table.csv").write_text("a\n1\nx\n3\ny\n")
    return tf.data.experimental.CsvDataset("table.csv", [0], header=True)


def with_table():
    table = tf.lookup.StaticHashTable(tf.lookup.KeyValueTensorInitializer(["a", "b"], ["1", "x"]), "0")
    return Dataset.from_tensor_slices(["a", "b"]).map(lambda it: tf.strings.to_number(table.lookup(it)))


FAILING = {
    "parse": lambda: tf.data.TFRecordDataset(records_with_bad_ones()).map(parse).batch(8),
    "parse-batch": lambda: tf.data.TFRecordDataset(records_with_bad_ones()).batch(16).map(parse),
    "batch": lambda: tokens().batch(8),
    "padded": lambda: tokens().padded_batch(8, [2]),
    "damaged": damaged,
    "image": images,
    "csv": bad_csv,
    "table": with_table,
}
