"""Batch encoders. Core's own does the default, and calls the methods that a subclass overrides."""

from typing import Any

from _rowsplit.bridge.calls import call, quiet
from _rowsplit.bridge.kinds import arity_of
from _rowsplit.failures.errors import refusal
from _rowsplit.text.words import kind_of


def _by_default(method: str, *args: Any) -> Any:
    with quiet:
        return call("extension.byDefault", method, *args)


class ExtensionTypeBatchEncoder:
    """Says how an extension type's values are batched: as a nest of tensors that are stacked in their place.

    This class does that to each field. To do otherwise, override all five methods, set an instance as the type's
    `__batch_encoder__`, and try it with `rowsplit.check_batch_encoder`.
    """

    def batch(self, spec: Any, batch_size: int | None) -> Any:
        return _by_default("batch", spec, batch_size)

    def unbatch(self, spec: Any) -> Any:
        return _by_default("unbatch", spec)

    def encode(self, spec: Any, value: Any, minimum_rank: int = 0) -> Any:
        return _by_default("encode", spec, value, {"minimumRank": minimum_rank})

    def decode(self, spec: Any, encoded_value: Any) -> Any:
        return _by_default("decode", spec, encoded_value)

    def encoding_specs(self, spec: Any) -> Any:
        return _by_default("encodingSpecs", spec)


def overrides_of(encoder: Any, owner: str) -> dict[str, Any]:
    """The methods that differ from the default, as core calls them."""
    if not isinstance(encoder, ExtensionTypeBatchEncoder):
        problem = f"The `__batch_encoder__` of `{owner}` is {kind_of(encoder)}."
        fix = "Set it to an instance of a subclass of `tf.experimental.ExtensionTypeBatchEncoder`."
        raise refusal("TypeError", "not-a-batch-encoder", problem, fix)
    if (arity_of(encoder.encode)[1] or 3) < 3:
        problem = f"The `encode` of the batch encoder of `{owner}` takes too few parameters."
        fix = "Define it as `encode(self, spec, value, minimum_rank=0)`."
        raise refusal("TypeError", "function-arity", problem, fix)
    methods = {
        "batch": encoder.batch,
        "unbatch": encoder.unbatch,
        "encode": lambda spec, value, options: encoder.encode(spec, value, options["minimumRank"]),
        "decode": encoder.decode,
        "encoding_specs": encoder.encoding_specs,
    }
    return {
        name.replace("_specs", "Specs"): method
        for name, method in methods.items()
        if getattr(type(encoder), name) is not getattr(ExtensionTypeBatchEncoder, name)
    }
