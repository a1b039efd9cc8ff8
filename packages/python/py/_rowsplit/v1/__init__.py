"""`tensorflow.compat.v1`: the data ops of TensorFlow 1."""
