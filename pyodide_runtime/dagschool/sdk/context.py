"""The names in a task's context, and the way to it from anywhere in task code."""

from dagschool.sdk.environment import current
from dagschool.sdk.types import Context, TaskInstance
from dagschool.versions import OLD_CONTEXT_KEYS

# Names that a @task function need not be passed, because Airflow may fill them in.
_KEYS = frozenset(
    """asset_state_store conn dag dag_run data_interval_end data_interval_start ds ds_nodash exception expanded_ti_count
    inlet_events inlets logical_date macros map_index_template outlet_events outlets params partition_date partition_key
    prev_data_interval_end_success prev_data_interval_start_success prev_end_date_success prev_start_date_success reason
    run_id task task_instance task_instance_key_str task_reschedule_count task_state_store templates_dict test_mode ti
    triggering_asset_events try_number ts ts_nodash ts_nodash_with_tz var""".split()  # noqa: SIM905
)
_OLD_KEYS = frozenset({*_KEYS, *OLD_CONTEXT_KEYS})


def context_keys() -> frozenset[str]:
    version = current().version
    return _OLD_KEYS - version.lacks if version.old_spellings else _KEYS


def running_ti(caller: str) -> TaskInstance:
    if not (ti := current().ti):
        raise RuntimeError(f"There is a context only while a task runs. Call {caller} inside one.")
    return ti


def get_current_context() -> Context:
    return running_ti("get_current_context()").context
