"""Gives a class TensorFlow's text."""

from _rowsplit.bridge.handles import resolve


class Printed:
    def __repr__(self) -> str:
        return resolve("_rowsplit.text.describe:repr_of")(self)

    def __str__(self) -> str:
        return resolve("_rowsplit.text.describe:str_of")(self)

    def __format__(self, spec: str) -> str:
        return resolve("_rowsplit.text.describe:format_of")(self, spec)
