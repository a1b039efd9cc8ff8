# JPEG bytes -> decode -> resize -> scale -> batch
import tensorflow as tf

N = 400
y, x = tf.range(375)[:, None, None], tf.range(500)[None, :, None]
jpeg = tf.io.encode_jpeg(tf.cast((y * 3 + x * 2 + tf.range(3) * 40 + (x * y) % 23) % 256, tf.uint8), quality=90)
ds = (
    tf.data.Dataset.from_tensors(jpeg)
    .repeat(N)
    .map(lambda b: tf.image.resize(tf.io.decode_jpeg(b, 3), [224, 224]) / 255.0)
    .batch(32)
)
print("checksum", round(sum(float(tf.reduce_mean(b)) for b in ds) / 13, 1))
