# for x in ds: x.numpy(), one element at a time
import tensorflow as tf

N = 20000
ds = tf.data.Dataset.from_tensor_slices((tf.reshape(tf.range(N * 4), [N, 4]), tf.range(N)))
print("checksum", sum(int(a.numpy()[0]) + int(b.numpy()) for a, b in ds))
