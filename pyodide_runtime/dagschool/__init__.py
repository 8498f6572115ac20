"""Run Airflow DAG files on a virtual clock, under CPython or Pyodide.

The functions in `__all__` are the API. In Jupyter,
`%load_ext dagschool` adds the `%%dag`, `%%sql` and `%%check` cells.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from dagschool.errors import Refusal

__all__ = ["Refusal", "check", "query", "races", "review", "rules", "run", "schedule", "timeline", "upgrade", "what_if"]

if TYPE_CHECKING:
    from dagschool.api import check, query, races, review, rules, run, schedule, timeline, upgrade, what_if
else:

    def __getattr__(name):
        """Load the API on first use: the page's worker and the command line import this package as they start."""
        if name in ("load_ipython_extension", "unload_ipython_extension"):
            return getattr(import_module("dagschool.notebook"), name)
        if name in __all__:
            return getattr(import_module("dagschool.api"), name)
        raise AttributeError(f"module 'dagschool' has no attribute {name!r}")

    def __dir__():
        return __all__
