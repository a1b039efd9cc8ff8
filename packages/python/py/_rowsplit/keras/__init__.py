"""`tf.keras`: the layers and the utilities that prepare data."""
