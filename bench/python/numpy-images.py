# MNIST-sized numpy arrays into a dataset
import numpy as np
import tensorflow as tf

N = 60000
zeros = np.zeros((N, 28, 28), dtype=np.uint8)
x = (np.random.rand(N, 28, 28) * 255).astype(np.uint8)
x = x.astype(np.float32) / 255.0
train = x[: N * 5 // 6]
ds = tf.data.Dataset.from_tensor_slices((train, zeros[: N * 5 // 6, 0, 0])).batch(32)
print("checksum", sum(int(tf.size(a)) for a, b in ds))
