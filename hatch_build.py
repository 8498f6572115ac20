"""Puts the built site in the wheel, so that `dagschool serve` works from anywhere."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # It serves the checkout's own site/, and `make site` itself makes such an install.
        if missing := [tool for tool in ("make", "node", "npm") if not shutil.which(tool)]:
            raise SystemExit(f"Building Dagschool's site needs {' and '.join(missing)}. Or install a built wheel.")
        # These point into the installer's passing environment, and `make` sets up one of its own.
        environment = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "VIRTUAL_ENV")}
        subprocess.run(["make", "site", f"PYTHON={sys.executable}"], cwd=self.root, env=environment, check=True)
        build_data["force_include"][str(Path(self.root, "site"))] = "dagschool_tools/site"
