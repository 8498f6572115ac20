"""All runs of a DAG in the order of their logical dates, and what `depends_on_past` makes of them."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime

from dagschool.engine.events import Cause
from dagschool.engine.run import Instance, Run
from dagschool.engine.states import SUCCESS_STATES, State


class History:
    def __init__(self) -> None:
        self._dates: list[datetime] = []
        self._runs: list[Run] = []
        self._held: dict[tuple[Run, str], list[Instance]] = defaultdict(list)

    def add(self, run: Run) -> None:
        if run.logical_date:
            position = bisect_left(self._dates, run.logical_date)
            self._dates.insert(position, run.logical_date)
            self._runs.insert(position, run)

    def on(self, logical_date: datetime) -> Run | None:
        position = bisect_left(self._dates, logical_date)
        return self._runs[position] if self._dates[position : position + 1] == [logical_date] else None

    def nearest(self, date: datetime, count: int) -> list[datetime]:
        """The logical dates on either side of this one."""
        position = bisect_left(self._dates, date)
        return self._dates[max(position - count // 2, 0) : position + count // 2]

    def before(self, run: Run) -> Iterator[Run]:
        """Earlier runs, latest first."""
        end = bisect_left(self._dates, run.logical_date) if run.logical_date else 0
        return (self._runs[position] for position in reversed(range(end)))

    def hold(self, instance: Instance) -> Cause | None:
        """If the previous run is in this instance's way, say why, and remember to wake it."""
        run, task = instance.run, instance.task
        earlier = (other for other in self.before(run) if not (run.graph.catchup and other.run_type == "manual"))
        if run.backfill is run or not (previous := next(earlier, None)) or not previous.logical_date:
            return None
        if run.graph.catchup and task.start_date and previous.logical_date < task.start_date:
            return None
        if task.ignore_first_depends_on_past and not any(o.instances.get(task.task_id) for o in self.before(run)):
            return None
        for task_id in (task.task_id, *(task.children if task.wait_for_downstream else ())):
            present = previous.instances.get(task_id)
            if previous.states([task_id]) - SUCCESS_STATES - {State.REMOVED} if present else task_id == task.task_id:
                self._held[previous, task_id].append(instance)
                setting = "depends_on_past" if task_id == task.task_id else "wait_for_downstream"
                # By logical date, as a run's id holds `run_after`, which reads like the date of the next run.
                date = f"{previous.logical_date:%Y-%m-%d %H:%M}".removesuffix(" 00:00")
                return Cause(f"`{setting}` holds it until `{task_id}` succeeds or is skipped in the run for {date}.")
        return None

    def release(self, instance: Instance) -> list[Instance]:
        """Those that were held by this one, which has changed."""
        return self._held.pop((instance.run, instance.task.task_id), []) if self._held else []
