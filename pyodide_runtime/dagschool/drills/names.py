"""A drill's name, such as `v1-states-2-4711`, is all that a link or a saved assessment holds.

So a subject, once released, gives the same DAG, question and answer for ever. Only its wording may change. A new or
changed drill is a new subject, and `random_name` decides how often each comes up.
"""

import re
from typing import NamedTuple, Self
from urllib.parse import unquote

from dagschool.drills.features import FEATURES, SCENARIO_FEATURES
from dagschool.drills.ideas import IDEAS
from dagschool.drills.seeded_random import SeededRandom
from dagschool.errors import Refusal

VERSION = 1  # of the form of a name
KINDS = {
    "states": "Predict the states",
    "cause": "Find the root cause",
    "rule": "Pick the rule",
    "dates": "Name the interval",
    "writing": "Read the code",
    "together": "DAGs together",
}
# Many subjects nearly always end in one run state. With this prefix, the seed first draws the state, at even odds.
BALANCED_PREFIX = "even-"
# A run that waits for its past is always `running`, which is the idea.
_HAVE_A_RUN_STATE = (
    "states",
    "together",
    "waiting-for-a-dag",
    "triggering-a-dag",
    *FEATURES,
    "clear-revives",
    "retry-is-clean",
)
SUBJECTS = (*KINDS, *IDEAS, *(BALANCED_PREFIX + subject for subject in _HAVE_A_RUN_STATE))
LEVELS = (1, 2, 3)
MAX_DIGITS = 20
# A link in a message may take the punctuation that follows it along.
_NAME = re.compile(rf"v([0-9]{{1,9}})-([a-z-]+)-([0-9])-([0-9]{{1,{MAX_DIGITS}}})[^\w-]*")


class Name(NamedTuple):
    subject: str  # a kind of drill or an idea, perhaps after `BALANCED_PREFIX`
    level: int
    seed: int

    def __str__(self) -> str:
        return f"v{VERSION}-{self.subject}-{self.level}-{self.seed}"

    @classmethod
    def read(cls, text: object) -> Self:
        parts = _NAME.fullmatch(unquote(str(text)).strip().lower())
        if parts and int(parts[1]) != VERSION:
            age = "a newer" if int(parts[1]) > VERSION else "an older"
            raise Refusal(f"This drill comes from {age} Dagschool, and this one cannot make it.")
        if not parts or parts[2] not in SUBJECTS or int(parts[3]) not in LEVELS:
            raise Refusal(
                f"This is not the name of a drill, which looks like `{cls('states', 2, 4711)}`. Was it cut short?"
            )
        return cls(parts[2], int(parts[3]), int(parts[4]))

    @property
    def about(self) -> str:
        """The kind or the idea."""
        return self.subject.removeprefix(BALANCED_PREFIX)

    @property
    def kind(self) -> str:
        return self.about if self.about in KINDS else IDEAS[self.about].kind

    @property
    def run_state(self) -> str | None:
        """How the run must end, if the name decides that."""
        return SeededRandom(f"ending-{self}").pick(("success", "failed")) if self.subject != self.about else None

    def evened(self) -> Self:
        """The name to give a learner, so that the run's state cannot be guessed."""
        return self._replace(subject=BALANCED_PREFIX + self.subject) if self.subject in _HAVE_A_RUN_STATE else self


def series(kind: str, seed: int, count: int, level: int | None = None) -> list[Name]:
    """The first has this very seed. The rest are drawn from it, so that the series of two seeds do not overlap."""
    rng = SeededRandom(f"series-{seed}")
    seeds = [seed, *(rng.seed() for _ in range(count - 1))]
    return [Name(kind, level or SeededRandom(f"level-{each}").pick(LEVELS), each) for each in seeds]


def random_name(kind: str | None, level: int, seed: int) -> Name:
    """A drill of this kind, or of any. Nothing stored depends on this mix, so it is free to change."""
    rng = SeededRandom(f"kind-{seed}")
    name = Name.read(Name(kind or rng.pick(list(KINDS)), level, seed))
    if name.subject == "states" and rng.chance(0.3):  # That subject alone never needs more than the file.
        name = name._replace(subject=rng.pick([idea for idea in SCENARIO_FEATURES if IDEAS[idea].level <= name.level]))
    return name.evened()
