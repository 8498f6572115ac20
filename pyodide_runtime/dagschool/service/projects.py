"""What a request of the playground's is about: a file's text, or a file of the folder that the page has put here."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from dagschool.errors import Refusal
from dagschool.loading import Project
from dagschool.protocol.scenario import FileRequest, FolderFile
from dagschool.service import Json
from dagschool.service.limits import within_limits

FOLDER = Path("/dags-folder")  # As in `web/runtime/cpython.ts`. No import can name it.
FOLDER_SECONDS = 20  # The loader gives a folder's file 10 of them for its top level.


def in_folder(*parts: str) -> Path:
    path = FOLDER.joinpath(*parts).resolve()
    if not (path.is_relative_to(FOLDER.resolve()) and path.exists()):
        raise Refusal(f"The folder has no {parts[-1] or 'files'}.")
    return path


def project_in_folder(place: FolderFile) -> Project:
    if not (path := in_folder(place["root"], place["file"])).is_file():
        raise Refusal(f"{place['file']} is not a file.")
    return Project({place["file"]: path.read_bytes()}, in_folder(place["root"]))


def project_of(request: FileRequest) -> Project:
    return project_in_folder(place) if (place := request.get("folder")) else Project.of_text(request["source"])


def limits_of(request: FileRequest) -> AbstractContextManager[None]:
    return within_limits(FOLDER_SECONDS, place["file"]) if (place := request.get("folder")) else within_limits()


def scenario_of(request: Mapping[str, Any]) -> Json:
    """Drafts and links hold `airflow2: false` from a checkbox about data intervals. It chooses no version."""
    scenario = {**(request.get("scenario") or {}), "stand_ins": True}
    return {key: value for key, value in scenario.items() if key != "airflow2" or value}
