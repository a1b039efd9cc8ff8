"""A cell's text as Python can parse it, and the way back from a place in that to a place in the text."""

import ast
import re
import warnings
from collections.abc import Callable
from itertools import accumulate, islice
from types import CodeType

from _rowsplit.runtime.source import without_prompts

Span = tuple[int, int]

_MAGIC = re.compile(r"(\s*)([\w(\[][^=#%!]*=\s*)?(%%\w+|%\w+|!)")
_QUESTION = re.compile(r"(\s*)(?:\?\??[\w.*]+|[\w.*]+\?\??)\s*(?:#.*)?$")
_TIMED = re.compile(r"%time(?:it)?(?:\s+-[nr]\s*\d+|\s+-\w)*\s+")
_WRITE_FILE = re.compile(r"\s*%%(?:writefile|file)\s+(?P<append>(?:-a|--append)\s+)?(?P<path>\S.*?)\s*$")
SHELL_HEADER = re.compile(r"\s*%%(?:script\s+(?:\S*/)?)?(?:bash|sh|shell)(?:\s|$)")
# IPython hands these to the shell.
_SHELL = re.compile(r"!!?|%(?=(?:cat|cp|ls|mkdir|mv|rm|rmdir)\b)|%(?:sx|system)\s|%(?=run\s)")
_INSTALL = re.compile(r"[!%]\s*(?:\S*python\S*\s+-m\s+)?(?:pip3?|conda)\s+(?:-\S+\s+)*(?:un)?install\b[^;&]*$")
_MAGICS = '__import__("_rowsplit.cells.magics").cells.magics'
_NAMES = "{**globals(), **locals()}"
_HARMLESS_HEADERS = {"%%time", "%%timeit", "%%capture"}


def _utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


