"""A value as the bytes that the frame draws, made as detailed as fits."""

import gzip
from typing import Any

from rowsplit.options import Options
from rowsplit.progress import Progress
from rowsplit.values.bounded import BoundedPacker
from rowsplit.values.packer import short_repr
from rowsplit.values.wire import record, serialize

# Saved outputs hold their own frame, so this guards only against a frame and a capture of different releases.
CAPTURE_VERSION = 1
_MOST_DATASETS = 8
# What is so many times too large is not worth compressing to see.
_BEST_RATIO = 16
# Each try leaves this share of the bytes for any one tensor.
_SHARES = [4, 1, 1 / 2, 1 / 4, 1 / 8, 1 / 16, 1 / 64, 1 / 256, 1 / 1024, 1 / 4096]


class Drawing:
    """Each dataset in the value is read once, however many times it is packed."""

    def __init__(self, value: Any, scope: dict[str, Any], options: Options) -> None:
        """`scope` has the caller's variables, which give names to the value and to its stages."""
        variables = {name: it for name, it in scope.items() if not name.startswith("_")}
        self.value = value
        self.name = next((name for name, it in variables.items() if it is value and value is not None), None)
        self.captures: dict[int, Any] = {}
        self.notes: list[str] = []
        self._options, self._variables = options, variables
        try:
            self.data = self._fitted()
        except Exception as error:
            self.notes = [f"It is shown as text, after a fault of Rowsplit's own: {type(error).__name__}: {error}"]
            self.data = gzip.compress(self._serialized(short_repr(value)), mtime=0)
        del self._variables
        for capture in self.captures.values():
            capture.release()

    def _serialized(self, packed: Any) -> bytes:
        return serialize(record(version=CAPTURE_VERSION, name=self.name, notes=self.notes, value=packed))

    def _fitted(self) -> bytes:
        most, data = self._options.max_bytes, b""
        for attempt, share in enumerate(_SHARES):
            packer = BoundedPacker(int(min(most * share, 2**30)) or 1, lambda it, at=attempt: self._pipeline(it, at))
            packed, self.notes = packer.pack(self.value), packer.notes
            data = self._serialized(packed)
            if len(data) <= most * _BEST_RATIO and len(compressed := gzip.compress(data, 6, mtime=0)) <= most:
                return compressed
        return gzip.compress(data, 6, mtime=0)

    def _pipeline(self, dataset: Any, attempt: int) -> Any:
        from rowsplit.pipeline.abridge import DETAILS
        from rowsplit.pipeline.capture import capture_of
        from rowsplit.pipeline.pack import pack_pipeline
        from rowsplit.pipeline.text import progress_text

        if id(dataset) not in self.captures:
            if len(self.captures) == _MOST_DATASETS:
                return None
            with Progress() as progress:
                capture = capture_of(
                    dataset, self._variables, self._options, lambda check: progress.say(progress_text(check))
                )
            self.captures[id(dataset)] = capture
        return pack_pipeline(self.captures[id(dataset)], DETAILS[attempt], self._variables)

    @property
    def text(self) -> str:
        pipelines = []
        if self.captures:
            from rowsplit.pipeline.text import pipeline_text

            pipelines = [pipeline_text(capture) for capture in self.captures.values()]
        own = [] if id(self.value) in self.captures else [short_repr(self.value)]
        return "\n".join([*own, *pipelines, *self.notes])
