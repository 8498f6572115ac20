"""When a missed idea comes back. The gaps suit someone who has two days.

The page stores only what happened: when an idea was last missed, and when it has been got right since. Times are
milliseconds since 1970.
"""

from dagschool.drills import LEVELS, Name
from dagschool.drills.dice import Dice
from dagschool.drills.ideas import IDEAS, describe
from dagschool.grading.verdict import Json

MINUTE = 60_000
# How long an idea rests after a miss, and after each right answer. One more right answer and it is learnt.
RESTS = (0, 10 * MINUTE, 8 * 60 * MINUTE)


def schedule(history: dict[str, Json], now: int, seed: int) -> Json:
    """The `Review` of `web/drills/protocol.ts`: the longest overdue first, and those that are learnt last."""
    dice = Dice(f"review-{seed}")
    standings = [_standing(idea, history[idea], now, dice) for idea in IDEAS if idea in history]
    return {
        "needed": len(RESTS),
        "ideas": sorted(standings, key=lambda each: (each["status"] == "learnt", each["due"])),
    }


def _standing(idea: str, past: Json, now: int, dice: Dice) -> Json:
    streak, due = 0, past["missed"]
    for answered in sorted(past["right"]):
        if streak < len(RESTS) and answered >= due:  # An answer given during a rest shows only a short memory.
            streak += 1
            due = answered + RESTS[streak % len(RESTS)]
    status = "learnt" if streak == len(RESTS) else "due" if due <= now or not streak else "resting"
    name = Name(idea, min(IDEAS[idea].level + streak, max(LEVELS)), dice.seed())
    return {"idea": describe(idea), "streak": streak, "due": due, "status": status, "drill": str(name)}
