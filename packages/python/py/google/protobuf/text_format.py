"""Messages in protobuf's text form."""

from _rowsplit.bridge.calls import call
from _rowsplit.records.messages import Message
from _rowsplit.records.protobuf_errors import raised_as


class ParseError(Exception):
    """The text is not the message."""


def MessageToString(message: Message, *, as_one_line: bool = False) -> str:
    text: str = call("records.textOf", message)
    return " ".join(line.strip() for line in text.splitlines()) if as_one_line else text


def _add[M: Message](text: str | bytes, message: M, merges: bool) -> M:
    with raised_as(ParseError):
        call("records.addText", message, text.decode() if isinstance(text, bytes) else text, merges)
    return message


def Merge[M: Message](text: str | bytes, message: M) -> M:
    return _add(text, message, merges=True)


def Parse[M: Message](text: str | bytes, message: M) -> M:
    return _add(text, message, merges=False)
