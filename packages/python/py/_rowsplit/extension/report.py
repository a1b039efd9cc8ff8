"""What `rowsplit.check_batch_encoder` returns."""

from types import SimpleNamespace
from typing import Any

from _rowsplit.bridge.calls import call, get
from _rowsplit.bridge.handles import Handle


def _spelled(law: str) -> str:
    return "".join(f"_{letter.lower()}" if letter.isupper() else letter for letter in law)


def _counterexample(found: dict[str, Any] | None) -> SimpleNamespace | None:
    if found is None:
        return None
    return SimpleNamespace(
        **{**found, "law": _spelled(found["law"]), "message": call("spellInPython", found["message"])}
    )


def _verdict(verdict: dict[str, Any]) -> SimpleNamespace:
    statement, found = call("spellInPython", verdict["statement"]), _counterexample(verdict["counterexample"])
    return SimpleNamespace(**{**verdict, "statement": statement, "counterexample": found})


class BatchEncoderReport(Handle):
    """Whether each law holds, and the smallest group of samples that breaks one."""

    @property
    def ok(self) -> bool:
        return get(self, "ok")

    @property
    def laws(self) -> dict[str, SimpleNamespace]:
        return {_spelled(name): _verdict(verdict) for name, verdict in get(self, "laws").items()}

    @property
    def counterexample(self) -> SimpleNamespace | None:
        return _counterexample(get(self, "counterexample"))

    def __repr__(self) -> str:
        found = self.counterexample
        unchecked = ", ".join(name for name, law in self.laws.items() if law.trials == 0)
        sound = f"no law fails; not checked: {unchecked}" if unchecked else "every law holds"
        return f"<BatchEncoderReport: {sound if found is None else found.message}>"
