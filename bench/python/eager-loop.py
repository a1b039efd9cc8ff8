# A Python loop of N small eager ops
import tensorflow as tf

N = 10000
x = tf.constant([1, 2, 3])
for i in range(N // 2):
    x = (x + i) % 1000  # pyright: ignore[reportOperatorIssue]
print("checksum", x.numpy().tolist())
