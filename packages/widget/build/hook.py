"""Builds the JavaScript if it is missing, as it is in a fresh clone."""

import json
import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class FrameHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if Path(self.root, "src/rowsplit/dist/host.js").exists():
            return
        workspace, npx = Path(self.root).parents[1], shutil.which("npx")
        if npx is None or not (workspace / "package.json").exists():
            raise RuntimeError("Building Rowsplit needs its whole repository, and Node. A built wheel needs neither.")
        pnpm = [npx, "--yes", json.loads((workspace / "package.json").read_text("utf-8"))["packageManager"]]
        subprocess.run([*pnpm, "install", "--frozen-lockfile"], cwd=workspace, check=True)
        subprocess.run([*pnpm, "--filter", "@rowsplit/widget", "run", "build"], cwd=workspace, check=True)
