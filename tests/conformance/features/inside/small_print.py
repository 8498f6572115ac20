"""Small facts about what a task is handed. Each probe is a task, which prints its value or fails."""

from datetime import datetime, timedelta

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import DAG, BaseSensorOperator, Variable, get_current_context, task, task_group
from airflow.task.trigger_rule import TriggerRule
from airflow.utils.state import State


def use_after_closing(context):
    connection = SqliteHook().get_conn()
    connection.close()
    connection.execute("SELECT 1")


PROBES = {
    "zone": lambda c: c["dag"].timezone.name,
    "dag_dates_are_pendulum": lambda c: c["dag"].start_date.add(days=1),
    "run_dates_are_not": lambda c: c["dag_run"].logical_date.add(days=1),
    "enumerations": lambda c: f"{c['dag_run'].state} {c['task'].trigger_rule} {TriggerRule.ALWAYS} {State.FAILED}",
    "sets_of_states": lambda c: (c["ti"].state in State.unfinished, State.NONE),
    "no_run_on_the_ti": lambda c: c["ti"].dag_run,
    "never_none": lambda c: (c["prev_start_date_success"] is None, c["prev_start_date_success"] or "falsy"),
    "proxy_in_xcom": lambda c: c["ti"].xcom_push("since", c["prev_start_date_success"]),
    "no_key": lambda c: c["ti"].xcom_pull("zone", key=None),
    "by_date": lambda c: c["ti"].get_ti_count("small_print", task_ids=["zone"], logical_dates=[c["logical_date"]]),
    "log_keywords": lambda c: c["task"].log.bind(table="orders").info("Loaded", rows=3),
    "lists": lambda c: (c["task"].outlets, c["task"].on_failure_callback),
    "number_in_a_variable": lambda c: Variable.set("count", 5),
    "closed_connection": use_after_closing,
}


class Patient(BaseSensorOperator):
    def poke(self, context):
        print(self.reschedule, context["task_reschedule_count"], context["ti"].get_first_reschedule_date(context))
        return datetime.now() >= datetime(2026, 3, 1) + timedelta(minutes=2)


class Doubled(PythonOperator):
    def execute_callable(self):
        return 2 * super().execute_callable()


@task
def show(value):
    print(value)


@task
def sizes():
    return {"small": 1}


@task_group
def each(number):
    show("first") >> show(number)


with DAG("small_print", start_date=datetime(2026, 3, 1), schedule="@daily", max_active_tasks=32):
    for name, probe in PROBES.items():
        PythonOperator(task_id=name, python_callable=lambda probe=probe: print(probe(get_current_context())))
    for mode in ("poke", "reschedule"):
        Patient(task_id=mode, mode=mode)
    Doubled(task_id="doubled", python_callable=lambda: 21)
    numbers = PythonOperator(task_id="numbers", python_callable=lambda: [1, 2]).output
    show.expand(value=numbers.zip(sizes(), fillvalue=0))
    each.expand(number=numbers)
