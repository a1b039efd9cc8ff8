import os
from pathlib import Path

import pytest

os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "2")


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def keep(tmp_path):
    """Saves a picture, and with `link` its link, for the browser tests to open."""
    folder = Path(os.environ.get("ROWSPLIT_OUTPUTS", tmp_path))

    def save(name, shown, link=False):
        shown.save(folder / f"{name}.html")
        if link:
            (folder / f"{name}.link").write_text(shown.link(""))

    return save
