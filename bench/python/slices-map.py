# from_tensor_slices -> map (5 ops) -> shuffle -> batch
import tensorflow as tf

N = 60000
x = tf.reshape(tf.range(N * 8) % 251, [N, 8])
y = tf.range(N) % 10


def f(x: tf.Tensor, y: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    x = tf.cast(x, tf.float32)
    x = x / 2.0
    x = x - 1.0
    x = tf.maximum(x, 0.0)
    return x, tf.one_hot(y, 10)


ds = tf.data.Dataset.from_tensor_slices((x, y)).map(f).shuffle(1000).batch(32)
print("checksum", sum(float(tf.reduce_sum(a)) + float(tf.reduce_sum(b)) for a, b in ds))
