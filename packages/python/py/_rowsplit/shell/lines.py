"""Runs one shell line as far as it can be run, and leaves in doubt the files that the rest may have written."""

import os
import shlex
import sys
import tarfile
import zipfile
from typing import Any

from _rowsplit.aside import files, runtime
from _rowsplit.aside.journal import mark
from _rowsplit.aside.places import Origin, origin_here
from _rowsplit.aside.stop import NotComputedError
from _rowsplit.aside.value import made
from _rowsplit.bridge.calls import call
from _rowsplit.failures.errors import OpError, message_of
from _rowsplit.shell import commands, effects

_SEPARATORS = {"&&", ";", "||", "|", "&", "(", ")", "\n"}
_PREFIXES = {"!", "do", "else", "if", "nohup", "sudo", "then", "time", "xargs"}
_FAILURES = (OSError, OpError, EOFError, ValueError, tarfile.TarError, zipfile.BadZipFile)


def _commands(line: str) -> list[tuple[list[str], str]]:
    """The words of each, and what follows it."""
    reader = shlex.shlex(line, posix=True, punctuation_chars=True)
    reader.whitespace_split = True
    try:
        words = list(reader)
    except ValueError:
        words = line.split()
    found: list[tuple[list[str], str]] = []
    own: list[str] = []
    for word in [*words, ";"]:
        if word not in _SEPARATORS:
            own += [os.path.expanduser(word)] if own or word not in _PREFIXES else []
        elif own:
            found, own = [*found, (own, word)], []
    return found


def _without_redirects(words: list[str]) -> tuple[list[str], list[str]]:
    """Also gives the files that the output goes to."""
    at = next((at for at, word in enumerate(words) if word and not word.strip("<>&")), len(words))
    pairs = zip(words[at:], words[at + 1 :], strict=False)
    targets = [path for sign, path in pairs if sign in (">", ">>", "&>") and not path.startswith("/dev/")]
    return words[: at - (at < len(words) and words[at - 1] in ("1", "2"))], targets


def _set_aside(words: list[str], origin: Origin, results: tuple[str, ...] | None = None) -> None:
    mark(origin.library)
    written = effects.written_by(words[0], words[1:]) if results is None else {"fetched": [*results]}
    if "fetched" in written:
        call("records.restoreOpened", " ".join(words))
    for kind, paths in written.items():
        files.doubt(paths, kind, origin)  # pyright: ignore[reportArgumentType]


def _attempt(words: list[str], origin: Origin, is_plain: bool) -> bool | None:
    """Whether it succeeded, or None if it was set aside."""
    try:
        if is_plain and commands.run(words[0], words[1:]):
            return True
        _set_aside(words, origin)
    except commands.Missing as missing:
        _set_aside(words, origin, missing.results)
    except NotComputedError:
        runtime.pending_stop = None
        _set_aside(words, origin)
    except _FAILURES as error:
        print(f"{words[0]}: {message_of(error)}", file=sys.stderr)
        return False
    return None


def run(line: str, written: str) -> Any:
    """The status, which is not computed unless every command ran."""
    found, folder, status = _commands(line), os.getcwd(), 0
    # What a variable, a pipe or a loop of the shell's own would do is not worked out.
    is_plain = not any(sign in line for sign in ("$", "`", "{", "|", "<not computed")) and "do" not in line.split()
    skips = False
    for words, after in found:
        words, targets = _without_redirects(words)
        if words and not skips:
            origin = origin_here(f"!{os.path.basename(words[0])}")._replace(text=written)
            files.doubt(targets, "changed", origin)
            outcome = _attempt(words, origin, is_plain)
            status = made(origin) if outcome is None else status if outcome else 256
            skips = outcome is False
        skips = skips and after == "&&"
    os.chdir(folder)
    return status
