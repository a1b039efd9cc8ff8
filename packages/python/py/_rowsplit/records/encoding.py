"""A new message as its bytes.

Most messages are only put into another, which copies them, and the outermost is only serialized. So a message waits as
bytes until it is first read or changed, and an example that is built and written never reaches core as a message.
"""

from array import array
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from _rowsplit.bridge.calls import call
from _rowsplit.failures.errors import refusal
from _rowsplit.records.scalars import stored_items
from _rowsplit.text.words import kind_of

# Checks what was given for a field, and gives the field's bytes.
type Writer = Callable[[Any], bytes]

_INT64 = 2**63
# Core writes a longer list of varints faster.
_LONGEST = 256
_MOST_KEYS = 1000


def _varints(numbers: Iterable[int]) -> bytes:
    digits = bytearray()
    for number in numbers:
        if number < 0:
            number += 2 * _INT64
        while number > 127:
            digits.append(number & 127 | 128)
            number >>= 7
        digits.append(number)
    return bytes(digits)


# The tag and the length that start a field of under 128 bytes, by the field's number. Every field here has a length.
_HEADS = [[bytes((number << 3 | 2, size)) for size in range(128)] for number in range(4)]


def _field(number: int, data: bytes) -> bytes:
    size = len(data)
    return (_HEADS[number][size] if size < 128 else _varints((number << 3 | 2, size))) + data


def _through_core(list_name: str, items: list[Any]) -> bytes:
    return call("records.make", list_name, items).SerializeToString()


def _bytes_list(given: Any) -> bytes:
    return b"".join([_field(1, item) for item in stored_items("BytesList", given)])


def _float_list(given: Any) -> bytes:
    items = stored_items("FloatList", given)
    try:
        return _field(1, array("f", items).tobytes()) if items else b""
    except OverflowError:
        return _through_core("FloatList", items)


def _int64_list(given: Any) -> bytes:
    items = stored_items("Int64List", given)
    if not items:
        return b""
    try:
        if (small := bytes(items)).isascii():
            return _field(1, small)
    except ValueError:
        pass
    if len(items) > _LONGEST or min(items) < -_INT64 or max(items) >= _INT64:
        return _through_core("Int64List", items)
    return _field(1, _varints(items))


def list_writer(list_name: str) -> Writer:
    return {"BytesList": _bytes_list, "FloatList": _float_list, "Int64List": _int64_list}[list_name]


def _no_collection(name: str, kind: str, inner: Any, given: Any) -> BaseException:
    problem = f"`{name}` must be a {kind} of `{inner.__name__}`s, but it is {kind_of(given)}."
    return refusal("TypeError", "wrong-argument-kind", problem)


def listed_messages(name: str, inner: Any, given: Any) -> list[Any]:
    if not isinstance(given, Iterable):
        raise _no_collection(name, "list", inner, given)
    return [inner._from(item, name) for item in given]


def map_key(key: Any) -> str:
    if not isinstance(key, (str, bytes)):
        raise refusal("TypeError", "wrong-key", f"A key must be a string, but it is {kind_of(key)}.", "Use `str`.")
    return key.decode() if isinstance(key, bytes) else key


def _message(name: str, number: int, inner: Any) -> Writer:
    heads = _HEADS[number]

    def write(given: Any) -> bytes:
        if type(given) is inner and (data := given._serialized) is not None:
            return heads[size] + data if (size := len(data)) < 128 else _field(number, data)
        return _field(number, inner._from(given, name).SerializeToString())

    return write


def _messages(name: str, number: int, inner: Any) -> Writer:
    return lambda given: b"".join(
        [_field(number, item.SerializeToString()) for item in listed_messages(name, inner, given)]
    )


def _map(name: str, number: int, inner: Any) -> Writer:
    # Every record of a file has the same few keys.
    known: dict[str, tuple[bytes, Writer]] = {}

    def parts_of(key: str) -> tuple[bytes, Writer]:
        if len(known) > _MOST_KEYS:
            known.clear()
        known[key] = _field(1, key.encode()), _message(key, 2, inner)
        return known[key]

    def write(given: Any) -> bytes:
        if type(given) is not dict and not isinstance(given, Mapping):
            raise _no_collection(name, "dict", inner, given)
        entries: dict[bytes, bytes] = {}
        for key, item in given.items():
            label, write_value = (type(key) is str and known.get(key)) or parts_of(map_key(key))
            entries[label] = _field(number, label + write_value(item))
        return b"".join(entries.values())

    return write


# By what a field holds. Each takes the field's name and number, and the class of its messages.
FIELD_WRITERS: dict[str, Callable[[str, int, Any], Writer]] = {"message": _message, "messages": _messages, "map": _map}
