"""Runs shell lines as far as they can be run, and leaves in doubt the files that the rest may have written."""

import os
import re
import shlex
import sys
import tarfile
import zipfile
from contextlib import chdir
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
# From one of these on, it is not known which commands would run, or which lines are commands.
_CONTROL = re.compile(r"(^|[;&|])\s*((case|exit|for|function|if|test|until|while)\b|[(\[]|\w+\s*\(\))|<<")
_EXPANDED = ("$", "`", "{", "<not computed")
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


def _leaves_quote_open(line: str) -> bool:
    try:
        shlex.split(line, comments=True)
    except ValueError:
        return True
    return False


def _without_redirects(words: list[str]) -> tuple[list[str], list[str]]:
    """Also gives the files that the output goes to."""
    at = next((at for at, word in enumerate(words) if word and not word.strip("<>&")), len(words))
    pairs = zip(words[at:], words[at + 1 :], strict=False)
    targets = [path for sign, path in pairs if sign in (">", ">>", "&>") and not path.startswith("/dev/")]
    return words[: at - (at < len(words) and words[at - 1] in ("1", "2"))], targets


class _Shell:
    """What one command leaves for the next."""

    def __init__(self) -> None:
        self.status: Any = 0
        self.has_failed = False
        self._is_followed = True
        self._knows_folder = True

    def _doubt(self, paths: list[str], kind: files.Kind, origin: Origin) -> None:
        files.doubt(paths if self._knows_folder or not paths else [*paths, "*"], kind, origin)

    def _set_aside(self, words: list[str], origin: Origin, results: tuple[str, ...] | None = None) -> None:
        mark(origin.library)
        written = effects.written_by(words[0], words[1:]) if results is None else {"fetched": [*results]}
        if "fetched" in written:
            call("records.restoreOpened", " ".join(words))
        for kind, paths in written.items():
            self._doubt(paths, kind, origin)  # pyright: ignore[reportArgumentType]

    def _attempt(self, words: list[str], origin: Origin, is_plain: bool) -> bool | None:
        """Whether it succeeded, or None if it was set aside."""
        try:
            if is_plain and self._is_followed and self._knows_folder and commands.run(words[0], words[1:]):
                return True
            self._set_aside(words, origin)
        except commands.Missing as missing:
            self._set_aside(words, origin, missing.results)
        except NotComputedError:
            runtime.pending_stop = None
            self._set_aside(words, origin)
        except _FAILURES as error:
            print(f"{words[0]}: {message_of(error)}", file=sys.stderr)
            return False
        return None

    def run(self, line: str, written: str) -> None:
        self._is_followed = self._is_followed and not _CONTROL.search(line) and not _leaves_quote_open(line)
        # What a variable or a pipe would do is not worked out.
        is_plain = not any(sign in line for sign in (*_EXPANDED, "|"))
        skips = False
        for words, after in _commands(line):
            words, targets = _without_redirects(words)
            if words and not skips:
                origin = origin_here(f"!{os.path.basename(words[0])}")._replace(text=written)
                self._doubt(targets, "changed", origin)
                moves = words[0] in ("cd", "popd", "pushd")
                is_plain_move = moves and not any(sign in " ".join(words) for sign in _EXPANDED)
                outcome = self._attempt(words, origin, is_plain or is_plain_move)
                # A folder that is missing here may be one that an earlier command would have made.
                self._knows_folder = self._knows_folder and (not moves or outcome is True)
                self.status = made(origin) if outcome is None else self.status if outcome else 256
                skips = outcome is False
                self.has_failed = self.has_failed or (skips and after == ";")
            skips = skips and after == "&&"


def run(line: str, written: str) -> Any:
    """The status, which is not computed unless every command ran."""
    shell = _Shell()
    with chdir("."):
        shell.run(line, written)
    return shell.status


def run_script(script: str) -> None:
    shell, ends_on_failure = _Shell(), False
    with chdir("."):
        for line in map(str.strip, re.sub(r"\\\n|(?<=&&|.\|)[ \t]*\n", "", script).split("\n")):
            if re.match(r"set\s+(-\w*e|-o\s+errexit)", line):
                ends_on_failure, shell.has_failed = True, False
            if not line.startswith("#"):
                shell.run(line, line)
            if ends_on_failure and shell.has_failed:
                break
