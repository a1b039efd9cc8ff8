"""What to write instead of a name that Rowsplit lacks."""

_EAGER = "Ops run at once, so use their results directly."
_CAST = "Use `tf.cast(x, tf.{})`."

# What TensorFlow 2 has dropped too. A name that only moved to another module needs no entry.
FROM_VERSION_1 = {
    **dict.fromkeys(
        "Session InteractiveSession ConfigProto enable_eager_execution disable_eager_execution disable_v2_behavior "
        "global_variables_initializer initialize_all_variables reset_default_graph get_default_graph".split(),
        f"Remove it. {_EAGER}",
    ),
    **dict.fromkeys(
        ("placeholder", "placeholder_with_default", "sparse_placeholder"),
        "Pass a tensor, or declare the input with a spec in `tf.function(input_signature=...)`.",
    ),
    **{
        old: f"Use `tf.{new}`."
        for old, new in {
            "arg_max": "argmax",
            "arg_min": "argmin",
            "batch_gather": "gather(..., batch_dims=...)",
            "div": "divide",
            "mul": "multiply",
            "neg": "negative",
            "pack": "stack",
            "Print": "print",
            "py_func": "py_function",
            "python_io": "io",
            "ragged.constant_value": "ragged.constant",
            "ragged.RaggedTensorValue": "RaggedTensor",
            "random_normal": "random.normal",
            "random_shuffle": "random.shuffle",
            "random_uniform": "random.uniform",
            "reverse_v2": "reverse",
            "select": "where",
            "set_random_seed": "random.set_seed",
            "random.set_random_seed": "random.set_seed",
            "sparse_reorder": "sparse.reorder",
            "sparse_tensor_to_dense": "sparse.to_dense",
            "sparse_to_dense": "sparse.to_dense",
            "SparseTensorValue": "SparseTensor",
            "string_join": "strings.join",
            "string_split": "strings.split",
            "string_strip": "strings.strip",
            "string_to_number": "strings.to_number",
            "sub": "subtract",
            "unpack": "unstack",
            "where_v2": "where",
            "io.tf_record_iterator": "data.TFRecordDataset",
            "TFRecordReader": "data.TFRecordDataset",
        }.items()
    },
    "to_float": _CAST.format("float32"),
    "to_double": _CAST.format("float64"),
    "to_int32": _CAST.format("int32"),
    "to_int64": _CAST.format("int64"),
    "contrib": "Look for the same name under `tf.data`, `tf.io` or `tf.nest`.",
    "data.make_one_shot_iterator": "Use `iter(dataset)`.",
    "data.make_initializable_iterator": "Use `iter(dataset)`.",
}

# What TensorFlow has, by its path under `tf`.
LACKING = {
    **dict.fromkeys(("estimator", "get_variable"), "Rowsplit runs data code. Keep the datasets that feed this part."),
    "experimental.numpy": "Use `import numpy as np`, or the ops under `tf`.",
    **dict.fromkeys(
        (
            *(f"keras.mixed_precision.set_{name}_policy" for name in ("dtype", "global")),
            *(f"keras.backend.set_{name}" for name in ("epsilon", "floatx", "image_data_format")),
        ),
        "It would change what preprocessing layers give. Remove it, and cast their results if you need to.",
    ),
    "keras.layers.experimental": "Keras 3 has these directly under `tf.keras.layers`.",
    "keras.ops": "Use the op of the same purpose under `tf`.",
    "keras.utils.FeatureSpace": "Adapt one layer for each feature, such as `StringLookup` or `Normalization`.",
}

_ITERATE = "That is TensorFlow 1's spelling. Use `iter(dataset)`, or a `for` loop."
_SPEC = "That is TensorFlow 1's spelling. Read `element_spec`."
_PAD = "Make it dense with `to_tensor()`."
_VALUES = "Read the values with `numpy()`."

# By class, then by attribute. `{}` is the attribute.
MEMBERS = {
    "Dataset": {
        "make_one_shot_iterator": _ITERATE,
        "make_initializable_iterator": _ITERATE,
        **dict.fromkeys(("output_shapes", "output_types", "output_classes"), _SPEC),
        **dict.fromkeys(
            ("shape", "dtype"), "Read `element_spec` for its elements, and `cardinality()` for their count."
        ),
        **dict.fromkeys(("numpy", "to_list", "tolist"), "List its elements with `list(ds.as_numpy_iterator())`."),
        **dict.fromkeys(("get_next", "next"), "Use `next(iter(dataset))`."),
        **dict.fromkeys(
            ("class_names", "file_paths"),
            "Only a dataset straight from a folder has it. Read it before `map`, `cache` or any other stage.",
        ),
    },
    "Tensor": {
        **dict.fromkeys(("eval", "tolist", "to_list", "item", "decode"), _VALUES),
        **dict.fromkeys(("reshape", "transpose", "squeeze", "size", "rank"), "Use `tf.{}(x)`."),
        **dict.fromkeys(("sum", "mean", "max", "min", "all", "any"), "Use `tf.reduce_{}(x)`."),
        **dict.fromkeys(("split", "lower", "upper", "strip"), "Use `tf.strings.{}(x)`."),
        **dict.fromkeys(
            "to_tensor row_splits row_lengths flat_values values ragged_rank nrows bounding_shape merge_dims".split(),
            "This is a dense tensor, as a row of a ragged one is when no ragged axis is left. "
            "Use it as it is, or convert it with `tf.RaggedTensor.from_tensor`.",
        ),
        **dict.fromkeys(
            ("features", "feature_lists", "context", "keys", "items"),
            "If this is a serialized record, parse it first, with `tf.io.parse_example` and a spec for each key.",
        ),
        **dict.fromkeys(("startswith", "endswith", "find"), "Use `tf.strings.regex_full_match`."),
        "replace": "Use `tf.strings.regex_replace`.",
        "astype": "Use `tf.cast`.",
        "T": "Use `tf.transpose(x)`.",
        "assign": "A tensor never changes. Build a new one with `tf.tensor_scatter_nd_update` or `tf.where`.",
    },
    "RaggedTensor": {"tolist": "Use `to_list()`.", "to_dense": _PAD, "set_shape": _PAD, "ndim": "Read `shape.rank`."},
    "SparseTensor": dict.fromkeys(
        ("numpy", "to_tensor", "to_dense", "to_list"), "Make it dense with `tf.sparse.to_dense`, or read its `values`."
    ),
}
