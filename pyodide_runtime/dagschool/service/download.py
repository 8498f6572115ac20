"""A cell or an exercise as a zipped folder for real Airflow."""

from base64 import b64encode

from dagschool.download import make_folder
from dagschool.protocol.dags import CellRequest, DownloadReply
from dagschool.protocol.scenario import Scenario
from dagschool.service.fallback import with_scenario_fallback
from dagschool.service.limits import within_limits


def answer(request: CellRequest) -> DownloadReply:
    return with_scenario_fallback(_download, request)


def _download(source: str, scenario: Scenario) -> DownloadReply:
    with within_limits():
        folder = make_folder(source, scenario)
    return {"name": folder.name, "zip": b64encode(folder.zipped()).decode(), "left_behind": folder.left_behind}