class Source:
    """Lines keep their numbers, and change only at their start."""

    def __init__(self, text: str, name: str, folder_of: Callable[[str], str]) -> None:
        """`folder_of` gives the path of a `%cd` line, and nothing for any other."""
        self.name = name
        self._folder_of = folder_of
        self.notes: list[str] = []
        self._written = text.split("\n")
        self._starts = [0, *accumulate(_utf16_length(line) + 1 for line in self._written)]
        self._spans: dict[tuple[int, int], tuple[CodeType, Span | None]] = {}
        runnable, dropped = without_prompts(text)
        self.lines = runnable.split("\n")
        for index, written in enumerate(self._written):
            # `without_prompts` drops or refuses these, where a notebook can do better.
            if _MAGIC.match(written):
                self.lines[index] = written[dropped.get(index + 1, 0) :]

    def parse(self) -> ast.Module:
        # What follows a cell's header may be no Python, and its errors would hide the cause.
        first = next((index for index, line in enumerate(self._written) if line.strip()), 0)
        if header := _WRITE_FILE.match(self._written[first]):
            text = "\n".join(self._written[first + 1 :]).removesuffix("\n") + "\n"
            path, mode = header["path"].strip("'\""), "a" if header["append"] else "w"
            self.lines = [""] * len(self.lines)
            self.lines[first] = f"(lambda file: (file.write({text!r}), file.close())[1])(open({path!r}, {mode!r}))"
        elif SHELL_HEADER.match(self._written[first]):
            script = "\n".join(self._written[first + 1 :])
            self.lines = [""] * len(self.lines)
            self.lines[first] = f"{_MAGICS}.run_script({self._written[first].strip()!r}, {script!r}, globals())"
        elif self.lines[first].lstrip().startswith("%%"):
            self._pass_over_magic(first)
        # A magic is known by the error that it causes: elsewhere, a line may well start with `%` or `!=`.
        while True:
            try:
                with warnings.catch_warnings(action="ignore"):
                    return ast.parse("\n".join(self.lines), self.name)
            except SyntaxError as error:
                if not self._pass_over_magic((error.lineno or 0) - 1):
                    raise

    def _pass_over_magic(self, index: int) -> bool:
        line = self.lines[index] if 0 <= index < len(self.lines) else ""
        if question := _QUESTION.match(line):
            self.lines[index] = f"{question[1]}pass"
            self.notes.append(
                f"Skipped line {index + 1}: the question mark belongs to IPython. Point at a name to read about it."
            )
            return True
        found = _MAGIC.match(line)
        if found is None:
            return False
        indent, target, magic = found.groups()
        # `%timeit` does not give its statement's value, so there is none to assign.
        if (timed := _TIMED.match(line, found.start(3))) and (not target or magic == "%time"):
            self.lines[index] = line[: timed.start()] + (" " * len(timed[0]) if target else "") + line[timed.end() :]
            return True
        if magic.startswith("%%") and magic not in _HARMLESS_HEADERS:
            problem = f"Rowsplit runs only Python, and has no `{magic}` cells."
            raise SyntaxError(problem, (self.name, index + 1, 1, line, index + 1, len(line) + 1))
        whole = line[found.start(3) :]
        for below in range(index + 1, len(self.lines)):
            if not whole.endswith("\\"):
                break
            whole, self.lines[below] = whole[:-1] + self._written[below], ""
        self.lines[index] = indent + self._statement(whole.strip(), magic, target or "", index + 1)
        return True

    def _statement(self, line: str, magic: str, target: str, number: int) -> str:
        if _INSTALL.match(line):
            self.notes.append(f"Skipped line {number}: nothing can be installed here. A missing library is set aside.")
        elif shell := _SHELL.match(line):
            return f"{target}{_MAGICS}.run_line({line[shell.end() :].strip()!r}, {_NAMES}, {bool(target)})"
        elif folder := self._folder_of(line):
            return f"{_MAGICS}.change_folder({folder!r}, {_NAMES})"
        elif magic in ("%env", "%set_env") and not target:
            return f"{_MAGICS}.set_variable({line.removeprefix(magic).strip()!r}, {_NAMES})"
        elif magic == "%pwd":
            return f'{target}__import__("os").getcwd()'
        elif magic not in _HARMLESS_HEADERS:
            self.notes.append(f"Skipped line {number}: {magic} belongs to IPython.")
        return "pass"

    def offset(self, line: int, character: int) -> int:
        """The offset in the cell, in UTF-16 units. Lines count from 1, and characters from 0."""
        index = max(0, min(line, len(self._written), len(self.lines)) - 1)
        written = self._written[index]
        column = max(0, character + len(written) - len(self.lines[index]))
        return self._starts[index] + _utf16_length(written[:column])

    def _byte_offset(self, line: int, byte: int) -> int:
        text = self.lines[max(0, min(line, len(self.lines)) - 1)]
        return self.offset(line, byte if text.isascii() else len(text.encode()[:byte].decode(errors="ignore")))

    def span(self, node: ast.expr | ast.keyword | ast.stmt) -> Span:
        start = self._byte_offset(node.lineno, node.col_offset)
        return start, self._byte_offset(node.end_lineno or node.lineno, node.end_col_offset or 0)

    def span_at(self, code: CodeType, instruction: int) -> Span | None:
        """The text that one instruction came from."""
        # Hashing code reads all of it. Holding it keeps its id from being used again.
        key = id(code), instruction
        if key not in self._spans:
            line, end_line, start, end = next(islice(code.co_positions(), max(instruction, 0) // 2, None))
            if line and end_line and start is not None and end is not None:
                self._spans[key] = code, (self._byte_offset(line, start), self._byte_offset(end_line, end))
            else:
                self._spans[key] = code, None
        return self._spans[key][1]

    def end_of_arguments(self, call: ast.Call) -> int | None:
        """After the last argument and the brackets around it, and before a trailing comma or a comment."""
        ends = [self.span(each)[1] for each in [*call.args, *call.keywords]]
        if not ends:
            return None
        units = "\n".join(self._written).encode("utf-16-le", "surrogatepass")
        rest = units[2 * max(ends) : 2 * (self.span(call)[1] - 1)].decode("utf-16-le", "surrogatepass")
        closing = re.match(r"(?:(?:\s|#[^\n]*\n)*\))*", rest)
        return max(ends) + _utf16_length(closing[0] if closing else "")

    def text(self, node: ast.expr) -> str:
        lines = [line.encode() for line in self.lines[node.lineno - 1 : node.end_lineno]]
        lines[-1] = lines[-1][: node.end_col_offset]
        lines[0] = lines[0][node.col_offset :]
        return b"\n".join(lines).decode()
