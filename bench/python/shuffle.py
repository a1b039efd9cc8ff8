# shuffle with a buffer of the whole dataset
import tensorflow as tf

N = 100000
ds = tf.data.Dataset.range(N).shuffle(N).batch(256)
print("checksum", sum(int(tf.reduce_sum(b)) for b in ds))
