"""The diagnostic and the mock interview: which questions each asks, and the report at its end."""

from dagschool.drills import ideas
from dagschool.drills.ideas import IDEAS, TOPICS
from dagschool.drills.names import Name
from dagschool.drills.seeded_random import SeededRandom
from dagschool.errors import Refusal
from dagschool.protocol.drills import AssessmentReport, Question, ScoredQuestion, ScoredTopic

EXERCISE_TOPICS = {"sql": "SQL on the metadata", "dag": "Fixing a DAG", "blank": "A DAG from an empty file"}
_TOGETHER = ("asset-events", "waiting-for-a-dag", "triggering-a-dag")

# For each question, the level and the ideas to draw from. A key of `EXERCISE_TOPICS` stands for an exercise.
PLANS: dict[str, list[tuple[int, tuple[str, ...]]]] = {
    "diagnostic": [
        (1, ("states-alike",)),
        (1, ("date-is-now",)),
        (1, ("join-runs",)),
        (1, ("clear-revives",)),
        (1, ("old-interval",)),
        (1, ("green-is-clean",)),
        (1, ("retry-is-clean",)),
        (1, ("no-catchup-no-run",)),
        (1, ("mapped-shrugs",)),
        (1, _TOGETHER),
        (1, ("xcom-values", "templates")),
        (1, ("top-level-code", "ids-in-groups")),
    ],
    "mock": [
        (2, ("green-is-clean", "states-alike", "teardown-is-ordinary")),
        (2, ("date-is-now", "old-interval", "clock-for-date")),
        (2, ("join-runs", "short-circuit-respects-rules", "mapped-shrugs")),
        (0, ("sql",)),
        (3, ("root-cause",)),
        (2, ("counting-tries", "retry-is-clean", "sensor-retries", "clear-revives", "past-unblocks")),
        (2, ("choosing-a-rule",)),
        (0, ("dag",)),
        (2, _TOGETHER),
        (3, ("no-catchup-no-run", "manual-same-data", "no-clock-changes")),
        (2, ("xcom-values", "templates", "top-level-code", "ids-in-groups")),
        (0, ("blank",)),
    ],
}


def plan(assessment: str, seed: int, exercises: dict[str, list[str]]) -> list[Question]:
    """Each question's subject, and the name of its drill or the id of one of `exercises`, which are by topic."""
    if assessment not in PLANS:
        raise Refusal(f"There is no assessment named {assessment!r}. Choose from {', '.join(PLANS)}.")
    rng, questions = SeededRandom(f"{assessment}-{seed}"), list[Question]()
    for level, subjects in PLANS[assessment]:
        if (subject := rng.pick(subjects)) in IDEAS:
            questions.append({"subject": subject, "drill": str(Name(subject, level, rng.seed()).evened())})
        else:
            questions.append({"subject": subject, "exercise": rng.pick(exercises[subject])})
    return questions


def report(questions: list[Question]) -> AssessmentReport:
    """A question left out counts as wrong."""
    topics: dict[str, list[ScoredQuestion]] = {topic: [] for topic in (*TOPICS, *EXERCISE_TOPICS.values())}
    for index, question in enumerate(questions):
        subject = question["subject"]
        if subject not in IDEAS and subject not in EXERCISE_TOPICS:
            raise Refusal("These answers come from another version of Dagschool, and this one cannot score them.")
        idea = ideas.describe(subject) if subject in IDEAS else None
        topic = IDEAS[subject].topic if idea else EXERCISE_TOPICS[subject]
        topics[topic].append({"index": index, "result": question.get("result", "unanswered"), "idea": idea})
    scored = [_scored(topic, asked) for topic, asked in topics.items() if asked]
    scored.sort(key=lambda topic: topic["right"] / len(topic["questions"]))
    return {"right": sum(topic["right"] for topic in scored), "asked": len(questions), "topics": scored}


def _scored(topic: str, questions: list[ScoredQuestion]) -> ScoredTopic:
    right = sum(question["result"] == "right" for question in questions)
    return {
        "topic": topic,
        "right": right,
        "rating": "strong" if right == len(questions) else "mixed" if 2 * right >= len(questions) else "weak",
        "questions": questions,
    }
