"""Arrays, and dense, ragged, sparse and variant tensors."""

import itertools
from typing import Any

import numpy as np

_INTEGERS = [f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)]
_NUMBERS = ["float32", *_INTEGERS, "bool", "float64", "float16", "bfloat16", "complex64", "complex128"]
DTYPES = ["string", *_NUMBERS]
_MOST_RAGGED_AXES = 6


def dtype_of(array: Any) -> str | None:
    """None for what no tensor holds, such as dates or objects."""
    if array.dtype.name in _NUMBERS:
        return array.dtype.name
    are_strings = array.dtype.kind in "SUT" or (
        array.dtype.kind == "O" and all(isinstance(item, (str, bytes)) for item in array.flat)
    )
    return "string" if are_strings else None


def is_plain_array(value: Any) -> bool:
    """Whether a tensor can hold this array or scalar of numpy's. The numbers under a mask are not the array's."""
    is_array = isinstance(value, (np.ndarray, np.generic)) and not isinstance(value, np.ma.MaskedArray)
    return is_array and dtype_of(np.asarray(value)) is not None


def array_of(tensor: Any) -> Any:
    """A scalar string gives bytes, whose last zeros an array of fixed width would drop."""
    contents = tensor.numpy()
    return np.array(contents, object) if isinstance(contents, bytes) else np.asarray(contents)


def size_of(array: Any) -> int:
    """In bytes."""
    return 4 * array.size + sum(map(len, array.flat)) if array.dtype.kind == "O" else array.nbytes


def pack_array(array: Any) -> Any:
    dtype = dtype_of(array)
    if dtype != "string":
        return "tensor", dtype, list(array.shape), array.astype(array.dtype.newbyteorder("<"), copy=False).tobytes()
    items = [it if isinstance(it, bytes) else it.encode(errors="replace") for it in array.ravel().tolist()]
    offsets = np.cumsum([0, *map(len, items)]).astype("<i4")
    return "tensor", dtype, list(array.shape), [offsets.tobytes(), b"".join(items)]


def pack_ragged(tensor: Any) -> Any:
    partitions, level = [], tensor
    while hasattr(level, "row_splits"):
        length = level.uniform_row_length
        partitions.append([array_of(level.row_splits).astype("<i4").tobytes(), None if length is None else int(length)])
        level = level.values
    return "ragged", pack_array(array_of(level)), tensor.row_splits.dtype.name, partitions


def pack_sparse(tensor: Any) -> Any:
    return "sparse", *(pack_array(array_of(it)) for it in (tensor.indices, tensor.values, tensor.dense_shape))


def pack_variant(tf: Any, tensor: Any) -> Any:
    """None unless its boxes hold ragged rows. A variant does not say what it holds, but refuses a wrong reading."""

    def opened(box: Any, rank: int, dtype: str, splits: str) -> Any:
        try:
            parts = tf.raw_ops.RaggedTensorFromVariant(
                encoded_ragged=box, input_ragged_rank=rank, output_ragged_rank=rank, Tvalues=dtype, Tsplits=splits
            )
        except tf.errors.OpError:
            return None
        return tf.RaggedTensor.from_nested_row_splits(parts[1], parts[0], validate=False)

    boxes = tf.unstack(tf.reshape(tensor, [-1]))
    forms = itertools.product(range(_MOST_RAGGED_AXES), DTYPES, ("int64", "int32"))
    form = next((it for it in forms if opened(boxes[0], *it) is not None), None) if boxes else None
    rows = [opened(box, *form) for box in boxes] if form else [None]
    if any(row is None for row in rows):
        return None
    packed = [pack_ragged(row) if isinstance(row, tf.RaggedTensor) else pack_array(array_of(row)) for row in rows]
    return "tensor", "variant", tensor.shape.as_list(), packed
