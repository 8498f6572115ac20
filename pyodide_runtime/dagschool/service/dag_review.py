"""Reviews one DAG of the playground's."""

from dagschool.dag_review import review_dag
from dagschool.protocol.review import DagReview
from dagschool.protocol.scenario import FileRequest
from dagschool.service.playground import load_request
from dagschool.service.projects import limits_of


def answer(request: FileRequest) -> DagReview:
    with limits_of(request):
        bag, scenario = load_request(request)
    return review_dag(bag.pick(scenario.get("dag")))
