"""Counts a room from its chat log: each learner once, by their latest code."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from dagschool.errors import Refusal
from dagschool.grading.beliefs import BELIEFS
from dagschool.protocol.workshop import (
    BeliefTally,
    CourseExercise,
    ExerciseTally,
    LearnerTally,
    StuckLearner,
    Tally,
    UnreadCode,
)
from dagschool.workshop.chat import posts
from dagschool.workshop.codes import count_codes
from dagschool.workshop.report import Report, Work

MAX_CHARACTERS = 1_000_000
MAX_CODES = 2_000


@dataclass
class Learner:
    report: Report
    line: int
    """Where their first code stands in the log."""
    names: dict[str, int] = field(default_factory=dict)
    """Each name that their codes hold, and when it was last used."""
    label: str = ""

    @property
    def name(self) -> str:
        """The latest. Without one, the line lets the instructor look up who posted the code."""
        return max(self.names, key=self.names.__getitem__, default=f"No name, line {self.line}")


@dataclass(frozen=True)
class Room:
    learners: list[Learner]
    unread: list[UnreadCode]
    codes: int


def read_room(log: str) -> Room:
    if len(log) > MAX_CHARACTERS:
        raise Refusal(f"A log may hold {MAX_CHARACTERS:,} characters, and this has {len(log):,}. Paste its later part.")
    if (count := count_codes(log)) > MAX_CODES:
        raise Refusal(f"A log may hold {MAX_CODES:,} codes, and this has {count:,}. Paste its later part.")
    learners: dict[int, Learner] = {}
    unread, codes = list[UnreadCode](), 0
    for post in posts(log):
        if (report := post.report) is None:
            unread.append({"line": post.line, "excerpt": post.text[:16], "problem": post.problem})
            continue
        codes += 1
        learner = learners.setdefault(report.sender, Learner(report, post.line))
        if report.made_at >= learner.report.made_at:
            learner.report = report
        if report.name:
            learner.names[report.name] = max(report.made_at, learner.names.get(report.name, 0))
    room = Room(list(learners.values()), unread, codes)
    _label(room.learners)
    return room


def _label(learners: list[Learner]) -> None:
    """Counts go by label, so no two may be alike: a second Sam is not `Sam (2)` if someone has that very name."""
    namesakes: Counter[str] = Counter()
    taken: set[str] = set()
    for learner in learners:
        learner.label = name = learner.name
        while learner.label in taken:
            namesakes[name] += 1
            learner.label = f"{name} ({namesakes[name] + 1})"
        taken.add(learner.label)


def summarise(room: Room, course: dict[str, CourseExercise]) -> Tally:
    """`course` gives each exercise's `title` and `lesson` by id, in order. Those that it lacks come last."""
    work_on: dict[str, dict[str, Work]] = defaultdict(dict)
    for learner in room.learners:
        for exercise_id, work in learner.report.exercises.items():
            work_on[exercise_id][learner.label] = work
    tried = [each for each in dict.fromkeys([*course, *work_on]) if each in work_on]
    return {
        "codes": room.codes,
        "learners": [_learner(learner) for learner in room.learners],
        "exercises": [_exercise(describe(each, course), work_on[each], len(room.learners)) for each in tried],
        "beliefs": _beliefs({each: work_on[each] for each in tried}),
        "unread": room.unread,
        "doubts": list(_count_warnings(room.learners)),
    }


def describe(exercise_id: str, course: dict[str, CourseExercise]) -> CourseExercise:
    return course.get(exercise_id, {"id": exercise_id, "title": exercise_id, "lesson": "Not in this course"})


def _learner(learner: Learner) -> LearnerTally:
    solved = Counter(work.solved for work in learner.report.exercises.values())
    return {"name": learner.label, "solved": solved[True], "stuck": solved[False]}


def _exercise(about: CourseExercise, work_by: dict[str, Work], learners: int) -> ExerciseTally:
    stuck: list[StuckLearner] = [
        {"name": name, "attempts": work.attempts, "hints": work.hints, "solution_seen": work.solution_seen}
        for name, work in work_by.items()
        if not work.solved
    ]
    return {
        **about,
        "solved": len(work_by) - len(stuck),
        "helped": sum(work.solved and work.solution_seen for work in work_by.values()),
        "untried": learners - len(work_by),
        "stuck": sorted(stuck, key=lambda each: -each["attempts"]),
    }


def _beliefs(work_on: dict[str, dict[str, Work]]) -> list[BeliefTally]:
    """The most widely held first. A learner who shows one in several exercises holds it once."""
    holders: dict[str, set[str]] = defaultdict(set)
    shown_in: dict[str, Counter[str]] = defaultdict(Counter)
    for exercise_id, work_by in work_on.items():
        for name, work in work_by.items():
            for belief in work.beliefs:
                holders[belief].add(name)
                shown_in[belief][exercise_id] += 1
    return [
        {
            "id": belief,
            "belief": BELIEFS[belief].belief if belief in BELIEFS else belief,
            "truth": BELIEFS[belief].truth if belief in BELIEFS else "",
            "names": sorted(holders[belief]),
            "exercises": [exercise_id for exercise_id, _ in shown_in[belief].most_common()],
        }
        for belief in sorted(holders, key=lambda belief: (-len(holders[belief]), belief))
    ]


def _count_warnings(learners: list[Learner]) -> Iterator[str]:
    """Where names and browsers do not pair off, the count may not be one of people."""
    for name, count in Counter(learner.name for learner in learners if learner.names).items():
        if count > 1:
            yield f"Codes from {count} browsers carry the name {name}. They count as {count} learners."
    for learner in learners:
        if others := [name for name in learner.names if name != learner.name]:
            yield f"Codes from the browser of {learner.label} also carry the name {', '.join(others)}. They count once."
