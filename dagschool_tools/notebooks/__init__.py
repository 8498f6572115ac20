"""Builds JupyterLite, with each lesson as a notebook and the engine ready in its kernel."""

from pathlib import Path

from dagschool_tools.bundling.cache import files_under
from dagschool_tools.notebooks.app import PROGRESS_SCRIPT, app_files, progress_script, settings
from dagschool_tools.notebooks.contents import contents
from dagschool_tools.notebooks.kernel import kernel_files
from dagschool_tools.pages.course import Lesson

LITE = "lite"


def jupyterlite(course: list[Lesson], pyodide: str) -> dict[str, Path]:
    """Each file, by its path in the site. `pyodide` is the site's own folder of Pyodide, which the kernel shares."""
    files = _named(app := app_files()) | {PROGRESS_SCRIPT: progress_script()}
    kernel = kernel_files(app)
    files |= {f"kernel/{path.name}": path for path in kernel}
    files |= _named(settings(app, f"../{pyodide}", kernel)) | _named(contents(course))
    return {f"{LITE}/{name}": path for name, path in files.items()}


def _named(folder: Path) -> dict[str, Path]:
    return {path.relative_to(folder).as_posix(): path for path in files_under(folder)}
