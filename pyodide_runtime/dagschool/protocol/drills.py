"""Drills, the diagnostic and the mock interview, and the review of missed ideas."""

from typing import Literal, NotRequired, TypedDict

from dagschool.protocol.exercises import Exercise

QuestionResult = Literal["right", "wrong"]


class Idea(TypedDict):
    """A common belief, or a skill."""

    id: str
    title: str
    truth: str
    lesson: str  # The last part of the id of the lesson that teaches it.


class NamedDrillRequest(TypedDict):
    name: str


class RandomDrillRequest(TypedDict):
    kind: NotRequired[str]  # Without it, the seed picks one.
    level: int
    seed: int


class Drill(TypedDict):
    name: str  # All that it takes to make this drill again.
    kind: str
    level: int
    idea: Idea
    idea_by_mark: dict[str, Idea]  # What a mistake is about, by the key of the verdict's mark, if not always `idea`.
    exercise: Exercise


class AssessmentRequest(TypedDict):
    assessment: str
    seed: int
    exercises: dict[str, list[str]]  # The course's ids, by topic.


class Question(TypedDict):
    """A drill by its name, or an exercise of the course by its id."""

    subject: str
    drill: NotRequired[str]
    exercise: NotRequired[str]
    result: NotRequired[QuestionResult]


class Questions(TypedDict):
    questions: list[Question]


class ScoredQuestion(TypedDict):
    index: int
    result: QuestionResult | Literal["unanswered"]
    idea: Idea | None


class ScoredTopic(TypedDict):
    topic: str
    right: int
    rating: Literal["strong", "mixed", "weak"]
    questions: list[ScoredQuestion]


class AssessmentReport(TypedDict):
    right: int
    asked: int
    topics: list[ScoredTopic]  # The weakest first.


class IdeaHistory(TypedDict):
    missed: int
    right: list[int]


class DueIdeasRequest(TypedDict):
    history: dict[str, IdeaHistory]
    now: int
    seed: int


class IdeaProgress(TypedDict):
    idea: Idea
    streak: int
    due: int
    status: Literal["due", "waiting", "learnt"]
    drill: str  # The name of a new drill on the idea.


class DueIdeas(TypedDict):
    needed: int  # How many right answers it takes to learn an idea.
    ideas: list[IdeaProgress]  # In the order to take them.
