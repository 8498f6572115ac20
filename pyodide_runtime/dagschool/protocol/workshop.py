"""Result codes and their tally."""

from typing import NotRequired, TypedDict

from dagschool.protocol.exercises import Belief


class ExerciseProgress(TypedDict):
    attempts: int
    hints: int
    solved: bool
    solutionSeen: bool
    beliefs: list[str]


class ResultCodeRequest(TypedDict):
    sender: int
    name: NotRequired[str]
    made_at: int
    exercises: dict[str, ExerciseProgress]


class ResultCodeReply(TypedDict):
    code: str


class CourseExercise(TypedDict):
    id: str
    title: str
    lesson: str  # Its title.


class TallyRequest(TypedDict):
    log: str
    course: NotRequired[list[CourseExercise]]


class LearnerTally(TypedDict):
    name: str  # No two learners share one.
    solved: int
    stuck: int


class StuckLearner(TypedDict):
    name: str
    attempts: int
    hints: int
    solution_seen: bool


class ExerciseTally(CourseExercise):
    solved: int
    helped: int  # Those of `solved` who saw the solution first.
    untried: int
    stuck: list[StuckLearner]


class BeliefTally(Belief):
    names: list[str]
    exercises: list[str]  # The ids of those that showed it.


class UnreadCode(TypedDict):
    line: int
    excerpt: str
    problem: str


class Tally(TypedDict):
    codes: int
    learners: list[LearnerTally]
    exercises: list[ExerciseTally]  # Those that someone has tried.
    beliefs: list[BeliefTally]  # The most widely held first.
    unread: list[UnreadCode]
    doubts: list[str]  # Where the count may not be one of people.


class CsvReply(TypedDict):
    csv: str
