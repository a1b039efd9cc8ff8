"""The names under `tf.compat.v1`. Whatever TensorFlow 2 has here appears there too, under each name that it had."""

from collections.abc import Callable
from functools import partial
from typing import Any

from _rowsplit.bridge.handles import resolve

type Names = dict[str, Callable[[], Any]]

V1_ALIASES = {
    "tensorflow.compat.v1.compat": "tensorflow.compat",
    "tensorflow.compat.v1.keras": "tensorflow.keras",
}

_ONLY_IN_2 = ("image.stateless_", "image.resize_with_pad", "random.set_seed", "sparse.map_values", "inside_function")

# By the start of the old name and of the new one, the ends that they share.
_MOVED = {
    ("", "math."): """accumulate_n bincount ceil confusion_matrix count_nonzero cumprod digamma erf erfc expm1 floordiv
        floormod invert_permutation is_finite is_inf is_nan is_non_decreasing is_strictly_increasing lgamma log log1p
        log_sigmoid logical_xor mod reciprocal rint rsqrt segment_max segment_mean segment_min segment_prod segment_sum
        squared_difference unsorted_segment_max unsorted_segment_mean unsorted_segment_min unsorted_segment_prod
        unsorted_segment_sqrt_n unsorted_segment_sum""",
    ("", "io."): """FixedLenFeature FixedLenSequenceFeature SparseFeature VarLenFeature decode_base64 decode_compressed
        decode_csv decode_json_example decode_raw deserialize_many_sparse encode_base64 matching_files parse_example
        parse_single_example parse_single_sequence_example parse_tensor read_file serialize_many_sparse
        serialize_sparse serialize_tensor write_file""",
    ("", "debugging."): """assert_greater_equal assert_integer assert_less_equal assert_near assert_negative
        assert_non_negative assert_non_positive assert_none_equal assert_positive assert_rank_at_least assert_rank_in
        assert_scalar assert_type check_numerics is_numeric_tensor""",
    ("", "strings."): "reduce_join regex_replace substr",
    ("", "random."): "truncated_normal",
    ("", "errors."): "OpError",
    ("debugging.", "math."): "is_finite is_inf is_nan is_non_decreasing is_strictly_increasing",
    ("manip.", ""): "gather_nd reshape reverse roll scatter_nd tile",
    ("python_io.", "io."): "TFRecordOptions TFRecordWriter",
    ("random_", "random."): "gamma normal poisson shuffle uniform",
    ("sparse_", "sparse."): """add concat fill_empty_rows maximum minimum reduce_max reduce_sum reorder reset_shape
        reshape retain segment_mean segment_sqrt_n segment_sum slice softmax split to_indicator transpose""",
    ("string_", "strings."): "join strip to_hash_bucket to_hash_bucket_fast to_hash_bucket_strong to_number",
    ("tensor_scatter_", "tensor_scatter_nd_"): "add sub update",
}

_RENAMED = """arg_max=argmax arg_min=argmin div_no_nan=math.divide_no_nan dtypes.as_string=as_string
    floor_div=math.floordiv lin_space=linspace multinomial=random.categorical random.multinomial=random.categorical
    py_func=numpy_function reverse_v2=reverse set_random_seed=random.set_seed random.set_random_seed=random.set_seed
    sparse.matmul=sparse.sparse_dense_matmul sparse_tensor_dense_matmul=sparse.sparse_dense_matmul
    sparse_tensor_to_dense=sparse.to_dense where_v2=where image.extract_image_patches=image.extract_patches
    extract_image_patches=image.extract_patches verify_tensor_all_finite=debugging.assert_all_finite
    gfile.Copy=io.gfile.copy gfile.DeleteRecursively=io.gfile.rmtree gfile.Exists=io.gfile.exists
    gfile.FastGFile=io.gfile.GFile gfile.GFile=io.gfile.GFile gfile.Glob=io.gfile.glob gfile.IsDirectory=io.gfile.isdir
    gfile.ListDirectory=io.gfile.listdir gfile.MakeDirs=io.gfile.makedirs gfile.MkDir=io.gfile.mkdir
    gfile.Open=io.gfile.GFile gfile.Remove=io.gfile.remove gfile.Rename=io.gfile.rename gfile.Stat=io.gfile.stat
    gfile.Walk=io.gfile.walk"""

# What each module of this folder defines. A path ends in the name that it has there.
_DEFINED = {
    "functions": """Print batch_gather cond dimension_value enable_eager_execution enable_v2_behavior to_bfloat16
        to_double to_float to_int32 to_int64 while_loop data.get_output_shapes data.get_output_types
        data.make_one_shot_iterator io.TFRecordCompressionType io.tf_record_iterator python_io.TFRecordCompressionType
        python_io.tf_record_iterator""",
    "logging": """logging.DEBUG logging.ERROR logging.FATAL logging.INFO logging.WARN logging.debug logging.error
        logging.fatal logging.get_verbosity logging.info logging.log logging.set_verbosity logging.warn
        logging.warning""",
}


def _as_it_was(old: str, new: str) -> Any:
    return resolve("_rowsplit.v1.parameters:with_old_parameters")(old, new)


def with_version_1(names: Names) -> Names:
    """Adds them to those of TensorFlow 2. An op that declares a path under `tf.compat.v1` keeps it."""
    modern = [path.removeprefix("tf.") for path in names if path.startswith("tf.")]
    homes = {path: path for path in modern if not path.startswith((*_ONLY_IN_2, "keras.", "compat."))}
    homes |= {old + end: new + end for (old, new), ends in _MOVED.items() for end in ends.split()}
    homes |= {old: new for old, _, new in (pair.partition("=") for pair in _RENAMED.split())}
    shared = {
        f"tf.compat.v1.{old}": partial(_as_it_was, old, new) for old, new in homes.items() if f"tf.{new}" in names
    }
    own = {
        f"tf.compat.v1.{path}": partial(resolve, f"_rowsplit.v1.{module}:{path.rpartition('.')[2]}")
        for module, paths in _DEFINED.items()
        for path in paths.split()
    }
    return shared | own | names
