"""What gets loaded: a root, and the DAG files under it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib.util import decode_source
from pathlib import Path
from typing import Self

from dagschool.errors import Refusal

CELL_FILENAME = "dag.py"


@dataclass(frozen=True)
class Project:
    files: Mapping[str, str] = field(repr=False)  # the text of each DAG file, by its path under the root
    root: Path | None = None  # where those files find their modules and templates. A cell has none

    @classmethod
    def of_text(cls, source: str) -> Self:
        return cls({CELL_FILENAME: source})

    @classmethod
    def of_file(cls, path: Path) -> Self:
        return cls({path.name: _read(path)}, path.resolve().parent)


def _read(path: Path) -> str:
    try:
        return decode_source(path.read_bytes())
    except (OSError, SyntaxError, UnicodeDecodeError) as error:
        advice = error.strerror if isinstance(error, OSError) else "it is not UTF-8 text. Save it as UTF-8"
        raise Refusal(f"The file cannot be read: {advice}.") from None
