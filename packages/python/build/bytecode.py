"""Run by library.mjs, in a Pyodide that has only just started."""

import ast
import io
import json
import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

STANDARD_LIBRARY = next(path for path in sys.path if path.endswith(".zip"))
# The header of a .pyc file that is never compared with a source (PEP 552).
UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def standard_imports(source: str) -> set[str]:
    """The modules of the standard library that are imported together with this one."""
    body = ast.parse(source).body
    names = {alias.name for node in body if isinstance(node, ast.Import) for alias in node.names}
    names |= {node.module for node in body if isinstance(node, ast.ImportFrom) and node.module and not node.level}
    return {name for name in names if name.partition(".")[0] in sys.stdlib_module_names}


def archive(sources_json: str, digest: str) -> bytes:
    sources: list[tuple[str, str]] = json.loads(sources_json)
    for name in sorted(set[str]().union(*(standard_imports(source) for _, source in sources))):
        import_module(name)
    # Bytecode is larger than its source, so the modules that only a cell might import stay as they are.
    loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    output = io.BytesIO()
    with ZipFile(STANDARD_LIBRARY) as standard, ZipFile(output, "w") as result:
        files = {name: standard.read(name) for name in standard.namelist()}
        ours = {f"rowsplit/{path}": source.encode() for path, source in sources}
        for name, contents in (files | ours).items():
            path = f"{STANDARD_LIBRARY}/{name}"
            if name in ours or path in loaded:
                code = compile(contents, path, "exec", dont_inherit=True)
                name, contents = f"{name}c", UNCHECKED + marshal.dumps(code)
            result.writestr(ZipInfo(name), contents, ZIP_DEFLATED)
        result.comment = digest.encode()
    return output.getvalue()
