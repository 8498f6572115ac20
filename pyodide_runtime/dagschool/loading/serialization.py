"""Checks a finished DAG as Airflow does on import, and turns it into the scheduler's graph, which holds no code."""

from graphlib import CycleError, TopologicalSorter

from dagschool.engine.graph import Expansion, Graph, Group, Task
from dagschool.errors import Refusal
from dagschool.schedules import Schedule
from dagschool.schedules.dates import in_utc
from dagschool.sdk.abstract_operator import AbstractOperator
from dagschool.sdk.dag import DAG
from dagschool.sdk.enums import NOTSET
from dagschool.sdk.exceptions import ParamValidationError
from dagschool.sdk.expand_input import ExpandInput
from dagschool.sdk.mapping import MappedOperator
from dagschool.sdk.operator import EmptyOperator
from dagschool.versions import Version


def serialize(dag: DAG, version: Version) -> Graph:
    for task in dag.tasks:
        task.follow_outputs()  # a field may have been set after the task was made
    position = {task_id: number for number, task_id in enumerate(dag.task_dict)}
    parents = {name: sorted(task.upstream_task_ids, key=position.__getitem__) for name, task in dag.task_dict.items()}
    try:
        order = list(TopologicalSorter(parents).static_order())
    except CycleError as error:
        cycle = error.args[1]
        message = f"The DAG {dag.dag_id} has a cycle: {' >> '.join(cycle)}. Remove one of these dependencies."
        raise Refusal.at(dag.task_dict[cycle[0]].location, message) from None
    _check(dag)
    tasks = {}
    for task_id in order:
        task = dag.task_dict[task_id]
        children = sorted(task.downstream_task_ids, key=position.__getitem__)
        tasks[task_id] = _serialized(task, tuple(parents[task_id]), tuple(children))
    groups = {
        group_id: Group(
            group_id, group.label, group.parent_group.group_id if group.parent_group else None, bool(group.expand_input)
        )
        for group_id, group in dag.task_group_dict.items()
    }
    return Graph(
        dag.dag_id,
        tasks,
        groups,
        dict(dag.edge_labels),
        catchup=bool(dag.catchup),
        fail_fast=dag.fail_fast,
        max_active_tasks=dag.max_active_tasks,
        max_active_runs=dag.max_active_runs,
        dagrun_timeout=dag.dagrun_timeout,
        clearing_counts_a_try=version.clearing_counts_a_try,
    )


def schedule_of(dag: DAG, graph: Graph) -> Schedule:
    """The DAG's timetable, from the earliest start date of its tasks to their latest end date."""
    starts = [task.start_date for task in graph.tasks.values() if task.start_date]
    ends = [task.end_date for task in graph.tasks.values() if task.end_date]
    start = dag.start_date or min(starts, default=dag.run_schedule.start_date)
    return dag.run_schedule.within(
        start, dag.end_date or (max(ends) if ends and len(ends) == len(graph.tasks) else None)
    )


def expand_input_of(task: AbstractOperator) -> tuple[str, ExpandInput] | None:
    """What a task is mapped over, and the id of the task or group that was mapped."""
    if isinstance(task, MappedOperator):
        return task.task_id, task.expand_input
    group = task.task_group and task.task_group.mapped_group
    return (group.group_id, group.expand_input) if group and group.group_id and group.expand_input else None


def _check(dag: DAG) -> None:
    for setup in (task for task in dag.tasks if task.is_setup):
        for child in setup.downstream_list:
            if not child.is_teardown and child.trigger_rule != "all_success":
                raise Refusal.at(
                    child.location,
                    f"{child.task_id} is directly downstream of the setup {setup.task_id}, so its trigger rule must be "
                    f"all_success, and not {_value(child.trigger_rule)}. Change the rule, or put a task between them.",
                )
    if dag.run_schedule.timetable.can_be_scheduled or all(dag.params[name] is not NOTSET for name in dag.params):
        try:
            dag.params.resolved({})
        except ParamValidationError as error:
            raise Refusal.at(dag.location, str(error)) from None


def _serialized(task: AbstractOperator, parents: tuple[str, ...], children: tuple[str, ...]) -> Task:
    mapped, group = expand_input_of(task), task.task_group
    needs_a_worker = task.on_execute_callback or task.on_success_callback or task.inlets or task.outlets
    return Task(
        task.task_id,
        parents,
        children,
        trigger_rule=_value(task.trigger_rule),
        kind="setup" if task.is_setup else "teardown" if task.is_teardown else task.operator_class.task_kind,
        is_setup=task.is_setup,
        is_teardown=task.is_teardown,
        on_failure_fail_dagrun=task.on_failure_fail_dagrun,
        is_empty=issubclass(task.operator_class, EmptyOperator) and not needs_a_worker,
        expansion=mapped and Expansion(mapped[0], mapped[1].sources, mapped[1].literal_width),
        retries=task.retries,
        depends_on_past=task.depends_on_past or task.wait_for_downstream,
        ignore_first_depends_on_past=task.ignore_first_depends_on_past,
        wait_for_downstream=task.wait_for_downstream,
        start_date=task.start_date and in_utc(task.start_date),
        end_date=task.end_date and in_utc(task.end_date),
        pool=task.pool,
        pool_slots=task.pool_slots,
        priority_weight=task.priority_weight,
        weight_rule=_value(task.weight_rule),
        max_active_tis_per_dag=task.max_active_tis_per_dag,
        max_active_tis_per_dagrun=task.max_active_tis_per_dagrun,
        operator=task.operator_name,
        label=task.label,
        group=group.group_id if group else None,
        location=task.location,
        stand_in=bool(task.stand_in_behavior),
    )


def _value(choice: str) -> str:
    """As plain text, whether it was given as text or as a member of an enumeration."""
    return str(getattr(choice, "value", choice))
