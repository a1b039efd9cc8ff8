"""Where the user's code is when it meets something that was set aside."""

import ast
import linecache
import sys
import warnings
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from types import CodeType, FrameType
from typing import NamedTuple

from _rowsplit.aside.modules import user_files

type Position = tuple[int, int, int, int]

_LONGEST_QUOTE = 80


class Origin(NamedTuple):
    """Why a value is not known."""

    library: str
    file: str
    line: int
    text: str
    # Whether the value was known until the library was given it.
    was_changed: bool = False


def is_users(code: CodeType) -> bool:
    return code.co_filename.startswith(("<cell ", "<run ", "<string ")) or code.co_filename in user_files


def user_frames() -> Iterator[FrameType]:
    """Innermost first."""
    frame = sys._getframe(1)
    while frame is not None:
        if is_users(frame.f_code):
            yield frame
        frame = frame.f_back


def origin_here(library: str) -> Origin:
    frame = next(user_frames(), None)
    file, line = (frame.f_code.co_filename, frame.f_lineno) if frame else ("", 0)
    text = linecache.getline(file, line).strip()
    return Origin(library, file, line, text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…")


def instruction_of(frame: FrameType) -> tuple[int, int]:
    """The operation that a frame is at, and its argument."""
    code = frame.f_code.co_code
    return code[frame.f_lasti], code[frame.f_lasti + 1]


@lru_cache(4096)
def position_at(code: CodeType, instruction: int) -> Position:
    """The first line and column, and the last."""
    line, end_line, column, end_column = next(islice(code.co_positions(), max(instruction, 0) // 2, None))
    return line or 0, column or 0, end_line or 0, end_column or 0


@lru_cache(32)
def _parsed(text: str) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(text)


def syntax_of(code: CodeType) -> ast.Module | None:
    """None once the source has been dropped."""
    lines = linecache.getlines(code.co_filename)
    return _parsed("".join(lines)) if lines else None


def _holds(node: ast.AST, position: Position) -> bool:
    if not isinstance(node, ast.stmt | ast.expr):
        return any(_holds(child, position) for child in ast.iter_child_nodes(node))
    first = min([node, *getattr(node, "decorator_list", ())], key=lambda each: each.lineno)
    return (first.lineno, first.col_offset) <= position[:2] and position[2:] <= (node.end_lineno, node.end_col_offset)


@lru_cache(1024)
def _nodes_at(tree: ast.Module, position: Position) -> list[ast.AST]:
    nodes: list[ast.AST] = [tree]
    while inner := next((each for each in ast.iter_child_nodes(nodes[-1]) if _holds(each, position)), None):
        nodes.append(inner)
    return nodes


def nodes_at(code: CodeType, instruction: int) -> list[ast.AST]:
    """The nodes around an instruction, outermost first."""
    tree = syntax_of(code)
    return _nodes_at(tree, position_at(code, instruction)) if tree else []


def statement_at(frame: FrameType) -> ast.stmt | None:
    nodes = nodes_at(frame.f_code, frame.f_lasti)
    return next((node for node in reversed(nodes) if isinstance(node, ast.stmt)), None)


def value_named(name: str | None, frame: FrameType) -> object:
    return frame.f_locals.get(name or "", frame.f_globals.get(name or ""))
