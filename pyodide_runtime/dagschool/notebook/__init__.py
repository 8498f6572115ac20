"""The IPython extension that `%load_ext dagschool` loads. JupyterLite loads it as the kernel starts."""

import sys
from typing import Any

from dagschool.notebook.cells import OrdinaryCells
from dagschool.notebook.magics import Magics
from dagschool.notebook.progress import report_pass

_IN_BROWSER = sys.platform == "emscripten"
_loaded: dict[Any, OrdinaryCells] = {}


def load_ipython_extension(shell: Any) -> None:
    magics = Magics(shell.user_ns)
    for magic in (magics.dag, magics.sql, magics.check):
        shell.register_magic_function(magic, "cell")
    _loaded[shell] = OrdinaryCells(shell)
    if _IN_BROWSER:
        shell.events.register("post_run_cell", report_pass)


def unload_ipython_extension(shell: Any) -> None:
    _loaded.pop(shell).close()
    if _IN_BROWSER:
        shell.events.unregister("post_run_cell", report_pass)
