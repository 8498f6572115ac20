"""What a result code holds."""

from dataclasses import dataclass
from typing import NamedTuple


class Work(NamedTuple):
    """A learner's record of one exercise, up to the first pass."""

    solved: bool = False
    solution_seen: bool = False
    attempts: int = 0
    hints: int = 0
    beliefs: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Report:
    sender: int
    """A random number that stands for one browser, so that two codes can be told to be one learner's."""
    made_at: int
    """In seconds since 1970, by the sender's clock. It is compared only with that sender's other codes."""
    exercises: dict[str, Work]
    name: str = ""
    """As the learner typed it, if they did."""
