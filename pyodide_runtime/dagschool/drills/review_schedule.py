"""When a missed idea comes back. The gaps suit someone who has two days.

The page stores only what happened: when an idea was last missed, and when it has been got right since. Times are
milliseconds since 1970.
"""

from dagschool.drills.ideas import IDEAS, describe
from dagschool.drills.names import LEVELS, Name
from dagschool.drills.seeded_random import SeededRandom
from dagschool.protocol.drills import DueIdeas, IdeaHistory, IdeaProgress

MINUTE = 60_000
# How long an idea waits after a miss, and after each right answer. One more right answer and it is learnt.
DELAYS = (0, 10 * MINUTE, 8 * 60 * MINUTE)


def schedule(history: dict[str, IdeaHistory], now: int, seed: int) -> DueIdeas:
    """The longest overdue first, and those that are learnt last."""
    rng = SeededRandom(f"review-{seed}")
    progress = [_progress(idea, history[idea], now, rng) for idea in IDEAS if idea in history]
    return {
        "needed": len(DELAYS),
        "ideas": sorted(progress, key=lambda each: (each["status"] == "learnt", each["due"])),
    }


def _progress(idea: str, past: IdeaHistory, now: int, rng: SeededRandom) -> IdeaProgress:
    streak, due = 0, past["missed"]
    for answered in sorted(past["right"]):
        if streak < len(DELAYS) and answered >= due:  # An answer given during a delay shows only a short memory.
            streak += 1
            due = answered + DELAYS[streak % len(DELAYS)]
    name = Name(idea, min(IDEAS[idea].level + streak, max(LEVELS)), rng.seed()).evened()
    return {
        "idea": describe(idea),
        "streak": streak,
        "due": due,
        "status": "learnt" if streak == len(DELAYS) else "due" if due <= now or not streak else "waiting",
        "drill": str(name),
    }
