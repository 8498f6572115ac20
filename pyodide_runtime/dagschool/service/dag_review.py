"""Reviews a DAG a slice at a time, so that a large one keeps to the time limit and other requests get a turn."""

from time import monotonic

from dagschool.review import Progress, Review
from dagschool.service import Json
from dagschool.service.limits import within_limits
from dagschool.service.playground import opened

SLICE_SECONDS = 0.7


def answer(request: Json) -> Json:
    with within_limits():
        bag, scenario = opened(request)
    review = Review(bag, scenario, Progress(**request.get("progress") or {}))
    until = monotonic() + SLICE_SECONDS
    while (more := review.step()) and monotonic() < until:
        pass
    return review.report(finished=not more) | {"progress": vars(review.progress) if more else None}
