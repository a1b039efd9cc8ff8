# Build and write N Examples
import os
import tempfile

import tensorflow as tf

N = 10000
path = os.path.join(tempfile.mkdtemp(), "w.tfrecord")
with tf.io.TFRecordWriter(path) as w:
    for i in range(N):
        w.write(
            tf.train.Example(
                features=tf.train.Features(
                    feature={
                        "ids": tf.train.Feature(int64_list=tf.train.Int64List(value=list(range(i % 20)))),
                        "score": tf.train.Feature(float_list=tf.train.FloatList(value=[i / 4])),
                        "text": tf.train.Feature(bytes_list=tf.train.BytesList(value=[b"row %d" % i])),
                    }
                )
            ).SerializeToString()
        )
print("checksum", os.path.getsize(path))
os.remove(path)
