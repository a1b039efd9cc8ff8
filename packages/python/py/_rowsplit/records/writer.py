"""Writing TFRecord files."""

from typing import Any

from _rowsplit.bridge.calls import call, construct
from _rowsplit.failures.errors import refusal, unsupported
from _rowsplit.records.files import Closing, file_name
from _rowsplit.text.words import kind_of
from _rowsplit.values.specs import TensorSpec
from _rowsplit.values.tensors import Tensor


class TFRecordOptions:
    """How a file is compressed."""

    def __init__(
        self, compression_type: str | None = None, *, compression_level: int | None = None, **others: Any
    ) -> None:
        for name in (name for name, value in others.items() if value is not None):
            raise unsupported("option", f"the option `{name}` of `tf.io.TFRecordOptions`", "Leave it out.")
        self.compression_type = compression_type
        self.compression_level = compression_level

    @classmethod
    def get_compression_type_string(cls, options: Any) -> Any:
        """TensorFlow 1 numbered the types."""
        given = options.compression_type if isinstance(options, cls) else options
        return ("", "ZLIB", "GZIP")[given] if given in (0, 1, 2) else given or ""


class TFRecordWriter(Closing):
    """Writes records to a file, which can be read once the writer is flushed, closed or dropped."""

    def __init__(self, path: Any, options: TFRecordOptions | str | None = None) -> None:
        given = options if isinstance(options, TFRecordOptions) else TFRecordOptions(options)
        level = {} if given.compression_level is None else {"compressionLevel": given.compression_level}
        settings = {"compressionType": TFRecordOptions.get_compression_type_string(given), **level}
        self._take(construct("tf.io.TFRecordWriter", file_name(path), settings))

    def write(self, record: bytes | str) -> None:
        if not isinstance(record, (bytes, str)):
            fix = "Pass a message's `SerializeToString()`, or a string tensor's `numpy()`."
            problem = f"A record must be bytes, but this is {kind_of(record)}."
            raise refusal("TypeError", "wrong-argument-kind", problem, fix, path=["record"])
        call("invoke", self, "write", record)

    def close(self) -> None:
        call("records.close", self)


class DatasetWriter:
    """Backs `tf.data.experimental.TFRecordWriter`, which writes a whole dataset."""

    def __init__(self, filename: Any, compression_type: str | None = None) -> None:
        self._arguments = (filename.numpy() if isinstance(filename, Tensor) else filename, compression_type)

    def write(self, dataset: Any) -> None:
        spec = getattr(dataset, "element_spec", None)
        if not isinstance(spec, TensorSpec) or not spec.is_compatible_with(TensorSpec([], "string")):
            problem = f"Only a dataset of string scalars can be written, but this is `{dataset}`."
            raise refusal("TypeError", "wrong-argument-kind", problem, "Serialize each element in a `map` first.")
        with TFRecordWriter(*self._arguments) as writer:
            for record in dataset:
                writer.write(record._flat()[0])
