"""The functions whose parameters had another order or other names in TensorFlow 1."""

from typing import Any

from _rowsplit.api.missing import nearest
from _rowsplit.api.namespaces import member
from _rowsplit.failures.errors import refusal, unsupported

_REDUCTION = "input_tensor axis keepdims name reduction_indices>axis keep_dims>keepdims"
_SPARSE_REDUCTION = "sp_input axis keepdims reduction_axes>axis keep_dims>keepdims"
_COMPARISON = "x y data> summarize message name"

# By old path, or else by new path without `math.`. `a>b` is now called b, `a>` changes no result, and `a!` is lacking.
_PARAMETERS = {
    **{f"reduce_{name}": _REDUCTION for name in "all any logsumexp max mean min prod sum".split()},
    **dict.fromkeys(("argmax", "argmin"), "input axis name dimension>axis output_type"),
    **dict.fromkeys(("arg_max", "arg_min"), "input dimension>axis output_type name"),
    **dict.fromkeys(("shape", "size"), "input name out_type"),
    **dict.fromkeys(("norm", "linalg.norm"), "tensor ord axis keepdims name keep_dims>keepdims"),
    **dict.fromkeys(("ones_like", "zeros_like"), "tensor>input dtype name optimize>"),
    **dict.fromkeys(("io.parse_example", "io.parse_single_example"), "serialized features name example_names"),
    **dict.fromkeys(("softmax", "log_softmax", "nn.softmax", "nn.log_softmax"), "logits axis name dim>axis"),
    **dict.fromkeys(("l2_normalize", "nn.l2_normalize"), "x axis epsilon name dim>axis"),
    **dict.fromkeys(("sparse.reduce_max", "sparse.reduce_sum"), _SPARSE_REDUCTION),
    **dict.fromkeys(("multinomial", "random.multinomial"), "logits num_samples seed name output_dtype>dtype"),
    **{
        f"{home}assert_{name}": _COMPARISON
        for home in ("", "debugging.")
        for name in "equal greater greater_equal less less_equal none_equal".split()
    },
    **{
        f"debugging.assert_{name}": "x data> summarize message name"
        for name in "negative non_negative non_positive positive".split()
    },
    **dict.fromkeys(
        ("assert_rank", "debugging.assert_rank", "debugging.assert_rank_at_least"),
        "x rank data> summarize> message name",
    ),
    **dict.fromkeys(("io.serialize_sparse", "io.serialize_many_sparse"), "sp_input name out_type"),
    **dict.fromkeys(("nn.space_to_depth", "nn.depth_to_space"), "input block_size name data_format"),
    **{
        f"nn.{name}": "value>input ksize strides padding data_format name input"
        for name in ("avg_pool", "avg_pool2d", "max_pool")
    },
    **{
        f"sparse.segment_{name}": "data indices segment_ids name num_segments sparse_gradient"
        for name in ("mean", "sqrt_n", "sum")
    },
    "debugging.assert_all_finite": "t>x msg>message name x message",
    "debugging.assert_near": "x y rtol atol data> summarize message name",
    "debugging.assert_rank_in": "x ranks data> summarize> message name",
    "debugging.assert_scalar": "tensor name message",
    "gfile.Copy": "oldpath>src newpath>dst overwrite",
    **dict.fromkeys(("gfile.Exists", "gfile.Remove", "gfile.Stat"), "filename>path"),
    **{
        f"gfile.{name}": "dirname>path" for name in "DeleteRecursively IsDirectory ListDirectory MakeDirs MkDir".split()
    },
    "gfile.Glob": "filename>pattern",
    "gfile.Rename": "oldname>src newname>dst overwrite",
    "gfile.Walk": "top in_order>topdown",
    "bincount": "arr weights minlength maxlength dtype",
    "boolean_mask": "tensor mask name axis",
    "confusion_matrix": "labels predictions num_classes dtype name weights",
    "constant": "value dtype shape name verify_shape!",
    "convert_to_tensor": "value dtype name preferred_dtype>dtype_hint dtype_hint",
    "count_nonzero": "input_tensor>input axis keepdims dtype name reduction_indices>axis keep_dims>keepdims input",
    "expand_dims": "input axis name dim>axis",
    "gather": "params indices validate_indices name axis batch_dims",
    "gather_nd": "params indices name batch_dims bad_indices_policy",
    "image.crop_and_resize": "image boxes box_ind>box_indices crop_size method extrapolation_value name box_indices",
    "image.extract_image_patches": "images ksizes>sizes strides rates padding name sizes",
    "extract_image_patches": "images ksizes>sizes strides rates padding name sizes",
    "in_top_k": "predictions targets k name",
    "io.decode_csv": "records record_defaults field_delim use_quote_delim name na_value select_cols",
    "io.decode_raw": "input_bytes out_type little_endian name bytes>input_bytes",
    "name_scope": "name default_name> values>",
    "nn.conv1d": "value>input filters stride padding use_cudnn_on_gpu> data_format name input dilations",
    "nn.conv2d": "input filter>filters strides padding use_cudnn_on_gpu> data_format dilations name filters",
    "nn.depthwise_conv2d": "input filter strides padding rate>dilations name data_format dilations",
    "nn.dilation2d": "input filter>filters strides rates>dilations padding name filters dilations",
    "nn.embedding_lookup": "params ids partition_strategy> name validate_indices> max_norm",
    "nn.erosion2d": "value kernel>filters strides rates>dilations padding name",
    "nn.moments": "x axes shift name keep_dims>keepdims keepdims",
    "pad": "tensor paddings mode name constant_values",
    "py_func": "func inp Tout stateful> name",
    "random.poisson": "lam shape dtype seed name",
    "reverse_sequence": "input seq_lengths seq_axis batch_axis name seq_dim>seq_axis batch_dim>batch_axis",
    "sparse.add": "a b threshold thresh>threshold",
    "sparse.concat": """axis sp_inputs name expand_nonconcat_dim>expand_nonconcat_dims concat_dim>axis
        expand_nonconcat_dims""",
    "sparse.split": "keyword_required! sp_input num_split axis name split_dim>axis",
    "squeeze": "input axis name squeeze_dims>axis",
    "strings.length": "input name unit",
    "strings.reduce_join": "inputs axis keep_dims>keepdims separator name reduction_indices>axis keepdims",
    "strings.substr": "input pos len name unit",
    "strings.to_hash_bucket": "string_tensor>input num_buckets name input",
    "strings.to_number": "string_tensor>input out_type name input",
    "transpose": "a perm name conjugate",
}


