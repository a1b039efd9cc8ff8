"""What scripts call around their pipelines: text helpers, and settings for a machine with one CPU."""

from contextlib import AbstractContextManager, nullcontext
from typing import Any, NamedTuple

from _rowsplit.failures.errors import refusal


class PhysicalDevice(NamedTuple):
    name: str
    device_type: str


def list_physical_devices(device_type: str | None = None) -> list[PhysicalDevice]:
    return [PhysicalDevice("/physical_device:CPU:0", "CPU")] if device_type in (None, "CPU") else []


def set_verbosity(level: int, alsologtostdout: bool = False) -> None:
    """Tracing logs nothing here."""


def control_dependencies(control_inputs: Any) -> AbstractContextManager[None]:
    """Ops always run in the order in which they are written."""
    return nullcontext()


def no_op(name: str | None = None) -> None:
    """Nothing to wait for."""


def group(*inputs: Any, name: str | None = None) -> None:
    """Its inputs have already run."""


def tuple(tensors: Any, control_inputs: Any = None, name: str | None = None) -> Any:
    """Its inputs have already run."""
    return tensors


def as_bytes(bytes_or_text: Any, encoding: str = "utf-8") -> bytes:
    if isinstance(bytes_or_text, str):
        return bytes_or_text.encode(encoding)
    if isinstance(bytes_or_text, (bytes, bytearray)):
        return bytes(bytes_or_text)
    problem = f"`bytes_or_text` is of type `{type(bytes_or_text).__name__}`."
    raise refusal("TypeError", "wrong-argument-kind", problem, "Pass `bytes`, a `str`, or a string tensor's `numpy()`.")


def as_text(bytes_or_text: Any, encoding: str = "utf-8") -> str:
    return bytes_or_text if isinstance(bytes_or_text, str) else as_bytes(bytes_or_text).decode(encoding)


as_str = as_text
