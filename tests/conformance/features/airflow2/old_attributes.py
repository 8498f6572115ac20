"""Attributes that Airflow 3 dropped, and one that it added."""

from datetime import datetime, timedelta

from airflow.sdk import DAG, BaseOperator, task
from airflow.utils.state import State, TaskInstanceState
from airflow.utils.types import DagRunType

SCENARIOS = {"on Airflow 2": {"airflow2": True}, "on Airflow 3": {}}

READS = {
    "no_sla": lambda task: str(task.sla),
    "subdag": lambda task: str(task.subdag),
    "shutdown": lambda ti: [ti.state in (State.FAILED, State.SHUTDOWN), repr(State.SHUTDOWN)],
    "shutdown_member": lambda: TaskInstanceState.SHUTDOWN is State.SHUTDOWN,
    "terminating": lambda: sorted(map(str, State.terminating_states)),
    "run_type": lambda dag_run: [dag_run.run_type == DagRunType.DATASET_TRIGGERED, str(DagRunType.DATASET_TRIGGERED)],
    "expression": lambda dag: dag.timetable.expression,
}


class Job:
    def run(self):
        return "ran"


class JobOperator(BaseOperator, Job):
    """On Airflow 3, `run` is the mixin's."""

    def execute(self, context):
        return self.run() if "execution_date" not in context else None


with DAG("old_attributes", start_date=datetime(2026, 3, 1), schedule="0 6 * * *"):
    JobOperator(task_id="mixin")
    for name, read in READS.items():
        task(read, task_id=name)()
    task(READS["no_sla"], task_id="sla", sla=timedelta(hours=1))()
