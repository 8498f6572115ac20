"""What gets loaded: a root, and the DAG files under it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from importlib import invalidate_caches
from importlib.util import decode_source
from pathlib import Path
from typing import Self

from dagschool.errors import Refusal
from dagschool.loading.folders import dag_files, enclosing_packages, import_paths, root_of
from dagschool.versions import AIRFLOW_3, Version

CELL_FILENAME = "dag.py"
MAX_SOURCE_CHARACTERS = 5_000_000


@dataclass(frozen=True)
class Project:
    files: Mapping[str, str | bytes] = field(repr=False)  # each DAG file, by its path under the root
    root: Path | None = None  # the DAGs folder, where those files find their modules and templates. A cell has none

    @classmethod
    def of_text(cls, source: str) -> Self:
        return cls({CELL_FILENAME: source})

    @classmethod
    def of_path(cls, path: Path, version: Version = AIRFLOW_3) -> Self:
        """All the DAG files of a folder, or one file and the folder that it lies in."""
        path = path.resolve()
        invalidate_caches()  # its modules may have been written a moment ago
        try:
            if path.is_dir():
                return cls(dag_files(path, version), path)
            content = path.read_bytes()
            root = root_of(path, content)
        except OSError as error:
            raise Refusal(f"The file cannot be read: {error.strerror}.") from None
        return cls({path.relative_to(root).as_posix(): content}, root)

    @cached_property
    def import_paths(self) -> list[str]:
        return [str(path) for path in import_paths(self.root)] if self.root else []

    @cached_property
    def packages(self) -> dict[str, str]:
        found = enclosing_packages(self.root, self.files.values()) if self.root else {}
        return {name: str(path) for name, path in found.items()}

    def only(self, filename: str) -> Self:
        return replace(self, files={filename: self.files[filename]})


def source_text(content: str | bytes) -> str:
    if len(content) > MAX_SOURCE_CHARACTERS:
        raise Refusal(f"The file is too long: at most {MAX_SOURCE_CHARACTERS:,} characters can be loaded.")
    try:
        return decode_source(content) if isinstance(content, bytes) else content.removeprefix("\ufeff")
    except (SyntaxError, UnicodeDecodeError):
        raise Refusal("The file cannot be read: it is not UTF-8 text. Save it as UTF-8.") from None
