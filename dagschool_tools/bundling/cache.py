"""Build products, kept under the hash of what they were made from."""

import hashlib
import shutil
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path

ROOT = Path(__file__).parents[2]
CACHE = ROOT / "build" / "cache"
KEEP_SECONDS = 3600


def digest(parts: Iterable[Path | bytes | str]) -> str:
    total = hashlib.sha256()
    for part in parts:
        data = part.name.encode() + part.read_bytes() if isinstance(part, Path) else part
        total.update(hashlib.sha256(data.encode() if isinstance(data, str) else data).digest())
    return total.hexdigest()[:12]


def files_under(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)


def cached(name: str, inputs: Iterable[Path | bytes | str], build: Callable[[Path], object]) -> Path:
    """The folder that `build` fills from these inputs. It appears whole, so several builds may run at once."""
    folder = CACHE / name / digest(inputs)
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        for stale in folder.parent.iterdir():
            _remove_if_unused(stale)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            (draft := Path(scratch, name)).mkdir()
            build(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.exists():  # Otherwise another build got there first.
                    raise
    folder.touch()
    return folder


def _remove_if_unused(folder: Path) -> None:
    try:
        if time.time() - folder.stat().st_mtime > KEEP_SECONDS:
            shutil.rmtree(folder)
    except FileNotFoundError:
        pass  # Another build is removing it.
