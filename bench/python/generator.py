# from_generator -> padded_batch
from collections.abc import Iterator

import tensorflow as tf

N = 20000


def gen() -> Iterator[tuple[list[int], int]]:
    for i in range(N):
        yield list(range(i % 10 + 1)), i % 3


ds = tf.data.Dataset.from_generator(
    gen, output_signature=(tf.TensorSpec([None], tf.int32), tf.TensorSpec([], tf.int32))
).padded_batch(32)
print("checksum", sum(int(tf.reduce_sum(a)) + int(tf.reduce_sum(b)) for a, b in ds))
