"""Says what an upgrade changes for one DAG of the playground's."""

from dagschool.loading import DagBag
from dagschool.migration import LIMITS_NOTE, load_for_upgrade, upgrade_dags
from dagschool.protocol.playground import UpgradeReply
from dagschool.protocol.scenario import FileRequest
from dagschool.service.playground import MAX_TASKS
from dagschool.service.projects import limits_of, project_of, scenario_of
from dagschool.simulation import options_for


def answer(request: FileRequest) -> UpgradeReply:
    scenario = scenario_of(request)
    project, options = project_of(request), options_for(scenario, MAX_TASKS)
    with limits_of(request):
        loaded = load_for_upgrade(project, options).pick(scenario.get("dag"))
    (upgrade,) = upgrade_dags(project, options, DagBag.of_one(loaded))
    return {**upgrade, "airflow": loaded.version.major, "unseen": LIMITS_NOTE}
