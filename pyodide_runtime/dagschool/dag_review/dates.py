"""The findings that concern a DAG's dates."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta

from dagschool.analysis.code import Code
from dagschool.analysis.context import ContextReads
from dagschool.dag_review import findings
from dagschool.errors import Refusal
from dagschool.loading import LoadedDag
from dagschool.protocol.review import Finding
from dagschool.sdk.environment import FIXED_DATE
from dagschool.simulation.scheduled_runs import first_dates, never_starts

REPARSE_DATE = FIXED_DATE + timedelta(days=400)


def date_findings(loaded: LoadedDag, code: Code) -> Iterator[Finding]:
    if not loaded.schedule.timetable.periodic:
        return
    file, start = loaded.file, loaded.schedule.start_date
    if start and file.reload and file.reads_clock:
        with suppress(Refusal):
            later = file.reload(REPARSE_DATE).dags.get(loaded.dag_id)
            if later and (moved := later.schedule.start_date) and moved != start:
                yield findings.moving_start_date(
                    loaded, (FIXED_DATE, start), (REPARSE_DATE, moved), never_starts(loaded)
                )
    if (dates := first_dates(loaded)) and dates.data_interval_start == dates.data_interval_end:
        reads, ends = ContextReads(loaded, code), {"data_interval_start", "data_interval_end"}
        tasks = [task for task in loaded.dag.tasks if ends <= {read.name for read in reads.of_task(task)}]
        if tasks:
            yield findings.zero_width_interval(loaded, [task.task_id for task in tasks], dates)
