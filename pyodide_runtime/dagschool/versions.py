"""What differs between the versions of Airflow that can be played. No other code asks which version it has."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import timedelta

# Airflow 2's spellings, and what Airflow 3 calls each. None means that it is simply gone.
OLD_ARGUMENTS = {
    "schedule_interval": "schedule",
    "timetable": "schedule",
    "concurrency": "max_active_tasks",
    "fail_stop": "fail_fast",
    "task_concurrency": "max_active_tis_per_dag",
    **dict.fromkeys(("default_view", "orientation", "full_filepath", "provide_context")),
}
OLD_RULES = {"dummy": "always", "none_failed_or_skipped": "none_failed_min_one_success"}
_FROM_THE_INTERVAL = "Work it out from data_interval_start."
_NEEDS_INTERVALS = "That is the same in a scheduled run of a data interval timetable."
OLD_CONTEXT_KEYS = {
    "execution_date": "Write logical_date.",
    "next_execution_date": f"Write data_interval_end. {_NEEDS_INTERVALS}",
    "next_ds": f"Write data_interval_end | ds. {_NEEDS_INTERVALS}",
    "next_ds_nodash": f"Write data_interval_end | ds_nodash. {_NEEDS_INTERVALS}",
    **dict.fromkeys(("prev_execution_date", "prev_ds", "prev_ds_nodash"), _FROM_THE_INTERVAL),
    "prev_execution_date_success": "Write prev_data_interval_start_success.",
    **dict.fromkeys(("yesterday_ds", "yesterday_ds_nodash"), "Work it out with macros.ds_add(ds, -1)."),
    **dict.fromkeys(("tomorrow_ds", "tomorrow_ds_nodash"), "Work it out with macros.ds_add(ds, 1)."),
    "triggering_dataset_events": "Write triggering_asset_events, and look events up by the Asset.",
    "test_mode": "Pass a param or a Variable instead.",
    "conf": "Import conf from airflow.configuration. A run's own conf is dag_run.conf.",
}
_DATABASE = "A task can no longer read the metadata database."
OLD_ATTRIBUTES = {
    **dict.fromkeys(("dag_run.execution_date", "ti.execution_date", "ti.logical_date"), "Write dag_run.logical_date."),
    "dag_run.external_trigger": 'Write dag_run.run_type == "manual".',
    "dag_run.is_backfill": 'Write dag_run.run_type == "backfill".',
    "dag_run.consumed_dataset_events": "Write dag_run.consumed_asset_events.",
    **dict.fromkeys(("ti.dag_run", "ti.get_dagrun"), "Take dag_run from the context."),
    "ti.duration": "Work it out from ti.start_date.",
    "ti.operator": "Write ti.task.task_type.",
    "ti.pool": "Write ti.task.pool.",
    "ti.previous_ti": "Use ti.get_previous_ti.",
    "dag_run.get_state": "Write dag_run.state.",
    **dict.fromkeys(("dag_run.dag", "dag_run.get_dag"), "Take dag from the context."),
    "dag.schedule_interval": "Write dag.schedule.",
    "dag.concurrency": "Write dag.max_active_tasks.",
    **dict.fromkeys(("dag.following_schedule", "dag.previous_schedule"), "Use the ends of the data interval."),
    **dict.fromkeys(
        ("dag_run.get_task_instances", "dag_run.get_task_instance"), f"{_DATABASE} Use ti.get_task_states."
    ),
    **dict.fromkeys(("dag_run.get_previous_dagrun", "dag.get_last_dagrun"), f"{_DATABASE} Use ti.get_previous_dagrun."),
    **dict.fromkeys(("ti.current_state", "ti.set_state", "dag_run.set_state", "dag.get_dagrun"), _DATABASE),
    **dict.fromkeys(("dag.get_task_instances", "dag.get_active_runs", "dag.clear", "dag.create_dagrun"), _DATABASE),
}


@dataclass(frozen=True, eq=False)
class Version:
    major: int
    number: str
    # What a file may say
    old_spellings: bool  # the arguments and rules above, and the old import paths
    old_attributes: bool  # those that objects and enumerations lost in Airflow 3
    lacks: frozenset[str]  # arguments, trigger rules, context keys and attributes that came later
    later_spellings: frozenset[str]  # arguments of a DAG that it knows only by their old names
    dag_defaults: Mapping[str, object]
    setting_types: Mapping[str, object]  # of the arguments of DAGs and operators, where the versions differ
    decorator_types: Mapping[str, object]  # what `@task` is stricter about than an operator
    ignores_bad_task_dates: bool  # an operator's start_date or end_date that is no datetime
    group_suffixes_are_local: bool  # whether only a name that is taken in the same group gets `__1`
    schedule_needs_start_date: bool  # and not only with catchup
    has_slas: bool
    counts_ranges: bool  # whether `expand` over a range makes one instance for each number
    executor: str  # the only one that the default configuration has
    context_arguments_go_last: bool  # in a @task function, as they are given a default
    params_must_be_json: bool
    empty_groups_pass_on: bool  # whether `a >> empty_group >> b` puts b after a
    ignores_by_glob: bool  # whether .airflowignore holds globs, and not regular expressions
    # Runs
    data_intervals: bool  # whether a cron string or a timedelta means a data-interval timetable
    crons_follow_the_clock: bool  # across a clock change. If not, `*` hours count on, and a gap can reorder times
    names_dateutil_zones: bool  # if not, one counts as the fixed offset that it has at the start date
    timetables_always_advance: bool  # and never offer the last run's date or an earlier one, which stalls the DAG
    every_run_has_a_logical_date: bool  # which is then in its id, in place of run_after
    run_types: Mapping[str, str]  # other names for run types
    batches_asset_events: bool  # whether events that wait together share a run, under any condition
    backfill_needs_reprocess: bool  # for a DAG with depends_on_past
    clearing_counts_a_try: bool  # at once, and not when the task is scheduled again
    # Inside a task
    tasks_read_the_database: bool  # so `ti` and `dag_run` are its rows, and `xcom_pull` is a query
    xcom_is_python_json: bool  # as the `json` module writes it: with NaN, and with no UUID or inner tuple
    mapped_output_class: str  # the name that a mapped task's values print under
    empty_mapped_output_is_none: bool
    proxied_keywords: frozenset[str]  # context keys that reach `**kwargs` wrapped, so that XCom cannot store them
    logical_date_variable: str  # in `os.environ`, after AIRFLOW_CTX_
    awaits_callables: bool
    pushes_before_post_execute: bool  # and gives that method the return value
    star_args_reserve_names: bool  # whether values for `*args` count against the keyword-only names after it
    mapped_tasks_get_every_default: bool  # so a key of default_args that a mapped @task does not know fails it
    skip_calls_success_callback: bool  # after on_skipped_callback
    exit_zero_succeeds: bool
    skipping_ends_the_try: bool  # before a branch's return value is stored
    mapped_gates_skip_only_children: bool  # a short circuit that is mapped, or in a mapped group
    unset_variable_is_a_key_error: bool
    triggers_reconnect: bool  # whether a later try of TriggerDagRunOperator goes back to the run that it made


AIRFLOW_3 = Version(
    major=3,
    number="3.4.1",
    old_spellings=False,
    old_attributes=False,
    lacks=frozenset(),
    later_spellings=frozenset(),
    dag_defaults={"schedule": None, "catchup": False},
    setting_types={"retry_exponential_backoff": int | float},
    decorator_types={"retries": int},
    ignores_bad_task_dates=False,
    group_suffixes_are_local=True,
    schedule_needs_start_date=False,
    has_slas=False,
    counts_ranges=False,
    executor="LocalExecutor",
    context_arguments_go_last=False,
    params_must_be_json=True,
    empty_groups_pass_on=True,
    ignores_by_glob=True,
    data_intervals=False,
    crons_follow_the_clock=True,
    names_dateutil_zones=True,
    timetables_always_advance=True,
    every_run_has_a_logical_date=False,
    run_types={},
    batches_asset_events=False,
    backfill_needs_reprocess=True,
    clearing_counts_a_try=True,
    tasks_read_the_database=False,
    xcom_is_python_json=False,
    mapped_output_class="LazyXComSequence",
    empty_mapped_output_is_none=False,
    proxied_keywords=frozenset(),
    logical_date_variable="LOGICAL_DATE",
    awaits_callables=True,
    pushes_before_post_execute=False,
    star_args_reserve_names=False,
    mapped_tasks_get_every_default=False,
    skip_calls_success_callback=False,
    exit_zero_succeeds=False,
    skipping_ends_the_try=True,
    mapped_gates_skip_only_children=False,
    unset_variable_is_a_key_error=False,
    triggers_reconnect=True,
)
AIRFLOW_2 = Version(
    major=2,
    number="2.11.2",
    old_spellings=True,
    old_attributes=True,
    lacks=frozenset(
        """all_done_min_one_success allowed_run_types deadline disable_bundle_versioning rerun_with_latest_version
        retry_policy run_immediately partition_date partition_key task_reschedule_count task_state_store
        triggering_asset_events timetable.expression Connection.get""".split()  # noqa: SIM905
    ),
    later_spellings=frozenset({"fail_fast"}),
    dag_defaults={"schedule": timedelta(days=1), "catchup": True},
    setting_types={"retry_exponential_backoff": bool, "tags": list},
    decorator_types={},
    ignores_bad_task_dates=True,
    group_suffixes_are_local=False,
    schedule_needs_start_date=True,
    has_slas=True,
    counts_ranges=True,
    executor="SequentialExecutor",
    context_arguments_go_last=True,
    params_must_be_json=False,
    empty_groups_pass_on=False,
    ignores_by_glob=False,
    data_intervals=True,
    crons_follow_the_clock=False,
    names_dateutil_zones=False,
    timetables_always_advance=False,
    every_run_has_a_logical_date=True,
    run_types={"asset_triggered": "dataset_triggered", "operator_triggered": "manual"},
    batches_asset_events=True,
    backfill_needs_reprocess=False,
    clearing_counts_a_try=False,
    tasks_read_the_database=True,
    xcom_is_python_json=True,
    mapped_output_class="LazySelectSequence",
    empty_mapped_output_is_none=True,
    proxied_keywords=frozenset(OLD_CONTEXT_KEYS.keys() - {"test_mode"}),
    logical_date_variable="EXECUTION_DATE",
    awaits_callables=False,
    pushes_before_post_execute=True,
    star_args_reserve_names=True,
    mapped_tasks_get_every_default=True,
    skip_calls_success_callback=True,
    exit_zero_succeeds=True,
    skipping_ends_the_try=False,
    mapped_gates_skip_only_children=True,
    unset_variable_is_a_key_error=True,
    triggers_reconnect=False,
)
# For `upgrade` alone: what a file would do on Airflow 3 if it used the new names, and nothing else were changed.
AIRFLOW_3_WITH_OLD_NAMES = replace(AIRFLOW_3, old_spellings=True)
