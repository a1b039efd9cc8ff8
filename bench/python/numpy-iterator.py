# Batches of images through as_numpy_iterator
import tensorflow as tf

N = 6000
ds = tf.data.Dataset.from_tensor_slices(tf.ones([N, 28, 28])).batch(32)
print("checksum", sum(float(b.sum()) for b in ds.as_numpy_iterator()))
