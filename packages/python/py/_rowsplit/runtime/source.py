"""From what a user typed or pasted to code that can run. Lines and columns stay where they were."""

import ast
import builtins
import re

from _rowsplit.aside import asking, modules
from _rowsplit.aside.rewrite import rewrite
from _rowsplit.autograph import runtime
from _rowsplit.autograph.expressions import RUNTIME
from _rowsplit.autograph.functions import convert_functions

_PROMPT = re.compile(r"[ \t]*(>>>|\.\.\.)( |$)")


# A notebook's commands that set up its machine, which needs no setting up here.
_SETUP = re.compile(r"^[!%](pip3?|matplotlib|load_ext|tensorflow_version|%time|%capture)\b.*", re.MULTILINE)
_COMMAND = re.compile(r"^([ \t]*)(![a-z]+|%%?[a-z]+(?=\s+[-\w]|$)).*", re.MULTILINE)
_REFUSAL = r"\1__import__('_rowsplit.api.missing').api.missing.refuse_command('\2')"


def without_prompts(source: str) -> tuple[str, dict[int, int]]:
    """Drops what pasting brings along: `>>>` and `...` with the output after them, a common indent, and `!pip` lines.

    Also gives, by line number from 1, how many characters were dropped from the start of that line.
    """
    is_suspect = ">>>" in source or source.lstrip("\r\n")[:1] in (" ", "\t") or re.search(r"(?m)^\s*[!%]", source)
    if not is_suspect or _is_python(source):
        return source, {}
    lines, dropped = _COMMAND.sub(_REFUSAL, _SETUP.sub("", source)).split("\n"), {}
    if not any(line.lstrip().startswith(">>>") for line in lines):
        return _dedented(lines)
    state = "code"
    for at, line in enumerate(lines):
        prompt = _PROMPT.match(line.rstrip("\r"))
        if prompt and (prompt[1] == ">>>" or state == "input"):
            lines[at], dropped[at + 1], state = line[prompt.end() :], prompt.end(), "input"
        elif state != "code":
            lines[at], state = "", "output"
    return "\n".join(lines), dropped


def _dedented(lines: list[str]) -> tuple[str, dict[int, int]]:
    code = [line for line in lines if line.strip() and not line.lstrip().startswith("#")]
    width = min((len(line) - len(line.lstrip()) for line in code), default=0)
    dropped = {at + 1: min(width, len(line) - len(line.lstrip())) for at, line in enumerate(lines)}
    return "\n".join(line[dropped[at + 1] :] for at, line in enumerate(lines)), dropped


def _is_python(source: str) -> bool:
    """Prompts inside a docstring are no pasted session."""
    try:
        ast.parse(source)
    except SyntaxError:
        return False
    return True


def transform(tree: ast.Module) -> ast.Module:
    """Lets `if`, `and`, `or` and `not` work on symbolic tensors, and sets aside what is not data code."""
    builtins.__dict__[RUNTIME] = runtime
    return rewrite(convert_functions(tree))


modules.install()
asking.install()
