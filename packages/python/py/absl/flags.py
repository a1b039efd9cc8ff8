"""Flags keep their defaults, unless the program assigns them or parses a list of its own."""

from collections.abc import Callable
from typing import Any

from _rowsplit.bridge.handles import resolve


class Error(Exception):
    pass


class IllegalFlagValueError(Error):
    pass


class UnrecognizedFlagError(Error):
    pass


class Flag:
    def __init__(self, name: str, default: Any, parse: Callable[[Any], Any]) -> None:
        self.name, self.parse = name, parse
        self.value = self.default = None if default is None else parse(default)
        self.is_required = False


# Edits undo it, as they do any module's setting.
defined: dict[str, Flag] = {}


class FlagValues:
    def __getattr__(self, name: str) -> Any:
        if name not in defined:
            raise AttributeError(f"No flag `{name}` is defined.")
        if defined[name].value is None and defined[name].is_required:
            problem = f"The flag `--{name}` is required, and there is no command line here."
            raise IllegalFlagValueError(f"{problem} Give it a default, or assign `FLAGS.{name}`.")
        return defined[name].value

    def __setattr__(self, name: str, value: Any) -> None:
        _change(name, value=value)

    def __getitem__(self, name: str) -> Flag:
        return defined[name]

    def __contains__(self, name: str) -> bool:
        return name in defined

    def __call__(self, argv: list[str], known_only: bool = False) -> list[str]:
        rest, words = list(argv[:1]), iter(argv[1:])
        for word in words:
            name, equals, text = word.lstrip("-").partition("=")
            switch = defined.get(name) or defined.get(name.removeprefix("no"))
            if not word.startswith("-") or (known_only and switch is None):
                rest.append(word)
            elif switch and switch.parse is _boolean and not equals:
                _change(switch.name, value=switch.name == name)
            else:
                _change(name, value=_named(name).parse(text if equals else next(words)))
        return rest

    def set_default(self, name: str, value: Any) -> None:
        flag = _named(name)
        default = None if value is None else flag.parse(value)
        _change(name, default=default, value=default if flag.value is flag.default else flag.value)

    def flag_values_dict(self) -> dict[str, Any]:
        return {name: flag.value for name, flag in defined.items()}

    def is_parsed(self) -> bool:
        return True

    def mark_as_parsed(self) -> None:
        """They always are."""


FLAGS = FlagValues()


class FlagHolder:
    def __init__(self, name: str) -> None:
        self.name = name

    value = property(lambda self: getattr(FLAGS, self.name))
    default = property(lambda self: defined[self.name].default)


def _named(name: str) -> Flag:
    if name not in defined:
        raise UnrecognizedFlagError(f"No flag `{name}` is defined.")
    return defined[name]


def _change(name: str, **fields: Any) -> None:
    """Makes a new flag, so that undoing `defined` undoes the change."""
    changed = object.__new__(Flag)
    vars(changed).update(vars(_named(name)), **fields)
    defined[name] = changed


def _define(name: str, default: Any, parse: Callable[[Any], Any], required: bool = False) -> FlagHolder:
    defined[name] = Flag(name, default, parse)
    defined[name].is_required = required
    return FlagHolder(name)


def _definer(parse: Callable[[Any], Any]) -> Callable[..., FlagHolder]:
    return lambda name, default, *_, required=False, **__: _define(name, default, parse, required)


def _boolean(value: Any) -> bool:
    return value.lower() in ("true", "t", "1") if isinstance(value, str) else bool(value)


def _split(separator: str | None) -> Callable[[Any], list[Any]]:
    return lambda it: [each.strip() for each in it.split(separator) if it] if isinstance(it, str) else list(it)


def _several(parse: Callable[[Any], Any]) -> Callable[[Any], list[Any]]:
    return lambda it: [parse(each) for each in (it if isinstance(it, list | tuple) else [it])]


DEFINE_string = DEFINE_enum = _definer(str)
DEFINE_integer, DEFINE_float = _definer(int), _definer(float)
DEFINE_bool = DEFINE_boolean = _definer(_boolean)
DEFINE_list, DEFINE_spaceseplist = _definer(_split(",")), _definer(_split(None))
DEFINE_multi_string = DEFINE_multi_enum = _definer(_several(str))
DEFINE_multi_integer, DEFINE_multi_float = _definer(_several(int)), _definer(_several(float))


def DEFINE_enum_class(name: str, default: Any, enum_class: Any, *_: Any, **options: Any) -> FlagHolder:
    members = {member.name.lower(): member for member in enum_class}
    return _definer(lambda it: members[it.lower()] if type(it) is str else it)(name, default, **options)


def mark_flag_as_required(flag_name: str | FlagHolder) -> None:
    _change(flag_name if isinstance(flag_name, str) else flag_name.name, is_required=True)


def mark_flags_as_required(flag_names: list[str | FlagHolder]) -> None:
    for name in flag_names:
        mark_flag_as_required(name)


def __getattr__(name: str) -> Any:
    return resolve("_rowsplit.aside.imports:lacking_member")(__name__, name)
