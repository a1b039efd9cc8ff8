"""Messages in protobuf's JSON form."""

import json
from typing import Any

from _rowsplit.bridge.calls import call
from _rowsplit.records.messages import Message
from _rowsplit.records.protobuf_errors import raised_as


class ParseError(Exception):
    """The JSON is not the message."""


def _for_python(message: Any, given: Any, proto_names: bool) -> dict[str, Any]:
    """JavaScript writes a whole float as an integer, and each field under its JSON name."""
    fields = {}
    for field, held in message.ListFields():
        value = given[field.json_name]
        if field.holds == "message":
            value = _for_python(held, value, proto_names)
        elif field.holds == "map":
            value = {key: _for_python(held[key], item, proto_names) for key, item in value.items()}
        elif field.holds == "messages":
            value = [_for_python(*pair, proto_names) for pair in zip(held, value, strict=True)]
        elif field.type_name == "float":
            value = [item if isinstance(item, str) else float(item) for item in value]
        fields[field.name if proto_names else field.json_name] = value
    return fields


def MessageToDict(message: Message, *, preserving_proto_field_name: bool = False) -> dict[str, Any]:
    return _for_python(message, json.loads(call("records.jsonOf", message)), preserving_proto_field_name)


def MessageToJson(
    message: Message, preserving_proto_field_name: bool = False, indent: int | None = 2, sort_keys: bool = False
) -> str:
    fields = MessageToDict(message, preserving_proto_field_name=preserving_proto_field_name)
    return json.dumps(fields, indent=indent, sort_keys=sort_keys)


def Parse[M: Message](text: str | bytes, message: M) -> M:
    source = text.decode() if isinstance(text, bytes) else text
    with raised_as(ParseError):
        message.MergeFrom(call("records.read", message.DESCRIPTOR.name, "fromJson", source))
    return message


def ParseDict[M: Message](js_dict: dict[str, Any], message: M) -> M:
    return Parse(json.dumps(js_dict), message)
