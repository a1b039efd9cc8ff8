"""The HTML that draws a capture. It holds everything that it needs, and its policy lets it ask no host for more."""

import base64
import gzip
import html
import uuid
from functools import cache
from importlib import resources

_POLICY = (
    "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src data: blob:"
)


@cache
def _built(name: str) -> bytes:
    file = resources.files("rowsplit") / "dist" / name
    if not file.is_file():
        raise FileNotFoundError(f"This copy of Rowsplit has no {name}. In a checkout, run `pnpm build` first.")
    return file.read_bytes()


def _block(name: str, compressed: bytes) -> str:
    return f"<script type='text/plain' id='{name}'>{base64.b64encode(compressed).decode()}</script>"


def document(data: bytes, title: str, text: str) -> str:
    """A whole page. It shows `text` until the picture is drawn, and where no script runs."""
    parts = [_block("frame", _built("frame.js.gz")), _block("capture", data)]
    # Every JPEG starts with these bytes, and no other output needs the decoder.
    if b"\xff\xd8\xff" in gzip.decompress(data):
        parts.append(_block("jpeg", _built("jpeg.wasm.gz")))
    return (
        f"<!doctype html><html lang='en'><meta charset='utf-8'><title>{html.escape(title)}</title>"
        f"<meta http-equiv='Content-Security-Policy' content=\"{_POLICY}\">"
        "<meta name='viewport' content='width=device-width, initial-scale=1'>"
        f"<body><main><pre>{html.escape(text)}</pre></main>{''.join(parts)}"
        f"<script>{_built('loader.js').decode()}</script></body></html>"
    )


def output(data: bytes, title: str, text: str) -> str:
    """For a notebook. One that is not trusted drops the frame and the script, and so keeps the text."""
    key, page = f"rowsplit-{uuid.uuid4().hex}", html.escape(document(data, title, ""))
    return (
        f'<div class="{key}"><pre>{html.escape(text)}</pre>'
        f'<iframe title="{html.escape(title)}" sandbox="allow-scripts allow-downloads" allow="clipboard-write" '
        f'style="display:block;width:100%;height:480px;border:0" srcdoc="{page}"></iframe>'
        f"<script>{_built('host.js').decode().replace('OUTPUT_CLASS', key)}</script></div>"
    )
