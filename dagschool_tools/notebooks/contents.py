"""The notebooks that JupyterLite's file browser shows, and the listing of each folder that it asks for."""

import json
from pathlib import Path, PurePosixPath
from typing import Any

from dagschool.catalogue import EXERCISES
from dagschool_tools.bundling.cache import ROOT, cached, digest, files_under
from dagschool_tools.notebooks.lesson import ORIGINALS, lesson_notebook, starter_notebook
from dagschool_tools.pages.course import Lesson

HERE = Path(__file__).parent
STARTER = "start-here.ipynb"
# Jupyter needs a date for each file. A fixed one lets the same course give the same bytes.
_DATE = "2026-03-13T00:00:00Z"


def contents(course: list[Lesson]) -> Path:
    """A folder with `files/` and `api/contents/`."""
    code = (HERE, HERE.parent / "pages", HERE.parent / "figures", ROOT / "pyodide_runtime")
    tools = digest(path for folder in code for path in sorted(folder.rglob("*.py")))
    made = {f"{lesson.id}.ipynb": _notebook(lesson, tools) for lesson in course}

    def build(folder: Path) -> None:
        notebooks = {
            f"{top}/{name}": path.read_bytes() for top in ("lessons", ORIGINALS) for name, path in made.items()
        }
        notebooks[STARTER] = _as_json(starter_notebook(HERE / "start-here.md"))
        files = {f"files/{name}": data for name, data in notebooks.items()} | _listings(notebooks)
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)

    return cached("lite-contents", [tools, HERE / "start-here.md", *made, *made.values()], build)


def _notebook(lesson: Lesson, tools: str) -> Path:
    exercises = [path for each in lesson.exercises for path in files_under(EXERCISES / each)]
    inputs: list[Path | str] = [tools, lesson.id, lesson.text, *exercises]
    inputs += map(repr, lesson.document.blocks)  # Some take their code from other files.
    name = "notebook.ipynb"
    return cached("notebook", inputs, lambda to: (to / name).write_bytes(_as_json(lesson_notebook(lesson)))) / name


def _listings(notebooks: dict[str, bytes]) -> dict[str, bytes]:
    """What Jupyter's server would answer for each folder."""
    models = {PurePosixPath(name): _model(name, "notebook", len(data)) for name, data in notebooks.items()}
    folders = sorted({folder for path in models for folder in path.parents})
    models |= {folder: _model("/".join(folder.parts), "directory", None) for folder in folders}
    return {
        f"api/contents/{folder / 'all.json'}": _as_json(
            models[folder]
            | {"format": "json", "content": [each for path, each in models.items() if path.parent == folder != path]}
        )
        for folder in folders
    }


def _model(path: str, kind: str, size: int | None) -> dict[str, Any]:
    return {
        "name": path.rpartition("/")[2],
        "path": path,
        "type": kind,
        "size": size,
        # A copy saved in the browser hides the site's file of that name. Nothing may hide an original.
        "writable": not path.startswith(ORIGINALS),
        "created": _DATE,
        "last_modified": _DATE,
        "content": None,
        "format": None,
        "mimetype": None,
    }


def _as_json(value: object) -> bytes:
    return json.dumps(value, indent=1, ensure_ascii=False).encode()
