"""Places runs on one axis and words their times, so that the page does no arithmetic on dates."""

from bisect import bisect_left
from dataclasses import fields
from datetime import datetime, timedelta, tzinfo
from typing import NamedTuple

from dagschool.protocol.timeline import TimelineRun, TimelineView
from dagschool.schedules import RunDates
from dagschool.schedules.dates import in_utc

MAX_RUNS = 40
MAX_TICKS = 7
MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)
STEPS = [n * MINUTE for n in (1, 5, 15, 30)] + [n * HOUR for n in (1, 3, 6, 12)] + [n * DAY for n in (1, 2, 7, 14)]


class Row(NamedTuple):
    dates: RunDates
    starts: list[datetime]  # by the wall clock
    run_type: str = "scheduled"
    state: str | None = None


def chart(rows: list[Row], landmarks: dict[str, datetime], zone: tzinfo, code: str | None = None) -> TimelineView:
    shown = rows[:MAX_RUNS]
    view = TimelineView(code=code, timezone=str(zone), more=len(rows) > len(shown), ticks=[], landmarks=[], runs=[])
    if not shown:
        return view
    moments = [moment for row in shown for moment in (*_by_name(row.dates).values(), *row.starts) if moment]
    # A landmark far from every run would squeeze them all into a corner.
    reach = 4 * max(max(moments) - min(moments), HOUR)
    near = {label: at for label, at in landmarks.items() if min(moments) - reach <= at <= max(moments) + reach}
    axis = Axis([*moments, *near.values()], zone)
    marks = {at: f"{label}, {axis.words(at)}" for label, at in near.items()} | axis.clock_changes()
    return view | {
        "ticks": [{"x": axis.x(at), "label": label} for at, label in axis.ticks()],
        "landmarks": [{"x": axis.x(at), "label": label} for at, label in sorted(marks.items())],
        "runs": [_drawn(row, axis) for row in shown],
    }


class Axis:
    def __init__(self, moments: list[datetime], zone: tzinfo) -> None:
        margin = (max(moments) - min(moments)) / 16 or HOUR
        self.first, self.last, self.zone = min(moments) - margin, max(moments) + margin, zone
        self.years = len({moment.astimezone(zone).year for moment in moments}) > 1

    def x(self, moment: datetime) -> float:
        return round((moment - self.first) / (self.last - self.first), 4)

    def words(self, moment: datetime) -> str:
        local = moment.astimezone(self.zone)
        repeated = local.replace(fold=0).utcoffset() != local.replace(fold=1).utcoffset()
        return f"{local:%b} {local.day}{f' {local.year}' * self.years} {local:%H:%M}{f' {local:%Z}' * repeated}"

    def ticks(self) -> list[tuple[datetime, str]]:
        """At round local times, and not so near an end that a label would stick out."""
        first, last = (end.astimezone(self.zone).replace(tzinfo=None) for end in (self.first, self.last))
        if step := next((step for step in STEPS if (self.last - self.first) / step <= MAX_TICKS), None):
            midnight = datetime(first.year, first.month, first.day)
            walls = [midnight + n * step for n in range((first - midnight) // step, (last - midnight) // step + 1)]
            labels = [f"{wall:%H:%M}" if wall.hour or wall.minute else f"{wall:%b} {wall.day}" for wall in walls]
        else:
            months = range(first.year * 12 + first.month, last.year * 12 + last.month)
            walls = [datetime(n // 12, n % 12 + 1, 1) for n in months[:: len(months) // MAX_TICKS + 1]]
            labels = [f"{wall:%b %Y}" for wall in walls]
        # Where a skipped time and the one after it are the same instant, the later label stands.
        ticks = {in_utc(wall.replace(tzinfo=self.zone)): label for wall, label in zip(walls, labels, strict=True)}
        return [(at, label) for at, label in ticks.items() if 0.04 < self.x(at) < 0.96]

    def clock_changes(self) -> dict[datetime, str]:
        """Only on an axis short enough for an hour to matter."""
        before, after = self._offset(self.first), self._offset(self.last)
        if before == after or self.last - self.first > 60 * DAY:
            return {}
        origin = self.first.replace(second=0, microsecond=0)
        minutes = range((self.last - origin) // MINUTE + 1)
        change = origin + MINUTE * bisect_left(minutes, True, key=lambda n: self._offset(origin + n * MINUTE) != before)
        return {change: f"clocks go {'forward' if after > before else 'back'} {_length(abs(after - before))}"}

    def _offset(self, moment: datetime) -> timedelta:
        return moment.astimezone(self.zone).utcoffset() or timedelta()


def _drawn(row: Row, axis: Axis) -> TimelineRun:
    start, end = row.dates.data_interval_start, row.dates.data_interval_end
    if start is None or end is None:
        covers = "no data interval"
    elif start == end:
        covers = f"{axis.words(start)} (zero width)"
    else:
        covers = f"{axis.words(start)} to {axis.words(end)} ({_length(end - start)})"
    times = " and ".join(map(axis.words, row.starts))
    return {
        "run_type": row.run_type,
        "state": row.state,
        "covers": covers,
        "interval": (axis.x(start), axis.x(end)) if start and end else None,
        "when": f"{'ran' if row.state else 'runs'} {times}" if times else "has not started",
        "starts": [axis.x(moment) for moment in row.starts],
        "dates": [
            {
                "name": name,
                "utc": at.isoformat() if at else None,
                "local": f"{axis.words(at)} local" if at and at.astimezone(axis.zone).utcoffset() else None,
            }
            for name, at in _by_name(row.dates).items()
        ],
    }


def _by_name(dates: RunDates) -> dict[str, datetime | None]:
    return {field.name: getattr(dates, field.name) for field in fields(dates)}


def _length(span: timedelta) -> str:
    """In hours up to two days, so that a day of 23 hours stands out."""
    days, rest = divmod(span, DAY) if span > 2 * DAY else (0, span)
    parts = {"days": days, "h": rest // HOUR, "min": rest % HOUR // MINUTE, "s": (rest % MINUTE).seconds}
    return " ".join(f"{count} {unit}" for unit, count in parts.items() if count)
