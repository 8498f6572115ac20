"""Reviews one DAG of the playground's."""

from dagschool.dag_review import review_dag
from dagschool.protocol.review import DagReview
from dagschool.protocol.scenario import DagRequest
from dagschool.service.limits import within_limits
from dagschool.service.playground import load_request


def answer(request: DagRequest) -> DagReview:
    with within_limits():
        bag, scenario = load_request(request)
    return review_dag(bag.pick(scenario.get("dag")))
