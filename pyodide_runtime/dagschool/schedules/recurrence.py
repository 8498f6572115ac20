"""When a schedule ticks. A cron follows a wall clock, and so meets clock changes; a delta counts in UTC."""

from __future__ import annotations

import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import lru_cache
from typing import TYPE_CHECKING, TypeAlias, TypeGuard

from dagschool.errors import Refusal

if TYPE_CHECKING:
    from croniter import croniter
    from dateutil.relativedelta import relativedelta

Delta: TypeAlias = "timedelta | relativedelta"

PRESETS = {
    "@hourly": "0 * * * *",
    "@daily": "0 0 * * *",
    "@weekly": "0 0 * * 0",
    "@monthly": "0 0 1 * *",
    "@quarterly": "0 0 1 */3 *",
    "@yearly": "0 0 1 1 *",
}
HOURLY_OR_DAILY = re.compile(r"([0-5]?[0-9]) (\*|[01]?[0-9]|2[0-3]) \* \* \*")
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
INSTANT = timedelta(microseconds=1)
LONGEST_CLOCK_CHANGE = timedelta(hours=2)
FORWARD, BACKWARD = 1, -1


class NoMoreTicks(Exception):
    """The cron names no further date, as `0 0 31 2 *` never does."""


class CronRecurrence:
    follows_the_clock = True

    def __init__(self, expression: str, zone: tzinfo) -> None:
        if not isinstance(expression, str):
            raise Refusal(f"A cron expression is text such as '0 6 * * *', not {expression!r}.")
        self.expression = PRESETS.get(expression, expression)
        self.zone = zone
        # Most schedules are hourly or daily. Arithmetic serves those, which spares the page croniter's import.
        self._regular: tuple[datetime, timedelta] | None = None
        if match := HOURLY_OR_DAILY.fullmatch(self.expression):
            self._every_hour = match[2] == "*"
            first = datetime(1970, 1, 1, 0 if self._every_hour else int(match[2]), int(match[1]))
            self._regular = first, timedelta(hours=1 if self._every_hour else 24)
        else:
            try:
                self._every_hour = _parsed(self.expression).expanded[1] == ["*"]
            except ValueError as error:
                raise Refusal(
                    f"{expression!r} is not a valid cron schedule: {str(error).rstrip('.')}. "
                    f"Give five fields (minute, hour, day, month, weekday) or one of {', '.join(PRESETS)}."
                ) from None

    def __str__(self) -> str:
        return self.expression

    def after(self, moment: datetime) -> datetime:
        return self._neighbour(moment, FORWARD)

    def before(self, moment: datetime) -> datetime:
        return self._neighbour(moment, BACKWARD)

    def at_or_after(self, moment: datetime) -> datetime:
        tick = self.after(moment)
        return moment if self.before(tick) == moment else tick

    def at_or_before(self, moment: datetime) -> datetime:
        tick = self.before(moment)
        return moment if self.after(tick) == moment else tick

    @lru_cache(maxsize=1024)  # noqa: B019 - a timetable asks about its start date and its last tick again for each run
    def _neighbour(self, moment: datetime, direction: int) -> datetime:
        wall = moment.astimezone(self.zone).replace(tzinfo=None, fold=0)
        if isinstance(self.zone, timezone) or (self._every_hour and not self.follows_the_clock):  # no clock change
            return moment + (self._wall_tick(wall, direction) - wall)
        if self._every_hour:
            return self._nearest_showing(moment, wall, direction)
        # With set hours, a time in a gap moves forward by the gap and a repeated time fires at its second showing.
        # Either way that is the later of its two readings.
        ticks = (max(self._readings(tick)) for tick in self._wall_ticks(wall, direction))
        return next(tick for tick in ticks if direction == FORWARD or tick < moment or not self.follows_the_clock)

    def _nearest_showing(self, moment: datetime, wall: datetime, direction: int) -> datetime:
        """With `*` hours, the cron fires whenever the clock shows its time: never in a gap, and twice in a repeat."""
        early, late = ((moment + side * LONGEST_CLOCK_CHANGE).astimezone(self.zone) for side in (BACKWARD, FORWARD))
        # Around a clock change, wall order differs from true order by at most the size of the change.
        slack = abs(late.replace(tzinfo=None) - early.replace(tzinfo=None) - 2 * LONGEST_CLOCK_CHANGE)
        found: list[datetime] = []
        for tick in self._wall_ticks(wall - direction * slack, direction):
            found += [
                reading
                for reading in self._readings(tick)
                if direction * (reading - moment) > timedelta()
                and reading.astimezone(self.zone).replace(tzinfo=None) == tick
            ]
            if found and direction * (tick - wall) >= slack:
                break
        return min(found, key=lambda reading: abs(reading - moment))

    def _readings(self, wall: datetime) -> set[datetime]:
        """The instants that a wall time can mean: two in a gap or a repeat, otherwise one."""
        return {wall.replace(tzinfo=self.zone, fold=fold).astimezone(UTC) for fold in (0, 1)}

    def _wall_ticks(self, wall: datetime, direction: int) -> Iterator[datetime]:
        """The matching wall times strictly beyond `wall`, nearest first."""
        while True:
            yield (wall := self._wall_tick(wall, direction))

    def _wall_tick(self, wall: datetime, direction: int) -> datetime:
        if not self._regular:
            return _cron_tick(self.expression, wall, direction)
        first, period = self._regular
        return first + direction * (direction * (wall - first) // period + 1) * period


@lru_cache(maxsize=256)
def _parsed(expression: str) -> croniter:
    from croniter import croniter

    return croniter(expression)


@lru_cache(maxsize=1024)  # Many DAGs share an expression, and an upgrade loads each DAG twice.
def _cron_tick(expression: str, wall: datetime, direction: int) -> datetime:
    from croniter import CroniterBadDateError

    cron = _parsed(expression)
    cron.set_current(wall)
    try:
        return cron.get_next(datetime) if direction == FORWARD else cron.get_prev(datetime)
    except CroniterBadDateError:
        raise NoMoreTicks from None


class DeltaRecurrence:
    """Has no ticks of its own: it counts from wherever it is started."""

    def __init__(self, delta: Delta) -> None:
        self.delta = plain_delta(delta)
        if self.after(EPOCH) <= EPOCH:
            raise Refusal(f"A schedule's interval must be positive, not {delta!r}.")

    def __str__(self) -> str:
        return str(self.delta)

    def after(self, moment: datetime) -> datetime:
        return moment + self.delta

    def before(self, moment: datetime) -> datetime:
        return moment - self.delta

    def at_or_after(self, moment: datetime) -> datetime:
        return moment

    def at_or_before(self, moment: datetime) -> datetime:
        return moment

    def last_boundary(self, now: datetime, start: datetime) -> datetime:
        """Whole periods are counted from 1970, except months and years, which are counted from `start`."""
        delta = self.delta
        if not isinstance(delta, timedelta):
            if delta.months or delta.years:
                while self.after(start) <= now:
                    start = self.after(start)
                return start
            delta = timedelta(days=delta.days, hours=delta.hours, minutes=delta.minutes, seconds=delta.seconds)
        return now - (now - EPOCH) % (delta or INSTANT)


def is_delta(value: object) -> TypeGuard[Delta]:
    # A relativedelta can only exist once dateutil is loaded, so knowing it by name spares the import.
    return isinstance(value, timedelta) or type(value).__name__ == "relativedelta"


def plain_delta(delta: Delta) -> Delta:
    """Airflow stores a timedelta as its seconds, so a pendulum duration of one month becomes 30 days."""
    if not is_delta(delta):
        raise Refusal(f"An interval is a timedelta or a relativedelta, not {delta!r}.")
    return timedelta(seconds=delta.total_seconds()) if isinstance(delta, timedelta) else delta
