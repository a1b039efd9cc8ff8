# window -> flat_map -> map -> batch
import tensorflow as tf

N = 100000
ds = (
    tf.data.Dataset.range(N)
    .window(10, shift=1, drop_remainder=True)
    .flat_map(lambda w: w.batch(10))
    .map(lambda w: (w[:-1], w[-1]))
    .batch(32)
)
print("checksum", sum(int(tf.reduce_sum(a)) + int(tf.reduce_sum(b)) for a, b in ds))
