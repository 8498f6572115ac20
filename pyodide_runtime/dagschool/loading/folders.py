"""Finds the DAG files of a folder as Airflow does, and the folder that a file belongs to."""

import os
import re
import stat
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dagschool.errors import Refusal
from dagschool.versions import Version

MAX_FILES = 100_000  # of any kind, that are not ignored
MAX_DAG_FILES = 5_000
IGNORE_FILE = ".airflowignore"
# A checkout holds these, and a DAGs folder on Airflow does not.
NEVER_DEPLOYED = {".git", "__MACOSX", "__pycache__", "node_modules", "site-packages"}
_IMPORTED = re.compile(r"^\s*(?:from|import)\s+(\w+)", re.MULTILINE)
_IMPORTED_DEEPLY = re.compile(r"^from (\w+)\.(\w+)\.(\w+)", re.MULTILINE)


class _Rule(NamedTuple):
    matches: Callable[[Path], object]
    ignores: bool = True  # a pattern that starts with ! takes back an earlier one


def dag_files(root: Path, version: Version) -> dict[str, bytes]:
    """Airflow imports only the files that mention it, and a DAG or an asset."""
    found: dict[str, bytes] = {}
    for count, path in enumerate(_walk(root, version)):
        if count >= MAX_FILES or len(found) >= MAX_DAG_FILES:
            limits = f"{MAX_DAG_FILES:,} DAG files among {MAX_FILES:,} files"
            raise Refusal(f"A folder can hold at most {limits}. Give a part of it, or list others in {IGNORE_FILE}.")
        if path.suffix == ".py" and path.is_file():
            lowered = (content := path.read_bytes()).lower()
            if b"airflow" in lowered and (b"dag" in lowered or b"asset" in lowered):
                found[path.relative_to(root).as_posix()] = content
    if not found:
        raise Refusal(
            "The folder holds no DAG file: no .py file, outside those ignored, mentions both airflow and dag."
        )
    return found


def _walk(root: Path, version: Version) -> Iterator[Path]:
    inherited: dict[Path, list[_Rule]] = {root: []}
    seen = {root}
    for top, folders, files in os.walk(root, followlinks=True):
        folder = Path(top)
        rules = inherited.pop(folder) + (_rules(folder, root, version) if IGNORE_FILE in files else [])
        present, folders[:] = sorted(folders), []
        for name in present:
            child = folder / name
            if name not in NEVER_DEPLOYED and not _is_ignored(child, rules) and child.resolve() not in seen:
                seen.add(child.resolve())
                folders.append(name)
                inherited[child] = rules
        yield from (folder / name for name in sorted(files) if not _is_ignored(folder / name, rules))


def _is_ignored(path: Path, rules: list[_Rule]) -> bool:
    return next((rule.ignores for rule in reversed(rules) if rule.matches(path)), False)


def _rules(folder: Path, root: Path, version: Version) -> list[_Rule]:
    lines = (folder / IGNORE_FILE).read_text("utf-8-sig", errors="replace").splitlines()
    rules = []
    for pattern in filter(None, (re.sub(r"\s*#.*", "", line) for line in lines)):
        with suppress(re.error, ValueError):  # Airflow passes over a pattern that is not valid
            rules.append(_glob(pattern, folder) if version.ignores_by_glob else _regexp(pattern, root))
    return rules


def _regexp(pattern: str, root: Path) -> _Rule:
    compiled = re.compile(pattern)
    return _Rule(lambda path: compiled.search(path.relative_to(root).as_posix()))


def _glob(pattern: str, folder: Path) -> _Rule:
    from pathspec import GitIgnoreSpec

    spec = GitIgnoreSpec.from_lines([pattern.removeprefix("!")])
    is_anchored = "/" in pattern.rstrip("/")

    def matches(path: Path) -> bool:
        name = path.relative_to(folder).as_posix() if is_anchored else path.name
        return spec.match_file(name + "/" * path.is_dir())

    return _Rule(matches, not pattern.startswith("!"))


def root_of(file: Path, content: bytes) -> Path:
    """The folder above the file where most of its imports are found. Then one that is marked, and then the nearest."""
    names = set(_IMPORTED.findall(content.decode(errors="replace"))) - {"airflow"}

    def fit(folder: Path) -> tuple[int, bool]:
        found = sum(any(_holds(path, name) for path in import_paths(folder)) for name in names)
        found += folder.name in names
        return found, folder.name.lower() == "dags" or (folder / IGNORE_FILE).is_file()

    return max(_folders_above(file), key=fit)


def _folders_above(file: Path) -> Iterator[Path]:
    """Up to the top of the checkout. Code in a folder that anyone can write to is not the user's own."""
    for folder in file.parents:
        if folder != file.parent and _is_shared(folder):
            return
        yield folder
        if (folder / ".git").exists():
            return


def _is_shared(folder: Path) -> bool:
    return folder in (Path.home(), folder.parent) or bool(folder.stat().st_mode & stat.S_ISVTX)


def _holds(folder: Path, module: str) -> bool:
    return (
        (folder / f"{module}.py").is_file()
        or any((folder / module).glob("*.py"))
        or any((folder / module).glob("*/*.py"))
    )


def home_of(root: Path) -> Path:
    """What passes for AIRFLOW_HOME."""
    return root.parent if root.name.lower() == "dags" else root


def import_paths(root: Path) -> list[Path]:
    """Airflow adds `plugins` and `config` from its home, and most deployments add the home itself."""
    home = home_of(root)
    paths = [root, home / "dags", home / "config", home / "plugins", home]
    return [path for path in dict.fromkeys(paths) if path == root or (path.is_dir() and not _is_shared(path))]


def enclosing_packages(root: Path, contents: Iterable[str | bytes]) -> dict[str, Path]:
    """A project may import itself by the name of a folder around it, or by the name that it is deployed under."""
    around = [folder for folder in _folders_above(root / "any") if not _is_shared(folder)]
    texts = (content if isinstance(content, str) else content.decode(errors="replace") for content in contents)
    imported = {match.groups() for text in texts for match in _IMPORTED_DEEPLY.finditer(text)}
    renamed = {
        name: folder
        for name, package, module in sorted(imported)
        for folder in reversed(around)
        if name != "airflow" and (folder / package).is_dir() and _holds(folder / package, module)
    }
    return renamed | {folder.name: folder for folder in reversed(around)}
