# TFRecordDataset -> map(parse_single_example) -> padded_batch
import os
import tempfile

import tensorflow as tf

N = 50000
path = os.path.join(tempfile.mkdtemp(), "r.tfrecord")


def ex(i: int) -> bytes:
    return tf.train.Example(
        features=tf.train.Features(
            feature={
                "ids": tf.train.Feature(int64_list=tf.train.Int64List(value=list(range(i % 20 + 1)))),
                "label": tf.train.Feature(int64_list=tf.train.Int64List(value=[i % 2])),
                "text": tf.train.Feature(bytes_list=tf.train.BytesList(value=[b"row %d" % i])),
            }
        )
    ).SerializeToString()


records = [ex(i) for i in range(20)]
with tf.io.TFRecordWriter(path) as w:
    for i in range(N):
        w.write(records[i % 20])
spec = {
    "ids": tf.io.FixedLenSequenceFeature([], tf.int64, allow_missing=True),
    "label": tf.io.FixedLenFeature([], tf.int64),
    "text": tf.io.FixedLenFeature([], tf.string),
}
ds = tf.data.TFRecordDataset(path).map(lambda r: tf.io.parse_single_example(r, spec)).padded_batch(32)
print("checksum", sum(int(tf.reduce_sum(b["ids"])) + int(tf.reduce_sum(b["label"])) for b in ds))
os.remove(path)
