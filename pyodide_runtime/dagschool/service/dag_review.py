"""Reviews a DAG a slice at a time, so that a large one keeps to the time limit and other requests get a turn."""

from time import monotonic
from typing import cast

from dagschool.protocol.playground import ReviewReply, ReviewRequest
from dagschool.review import Progress, Review
from dagschool.service.limits import within_limits
from dagschool.service.playground import load_request

SLICE_SECONDS = 0.7


def answer(request: ReviewRequest) -> ReviewReply:
    with within_limits():
        bag, scenario = load_request(request)
    review = Review(bag, scenario, Progress(**request.get("progress") or {}))
    until = monotonic() + SLICE_SECONDS
    while (more := review.step()) and monotonic() < until:
        pass
    progress = vars(review.progress) if more else None
    return cast(ReviewReply, review.report(finished=not more) | {"progress": progress})
