"""The paths of the composed functions, by the module that defines them."""

_PATHS = {
    "counting": "tf.dynamic_partition tf.unique tf.unique_with_counts",
    "dense": "tf.broadcast_static_shape tf.eye tf.linalg.eye tf.slice tf.math.top_k tf.nn.top_k",
    "sparse": """tf.sparse.add tf.sparse.expand_dims tf.sparse.map_values tf.sparse.maximum tf.sparse.minimum
        tf.sparse.reduce_sum tf.sparse.reshape tf.sparse.retain tf.sparse.slice tf.sparse.sparse_dense_matmul
        tf.sparse.transpose""",
    "unicode": """tf.strings.unicode_decode_with_offsets tf.strings.unicode_split_with_offsets
        tf.strings.unicode_transcode""",
}

NAMES = {
    path: f"_rowsplit.composed.{module}:{path.rpartition('.')[2]}"
    for module, paths in _PATHS.items()
    for path in paths.split()
}
