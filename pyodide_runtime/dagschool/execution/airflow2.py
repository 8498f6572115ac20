"""`ti`, `dag_run` and the context as Airflow 2 gives them: rows of the metadata database, which a task may query."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from datetime import datetime, timedelta
from functools import partial
from typing import Any, NoReturn

from dagschool.engine.run import Instance
from dagschool.engine.states import FINISHED, State
from dagschool.execution.context import DATED_CONTEXT, Entries, last_success_date
from dagschool.execution.dag_run import DagRun
from dagschool.execution.task_instance import TaskInstance
from dagschool.execution.templates import DATE_FORMATS
from dagschool.schedules.timetables import CronDataIntervalTimetable, DeltaDataIntervalTimetable
from dagschool.sdk import core_enums
from dagschool.sdk.configuration import conf
from dagschool.sdk.unsupported import unsupported, unsupported_attributes
from dagschool.sdk.virtual_time import as_pendulum
from dagschool.sdk.xcom_arg import RETURN_KEY, LazySequence
from dagschool.versions import AIRFLOW_2

_COLUMNS = """clear_xcom_data dag_model error executor executor_config external_executor_id get_previous_execution_date
    get_previous_start_date get_previous_ti job_id key note pid pool_slots previous_ti priority_weight
    queued_dttm refresh_from_db run set_state unixname updated_at get_num_running_task_instances
    is_eligible_to_retry log next_retry_datetime next_try_number operator_name prev_attempted_tries
    previous_start_date_success previous_ti_success task_display_name test_mode are_dependencies_met
    are_dependents_done check_and_change_state_before_execution clear_db_references clear_next_method_args
    command_as_list custom_operator_name defer_task dry_run email_alert emit_state_change_metric ensure_dag
    fetch_handle_failure_context filter_for_tis generate_command get_email_subject_content get_failed_dep_statuses
    get_rendered_k8s_spec get_rendered_template_fields get_task_instance get_truncated_error_traceback handle_failure
    init_on_load init_run_context insert_mapping is_premature is_trigger_log_context logger metadata next_kwargs
    next_method overwrite_params_with_dag_run_conf queued_by_job queued_by_job_id raw ready_for_retry
    refresh_from_task registry render_k8s_pod_yaml rendered_task_instance_fields run_as_user save_to_db
    schedule_downstream_tasks set_duration task_instance_note ti_selector_condition trigger trigger_id trigger_timeout
    triggerer_job"""


def _later(name: str) -> Any:
    def missing(_: object) -> NoReturn:
        raise AttributeError(f"There is no {name} here. It came with Airflow 3.")

    return property(missing, lambda *_: None)


@unsupported_attributes(
    "dag_run",
    """dag dag_hash find get_dag id log get_previous_scheduled_dagrun queued_at refresh_from_db set_state
    task_instances update_state updated_at DEFAULT_DAGRUNS_TO_EXAMINE active_runs_of_dags creating_job creating_job_id
    dag_model dag_run_note fetch_task_instance fetch_task_instances find_duplicate generate_run_id get_db_log_template
    get_latest_runs get_log_filename_template get_log_template get_run last_scheduling_decision log_template_id logger
    metadata next_dagruns_to_examine notify_dagrun_state_changed registry schedule_tis serialized_dag stats_tags
    task_instance_scheduling_decisions validate_run_id verify_integrity""",
)
class DagRunRow(DagRun):
    triggering_user_name, run_after = _later("dag_run.triggering_user_name"), _later("dag_run.run_after")

    @property
    def execution_date(self) -> datetime | None:
        return self.logical_date

    @property
    def external_trigger(self) -> bool:
        return self.run.run_type == "manual"

    @property
    def is_backfill(self) -> bool:
        return self.run.run_type == "backfill"

    @property
    def run_type(self) -> Any:
        return self.run.run_type

    @property
    def state(self) -> Any:
        return core_enums.DagRunState(self.run.state)

    @property
    def consumed_dataset_events(self) -> list[Any]:
        return self.consumed_asset_events

    def get_state(self) -> Any:
        return self.state

    @staticmethod
    def get_previous_dagrun(dag_run: DagRun, state: str | None = None) -> DagRun | None:
        return dag_run.previous(state)

    def get_task_instances(self, state: Collection[str | None] | str | None = None, **_: object) -> list[Any]:
        rows = [InstanceRow(instance, self) for instance in self.run]
        wanted = [state] if isinstance(state, str) else state
        return [row for row in rows if not wanted or row.state in wanted]

    def get_task_instance(self, task_id: str, *, map_index: int = -1, **_: object) -> Any:
        found = (each for each in self.run.instances.get(task_id, ()) if each.map_index == map_index)
        return next((InstanceRow(instance, self) for instance in found), None)


@unsupported_attributes(
    "ti",
    f"""{_COLUMNS} hostname task xcom_push
    get_dagrun get_template_context mark_success_url queue render_templates rendered_map_index stats_tags""",
)
class InstanceRow:
    """Another task instance of the run."""

    def __init__(self, instance: Instance, dag_run: DagRunRow) -> None:
        self.dag_run, self.dag_id, self.run_id = dag_run, dag_run.dag_id, dag_run.run_id
        self.task_id, self.map_index, self.try_number = instance.task.task_id, instance.map_index, instance.try_number
        self.execution_date = self.logical_date = dag_run.logical_date
        self.state = None if instance.state is State.NONE else core_enums.TaskInstanceState(instance.state)
        self.operator, self.max_tries, self.log_url = instance.task.operator, instance.last_try - 1, "(that try's log)"
        self._instance, self.pool = instance, instance.task.pool
        dag_run.xcoms.reads.add((dag_run.xcoms.reader or self.task_id, self.task_id))

    @property
    def start_date(self) -> datetime | None:
        return self._latest({State.RUNNING}) or self.end_date

    @property
    def end_date(self) -> datetime | None:
        return self._latest(FINISHED) if self._instance.state in FINISHED else None

    @property
    def duration(self) -> float | None:
        start, end = self.start_date, self.end_date
        return (end - start).total_seconds() if start and end else None

    def _latest(self, states: Collection[State]) -> datetime | None:
        own = (
            e for e in reversed(self.dag_run.run.events) if (e.task_id, e.map_index) == (self.task_id, self.map_index)
        )
        return next((event.at for event in own if event.state in states), None)

    def current_state(self) -> Any:
        return self.state

    def xcom_pull(self, *args: Any, **kwargs: Any) -> Any:
        return _pull(self.dag_run, *args, **kwargs)


@unsupported_attributes("ti", _COLUMNS)
class TaskInstanceRow(TaskInstance):
    get_task_states, get_ti_count = _later("ti.get_task_states"), _later("ti.get_ti_count")
    get_dagrun_state, get_dr_count = _later("ti.get_dagrun_state"), _later("ti.get_dr_count")

    @property
    def execution_date(self) -> datetime | None:
        return self.own_run.logical_date

    logical_date = execution_date

    def xcom_push(self, key: str, value: Any, execution_date: datetime | None = None) -> None:
        if execution_date not in (None, self.execution_date):
            unsupported("an XCom that is pushed for another run")
        super().xcom_push(key, value)

    @property
    def dag_run(self) -> DagRun:
        return self.own_run

    @property
    def state(self) -> Any:
        return None if self.phase is State.NONE else core_enums.TaskInstanceState(self.phase)

    @property
    def pool(self) -> str:
        return self.instance.task.pool

    @property
    def operator(self) -> str:
        return self.instance.task.operator

    @property
    def duration(self) -> float | None:
        return (self.end_date - self.start_date).total_seconds() if self.end_date else None

    def get_dagrun(self) -> DagRun:
        return self.own_run

    def current_state(self) -> Any:
        return self.state

    def xcom_pull(self, *args: Any, **kwargs: Any) -> Any:
        return _pull(self.own_run, *args, **kwargs)


def _pull(
    own: DagRun,
    task_ids: str | Iterable[str] | None = None,
    dag_id: str | None = None,
    key: str = RETURN_KEY,
    include_prior_dates: bool = False,
    *,
    map_indexes: Any = None,
    default: Any = None,
) -> Any:
    """With no task named, it takes the latest value of any task. What was never pushed is left out of a list."""
    other = own.api.dag_runs.get(dag_id or own.dag_id, {})
    runs = [other[own.run_id]] if own.run_id in other else []
    if include_prior_dates and own.logical_date:
        dated = [run for run in other.values() if run.logical_date and run.logical_date <= own.logical_date]
        runs = sorted(dated, key=lambda run: run.logical_date or run.dates.run_after, reverse=True)
    indexes = None if map_indexes is None else [map_indexes] if isinstance(map_indexes, int) else list(map_indexes)
    missing, found = object(), []
    for run in runs:
        wanted = run.xcoms.latest.get(key, "") if task_ids is None else task_ids
        for task_id in [wanted] if isinstance(wanted, str) else wanted:
            for index in indexes or [instance.map_index for instance in run.run.instances.get(task_id, ())]:
                if (value := run.xcoms.one(task_id, key, index, missing)) is not missing:
                    found.append((index, value))
    if isinstance(task_ids, str | None) and not isinstance(map_indexes, Iterable):
        if not found:
            return default
        if map_indexes is not None or found[0][0] < 0:
            return found[0][1]
    return LazySequence(len(found), lambda position: found[position][1])


def _next(ti: TaskInstance) -> datetime | None:
    run = ti.own_run
    if run.run.run_type == "manual":
        return run.logical_date
    following = ti.task.dag.run_schedule.within(None, None).next_run(run.dates)
    return following.logical_date if following else None


def _previous(ti: TaskInstance) -> datetime | None:
    run, timetable = ti.own_run, ti.task.dag.run_schedule.timetable
    if run.run.run_type == "manual":
        return run.logical_date
    has_intervals = isinstance(timetable, CronDataIntervalTimetable | DeltaDataIntervalTimetable)
    return timetable.recurrence.before(run.logical_date) if has_intervals else None


def _days_away(days: int) -> Callable[[TaskInstance], datetime | None]:
    return lambda ti: ti.own_run.logical_date and ti.own_run.logical_date + timedelta(days)


def _as(form: str, date: Callable[[TaskInstance], datetime | None]) -> Callable[[TaskInstance], str | None]:
    return lambda ti: DATE_FORMATS[form](moment) if (moment := date(ti)) else None


def _events_by_uri(ti: TaskInstance) -> dict[str, list[Any]]:
    events = defaultdict(list)
    for event in ti.own_run.consumed_asset_events:
        events[event.asset.uri].append(event.for_a_try())
    return events


_DAYS = {"next": _next, "prev": _previous, "yesterday": _days_away(-1), "tomorrow": _days_away(1)}
_SUCCESSES = ("data_interval_start", "data_interval_end", "start_date", "end_date")
CONTEXT: Entries = {
    **{name: entry for name, entry in DATED_CONTEXT.items() if name not in AIRFLOW_2.lacks},
    **{f"{day}_{form}": _as(form, date) for day, date in _DAYS.items() for form in ("ds", "ds_nodash")},
    **{f"prev_{name}_success": partial(last_success_date, name) for name in _SUCCESSES},
    "execution_date": DATED_CONTEXT["logical_date"],
    "next_execution_date": lambda ti: as_pendulum(_next(ti)),
    "prev_execution_date": lambda ti: as_pendulum(_previous(ti)),
    "prev_execution_date_success": partial(last_success_date, "logical_date"),
    "triggering_dataset_events": _events_by_uri,
    "conf": lambda _: conf,
    "test_mode": lambda _: False,
    "expanded_ti_count": lambda ti: len(ti.own_run.run.instances[ti.task_id]) if ti.map_index >= 0 else None,
}
