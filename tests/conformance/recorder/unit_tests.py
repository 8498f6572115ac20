"""Runs a file of tests under real pytest, beside the DAG file that it imports."""

import io
import os
import sys
import tempfile
from contextlib import redirect_stdout
from pathlib import Path


class Outcomes(list):
    def pytest_runtest_logreport(self, report):
        if report.when == "call" or report.failed:
            self.append(report.passed)

    def pytest_collectreport(self, report):
        if report.failed:
            self.append(False)


def answer(tests, module, source, pytest_folder):
    """Whether each test passed. pytest is borrowed from the project's own environment."""
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    path, outcomes = list(sys.path), Outcomes()
    sys.path.append(pytest_folder)
    try:
        import pytest

        with tempfile.TemporaryDirectory() as folder, redirect_stdout(io.StringIO()):
            Path(folder, f"{module}.py").write_text(source)
            Path(folder, "test_dag.py").write_text(tests)
            pytest.main([folder, "--rootdir", folder, "--tb=no", "--capture=no"], plugins=[outcomes])
    finally:
        sys.path[:] = path
        for name in (module, "test_dag"):
            sys.modules.pop(name, None)
    return outcomes