def with_old_parameters(old: str, new: str) -> Any:
    """What TensorFlow 2 has at the path `new`, as TensorFlow 1 had it at `old`."""
    modern = member(f"tf.{new}")
    listed = (_PARAMETERS.get(old) or _PARAMETERS.get(new.removeprefix("math.")) or "").split()
    if not listed:
        return modern
    entries = {entry.rstrip("!").partition(">")[0]: entry for entry in listed}
    path = f"`tf.compat.v1.{old}`"

    def function(*args: Any, **kwargs: Any) -> Any:
        if len(args) > len(entries):
            raise refusal(
                "TypeError", "too-many-arguments", f"{path} takes {len(entries)} arguments, but got {len(args)}."
            )
        given: dict[str, Any] = {}
        for name, value in (*zip(entries, args, strict=False), *kwargs.items()):
            if name not in entries:
                fix = f"Spell it `{meant}`." if (meant := nearest(name, entries)) else f"It has {', '.join(entries)}."
                raise refusal("TypeError", "unknown-option", f"{path} has no parameter `{name}`.", fix, path=[name])
            if entries[name].endswith("!") and value:
                raise unsupported("option", f"the option `{name}` of {path}", "Leave it out.")
            now = "" if entries[name].endswith("!") else entries[name].rpartition(">")[2]
            if given.get(now) is not None and value is not None:
                problem = f"{path} got `{now}` twice, under its old name or its new one."
                raise refusal("ValueError", "argument-given-twice", problem, "Give it once.", path=[name])
            if now and given.get(now) is None:
                given[now] = value
        if new in ("nn.dilation2d", "nn.erosion2d"):
            given["data_format"] = "NHWC"
        return modern(**given)

    function.__name__ = function.__qualname__ = old.rpartition(".")[2]
    return function
