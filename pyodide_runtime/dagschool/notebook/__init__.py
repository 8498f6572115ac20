"""The IPython extension that `%load_ext dagschool` loads. JupyterLite loads it as the kernel starts."""

from typing import Any

from dagschool.notebook.cells import OrdinaryCells
from dagschool.notebook.magics import Magics

_loaded: dict[Any, OrdinaryCells] = {}


def load_ipython_extension(shell: Any) -> None:
    magics = Magics(shell.user_ns)
    for magic in (magics.dag, magics.sql, magics.check):
        shell.register_magic_function(magic, "cell")
    _loaded[shell] = OrdinaryCells(shell)


def unload_ipython_extension(shell: Any) -> None:
    _loaded.pop(shell).close()
