"""`tf.TensorArray`."""

from typing import Any, Self

from _rowsplit.api.ops import with_ops
from _rowsplit.bridge.calls import op
from _rowsplit.values.base import Value, dtype_field, field
from _rowsplit.values.shapes import shape_like


@with_ops("TensorArray")
class TensorArray(Value):
    """A list of tensors of one dtype that a loop can fill. Always go on with the array that a write returns."""

    __module__ = "tensorflow.python.ops.tensor_array_ops"
    dtype = dtype_field()
    dynamic_size = field("dynamicSize")
    element_shape = field("elementShape")

    def __init__(
        self,
        dtype: Any,
        size: Any = None,
        dynamic_size: bool | None = None,
        clear_after_read: bool | None = None,
        tensor_array_name: str | None = None,
        *,
        infer_shape: bool = True,
        element_shape: Any = None,
        colocate_with_first_write_call: bool = True,
        name: str | None = None,
    ) -> None:
        options = {"size": size, "dynamicSize": dynamic_size, "clearAfterRead": clear_after_read}
        shapes = {"inferShape": infer_shape, "elementShape": shape_like(element_shape)}
        self._take(op("TensorArray", dtype, options | shapes))

    def identity(self) -> Self:
        return self

    def mark_used(self) -> None:
        """TensorFlow warns of a write whose result is dropped, unless this is called."""

    def close(self, name: str | None = None) -> None:
        """Its memory is freed with it."""
