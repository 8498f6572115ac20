"""Draws the inputs that an exercise declares under `explore`: days, values and rows, on and beside each boundary."""

import json
from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta, tzinfo
from itertools import cycle
from random import Random
from typing import Any, TypeVar

from dagschool.errors import Refusal
from dagschool.grading.outcome import Row
from dagschool.grading.verdict import Json

T = TypeVar("T")
Period = tuple[datetime, datetime, date]
"""A run's data interval in UTC, and its day."""

DAY = timedelta(days=1)
# A whole week, the ends of months and of a year, a Monday and a Sunday that are the 1st, and a leap day.
_DAYS = """2026-05-11 2026-05-12 2026-05-13 2026-05-14 2026-05-15 2026-05-16 2026-05-17 2026-04-30 2026-06-01 2026-06-02
2026-07-31 2026-08-01 2026-09-21 2026-11-01 2026-12-31 2027-01-01 2027-02-28 2027-03-01 2027-08-13 2028-02-29"""
# Both ends of the range of offsets, one that is UTC in winter, half hours, and both hemispheres.
ZONES = (
    "Europe/Berlin America/New_York Europe/London Pacific/Auckland Asia/Kolkata Pacific/Pago_Pago Pacific/Kiritimati"
)
_DAY_OFFSETS = (0,) * 9 + (-1, -1, -1, 1, 1, -2, -2, 2, -3, -6, -7, -8, 7, -31, -365)
_SECOND_OFFSETS = (0, 0, 0, -1, -1, 1, -1800, 1800, -3600, 3600)
TABLE_SIZES = (0, 1, 2, 4, 6, 9, 12, 20, 30)
LARGE_TABLE = 300


def calendar() -> list[date]:
    return [date.fromisoformat(day) for day in _DAYS.split()]


def clock_changes(zone: tzinfo) -> list[date]:
    """The days on which the zone's clocks change, from March 2026 to April 2027."""
    days = [date(2026, 3, 2) + DAY * number for number in range(410)]
    offsets = [datetime.combine(day, time(), zone).utcoffset() for day in days]
    return [day for day, offset, after in zip(days, offsets, offsets[1:], strict=False) if offset != after]


def each_in_turn(options: Sequence[T], random: Random) -> Iterator[T]:
    """Every option comes once before any comes again."""
    while True:
        yield from random.sample(options, len(options))


def values(domain: Any, random: Random) -> Iterator[Any]:
    """Values without end. The boundaries of the domain come first."""
    match domain:
        case "zones":
            yield from cycle(ZONES.split())
        case [_, *_]:
            yield from each_in_turn(domain, random)
        case {"from": int(low), "to": int(high)}:
            yield from (low, high, low + 1, high - 1)
            yield from each_in_turn(range(low, high + 1), random)
        case {"some_of": [*words]}:
            yield from (random.sample(words, size) for size in cycle(range(len(words) + 1)))
        case {"keys": [*keys], "values": inner}:
            drawn = values(inner, random)
            yield from ({key: next(drawn) for key in some} for some in values({"some_of": keys}, random))
        case _:
            raise Refusal(f"Under `explore`, {domain!r} is no set of values. Give a list, or `from` and `to`.")


def as_variable(value: Any) -> str:
    if isinstance(value, list):
        return " ".join(value)
    return json.dumps(value) if isinstance(value, dict) else str(value)


def rows(table: Json, size: int, periods: Sequence[Period], random: Random, first_id: int = 1) -> list[Row]:
    """Rows in no special order. About a quarter repeat an earlier one in all but its id."""
    kinds = list(table["columns"].values())
    drawn = [None if isinstance(kind, str) else values(kind, random) for kind in kinds]
    made: list[Row] = []
    for number in random.sample(range(first_id, first_id + size), size):
        if made and random.random() < 0.25:
            row = random.choice(made)
        else:
            period = random.choice(periods) if periods else None
            row = tuple(next(of) if of else _cell(kind, period, random) for kind, of in zip(kinds, drawn, strict=True))
        made.append(tuple(number if kind == "id" else cell for kind, cell in zip(kinds, row, strict=True)))
    return unique(table, made)


def corrected(table: Json, before: Sequence[Row], periods: Sequence[Period], random: Random) -> list[Row]:
    """The rows after some are deleted, changed or added. Now and then all are gone."""
    if random.random() < 0.15:
        return []
    added = rows(table, 3, periods, random, first_id=LARGE_TABLE + 1)
    # A changed row keeps its id and its time, so that it stays with its run.
    fixed = [isinstance(kind, str) for kind in table["columns"].values()]

    def changed(row: Row) -> Row:
        return tuple(old if stays else new for stays, old, new in zip(fixed, row, random.choice(added), strict=True))

    remaining = [row if random.random() < 0.7 else changed(row) for row in before if random.random() < 0.7]
    return unique(table, [*remaining, *added])


def required_rows(table: Json, periods: Sequence[Period]) -> list[Row]:
    """Those under `always`, for each run. They keep a situation within what the prompt allows."""
    words = [{"$day": str(day), "$time": _stamp(start + (end - start) / 2)} for start, end, day in periods] or [{}]
    return [*dict.fromkeys(tuple(each.get(c, c) for c in row) for each in words for row in table.get("always", ()))]


def unique(table: Json, made: list[Row]) -> list[Row]:
    keys = [
        place for place, (name, kind) in enumerate(table["columns"].items()) if kind == "id" or name == table.get("key")
    ]
    return list({row[keys[0]]: row for row in made}.values()) if keys else made


def _cell(kind: str, period: Period | None, random: Random) -> str | None:
    if kind == "id":
        return None
    if kind not in ("day", "time", "time_ms") or not period:
        raise Refusal(
            f"A column is `id`, a set of values, or with `runs` a `day`, `time` or `time_ms`. {kind!r} is not."
        )
    start, end, day = period
    days = DAY * random.choice(_DAY_OFFSETS)
    if kind == "day":
        return str(day + days)
    near_an_end = random.choice((start, end)) + timedelta(seconds=random.choice(_SECOND_OFFSETS))
    moment = near_an_end if random.random() < 0.75 else start + (end - start) * random.random()
    return _stamp(moment + days) + (random.choice(("", "", ".001", ".500", ".999")) if kind == "time_ms" else "")


def _stamp(moment: datetime) -> str:
    return f"{moment:%Y-%m-%d %H:%M:%S}"
