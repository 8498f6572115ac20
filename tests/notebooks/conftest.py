import sys

import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from traitlets.config import Config


class Notebook:
    """IPython, as a desktop kernel runs it."""

    def __init__(self, shell):
        self.shell = shell

    def run(self, source):
        """All that the cell shows, in every media type. Its error, if any, is raised."""
        with capture_output() as captured:
            outcome = self.shell.run_cell(source, store_history=True)
        outcome.raise_error()
        return "\n".join([captured.stdout, *(text for output in captured.outputs for text in output.data.values())])

    def __getitem__(self, name):
        return self.shell.user_ns[name]


@pytest.fixture
def notebook(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])  # IPython puts its own there.
    shell = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}), ipython_dir=str(tmp_path))
    shell.run_line_magic("load_ext", "dagschool")
    yield Notebook(shell)
    if "dagschool" in shell.extension_manager.loaded:
        shell.run_line_magic("unload_ext", "dagschool")
    InteractiveShell.clear_instance()
