"""A file or a folder as the user named it, and the names under which its other files are shown."""

import os
from functools import cached_property
from pathlib import Path
from typing import Any

from dagschool.errors import Refusal
from dagschool.loading.project import Project
from dagschool.versions import Version

Json = dict[str, Any]


class GivenPath:
    def __init__(self, given: str | os.PathLike[str], version: Version) -> None:
        self.given, self._version = os.fspath(given), version

    @cached_property
    def project(self) -> Project:
        return Project.of_path(Path(self.given), self._version)

    def shown(self, filename: str) -> str:
        """A file of the project, by a path that works from where the user is."""
        given, root = Path(self.given), self.project.root or Path()
        if given.is_dir():
            return os.path.normpath(given / filename)
        if filename in self.project.files:
            return self.given
        return os.path.normpath(given.parent / os.path.relpath(root / filename, given.resolve().parent))

    def relocated(self, line: Json) -> Json:
        """With those paths in its notes, findings and changes."""
        keys = line.keys() & {"notes", "findings", "changes"}
        return line | {key: [each | {"file": self.shown(each["file"])} for each in line[key]] for key in keys}


def error_line(error: Exception) -> Json:
    if isinstance(error, Refusal):
        return {"error": error.with_line(), "line": error.line}
    return {"error": f"Dagschool could not finish this. {type(error).__name__}: {error}", "line": None}
