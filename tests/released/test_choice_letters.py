"""An answer to a multiple choice is stored as its letters."""

import pytest

import dagschool

RIGHT_IN_0_1_0 = {
    "after-a-bad-night": "b",
    "how-many-pages": "d",
    "parcels-diagnose": "ae",
    "predict-clock-backfill": "c",
    "predict-the-row": "b",
    "prices-diagnose": "ce",
    "skip-meets-failure": "c",
    "stuck-in-queued": "c",
    "takings-diagnose": "bg",
    "what-holds-still": "ac",
    "which-alarm-rings": "a",
    "which-can-race": "d",
    "which-runs-are-green": "bc",
    "why-no-log": "b",
    "why-skip-the-other-path": "d",
    "worth-a-branch": "c",
}


@pytest.mark.parametrize(("exercise", "letters"), RIGHT_IN_0_1_0.items())
def test_a_stored_answer_is_still_right(exercise, letters):
    assert dagschool.check(exercise, list(letters)).verdict == "pass"
