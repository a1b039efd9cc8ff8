"""What an expression names, and what it changes."""

import ast
import re

# The name under which rewritten code finds `runtime`.
RUNTIME = "__set_aside__"

Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp

HARMLESS = frozenset("abs enumerate float int len max min range round str zip".split())
_EFFECTS = re.compile(r"copyto|gfile|print|random|save|write")
MUTATORS = frozenset(
    """__setitem__ adapt add append appendleft assign assign_add assign_sub clear discard extend fill insert pop popitem
    popleft put remove resize reverse scatter_nd_add scatter_nd_sub scatter_nd_update setdefault sort update""".split()
)


def root_of(node: ast.AST) -> str | None:
    """The first name of a path such as `tf.io.read_file`."""
    while isinstance(node, ast.Attribute):
        node = node.value
    return node.id if isinstance(node, ast.Name) else None


def last_name(node: ast.AST) -> str | None:
    return getattr(node, "attr", None) or getattr(node, "id", None)


def base_name(node: ast.AST) -> str | None:
    """The name that `a.b[0].c()` starts from."""
    while isinstance(node, ast.Attribute | ast.Subscript | ast.Call | ast.Starred):
        node = node.func if isinstance(node, ast.Call) else node.value
    return root_of(node)


def changed_by(node: ast.AST) -> list[ast.expr]:
    """The objects that one node changes in place."""
    if isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load):
        return [node.value]
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr in MUTATORS:
        return [node.func.value]
    return []


def _only_computes(call: ast.Call, own: set[str]) -> bool:
    path = {last_name(each) for each in ast.walk(call.func)}
    is_pure = base_name(call.func) in {"np", "tf", *own, *HARMLESS}
    return is_pure and not any(name and (name in MUTATORS or _EFFECTS.search(name)) for name in path)


def changes_nothing(node: Comprehension) -> bool:
    own = {each.id for it in node.generators for each in ast.walk(it.target) if isinstance(each, ast.Name)}
    once = set(ast.walk(node.generators[0].iter))
    repeated = (each for each in ast.walk(node) if each not in once)
    return all(
        _only_computes(each, own) if isinstance(each, ast.Call) else not isinstance(each, ast.NamedExpr | ast.Await)
        for each in repeated
    )


def names_chosen(node: ast.IfExp) -> list[str] | None:
    """The names that either arm may give a part of. None unless both arms change nothing."""
    inner = [*ast.walk(node.body), *ast.walk(node.orelse)]
    calls = [each for each in inner if isinstance(each, ast.Call)]
    has_effect = ast.NamedExpr | ast.Await | ast.Yield | ast.YieldFrom | ast.Lambda | Comprehension
    is_plain = lambda call: last_name(call.func) in ("decode", "format", "numpy") or _only_computes(call, set())  # noqa: E731
    if any(isinstance(each, has_effect) for each in inner) or not all(map(is_plain, calls)):
        return None
    return sorted({each.id for each in inner if isinstance(each, ast.Name)} - {"np", "tf", *HARMLESS})


def names_in_arithmetic(nodes: list[ast.expr]) -> list[ast.Name] | None:
    """None unless they are made only of names, constants and operators."""
    inner = [each for node in nodes for each in ast.walk(node) if isinstance(each, ast.expr)]
    is_simple = all(isinstance(each, ast.Name | ast.Constant | ast.BinOp | ast.UnaryOp) for each in inner)
    return [each for each in inner if isinstance(each, ast.Name)] if is_simple else None
