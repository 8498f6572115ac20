"""Finds a file that the code names by its path on the server, such as /opt/airflow/dags/a.yaml."""

from glob import has_magic
from itertools import takewhile
from pathlib import Path, PurePosixPath

from dagschool.loading.folders import home_of
from dagschool.sdk.environment import Environment

_IN_THE_HOME = ("dags", "include", "plugins", "config")


def local_path(written: str, environment: Environment) -> Path | None:
    """None if the path exists as it is, or if the project has nothing to match it. It may be a glob."""
    root, parts = environment.root, PurePosixPath(written).parts
    if not root or not parts or _exists(Path(written)):
        return None
    home = home_of(root)
    folders = {name: home / name for name in _IN_THE_HOME} | {"dags": root}
    folders |= {name: Path(folder) for name, folder in environment.packages.items()}
    candidates = [folders[part].joinpath(*parts[n + 1 :]) for n, part in enumerate(parts) if part in folders]
    if not written.startswith("/"):
        candidates += [folder / written for folder in (home, root)]
    return next(filter(_exists, candidates), None)


def _exists(path: Path) -> bool:
    fixed = list(takewhile(lambda part: not has_magic(part), path.parts))
    try:
        return bool(fixed) and Path(*fixed).exists()
    except (OSError, ValueError):
        return False
