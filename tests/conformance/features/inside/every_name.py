"""Each public name that Airflow's objects have is here too, if only to be refused, so that none fails a task."""

from datetime import datetime

from airflow.providers.common.sql.operators.sql import SQLExecuteQueryOperator
from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import DAG, Asset, BaseHook, BaseOperator, BaseSensorOperator, Param, TaskGroup, Variable
from airflow.utils.state import State

SCENARIOS = {"first run": {}, "on Airflow 2": {"airflow2": True}}

# Under Airflow 2's spellings `__getattr__` answers these, so `dir` does not list them.
COMPUTED = {"dag.schedule_interval", "dag.concurrency", "dag.following_schedule", "dag.previous_schedule"}
OPERATORS = [
    PythonOperator(task_id="python", python_callable=print),
    BaseSensorOperator(task_id="sensor"),
    SQLExecuteQueryOperator(task_id="sql", sql="SELECT 1"),
]


class Lister(BaseOperator):
    def execute(self, context):
        things = {name: context[name] for name in ("ti", "dag_run", "task", "dag", "inlet_events", "outlet_events")}
        things |= {"hook": SqliteHook(), "connection": BaseHook.get_connection("sqlite_default"), "State": State}
        things |= {"group": self.task_group, "output": self.output, "Variable": Variable}
        things |= {"asset": Asset("orders"), "param": Param(1)}
        for label, thing in things.items():
            for name in dir(thing):
                if not name.startswith(("_", "model_")) and f"{label}.{name}" not in COMPUTED:
                    print(f"{label}.{name}")
        for operator in OPERATORS:
            for name in sorted(set(dir(operator)) - set(dir(BaseOperator(task_id="plain")))):
                if not name.startswith("_"):
                    print(f"{operator.task_id}.{name}")
        for name in sorted(context):
            print(name)


with DAG("every_name", start_date=datetime(2026, 3, 1), schedule="@daily"), TaskGroup("group"):
    Lister(task_id="list")
