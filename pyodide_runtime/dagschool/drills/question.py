"""What each kind of drill is asked for, and what it hands back."""

from collections.abc import Iterable
from typing import NamedTuple

from dagschool.drills.seeded_random import SeededRandom
from dagschool.grading.markup import as_html
from dagschool.grading.outcome import Outcome
from dagschool.grading.verdict import Json
from dagschool.simulation import find_races


class Spec(NamedTuple):
    rng: SeededRandom
    level: int
    seed: int
    idea: str | None  # what the drill must test, if that is given
    even: bool = False  # whether it must be able to end in either run state

    def pick_once(self, options: list[str]) -> str:
        """The same in every attempt, so that a subject whose attempts are often rejected comes up no less for it."""
        return SeededRandom(f"subject-{self.level}-{self.seed}").pick(options)


class Question(NamedTuple):
    idea: str
    title: str
    prompt: str  # HTML
    check: Json
    reasons: list[str]  # why the answer is what it is
    idea_by_mark: tuple[tuple[str, str], ...] = ()  # what a mistake in each part is about, if not always `idea`
    run_state: str | None = None  # the right one, if it is asked for


def play_if_certain(source: str, scenario: Json) -> Outcome | None:
    """The outcome, if the race search proves from a single play that every finishing order gives it."""
    races = find_races(source, scenario, max_events=0)
    return Outcome(races.outcomes[0]) if races.complete else None


def paragraphs(*texts: str) -> str:
    return "".join(f"<p>{as_html(text)}</p>" for text in texts if text)


def bullets(texts: Iterable[str]) -> str:
    return f"<ul>{''.join(f'<li>{as_html(text)}</li>' for text in texts)}</ul>"


def choice(text: str, feedback: str, right: bool, replay: Json) -> Json:
    return {"text": as_html(text), "feedback": feedback, "right": right, "replay": replay}
