"""The inputs of `bench_projects`, each at any size."""

from datetime import datetime, timedelta
from typing import Any, NamedTuple

from dagschool.catalogue import load_exercise


class Play(NamedTuple):
    source: str
    scenario: dict[str, Any]


class Report(NamedTuple):
    question: str  # review or upgrade
    files: dict[str, str]


class Check(NamedTuple):
    exercise: str
    answer: str


LINKED = """\
from datetime import datetime
from airflow.providers.standard.operators.trigger_dagrun import TriggerDagRunOperator
from airflow.providers.standard.sensors.external_task import ExternalTaskSensor
from airflow.sdk import DAG, Asset, task

HOURLY = {"schedule": "@hourly", "start_date": datetime(2026, 3, 1), "catchup": True}

@task
def load(run_id):
    return {"rows": len(run_id)}

for shop in range(SHOPS):
    orders = Asset(f"orders_{shop}")
    with DAG(f"orders_{shop}", **HOURLY):
        load.override(outlets=[orders])()
    with DAG(f"revenue_{shop}", schedule=[orders]):
        load() >> TriggerDagRunOperator(task_id="mail", trigger_dag_id=f"mail_{shop}")
    with DAG(f"mail_{shop}"):
        load()
    with DAG(f"stock_{shop}", **HOURLY):
        ExternalTaskSensor(task_id="wait", external_dag_id=f"orders_{shop}", mode="reschedule") >> load()
    with DAG(f"restock_{shop}", **HOURLY):
        ExternalTaskSensor(task_id="wait", external_dag_id=f"stock_{shop}", deferrable=True) >> load()
"""
MAPPED = """\
from datetime import datetime
from airflow.decorators import dag, task, task_group

@dag(schedule_interval="@daily", start_date=datetime(2026, 3, 1))
def stores():
    @task
    def listing():
        return list(range(STORES))

    @task(retries=1)
    def fetch(store, ti=None, execution_date=None):
        if store % 10 == 0 and ti.try_number == 1:
            raise ConnectionError(f"Store {store} did not answer for {execution_date}")
        return {"store": store, "sales": store * 3}

    @task
    def clean(batch):
        return batch["sales"]

    @task_group
    def each_store(store):
        return clean(fetch(store))

    @task
    def total(sales):
        return sum(sales)

    total(each_store.expand(store=listing()))

stores()
"""
HELPERS = {
    "common/__init__.py": "",
    "common/settings.py": """\
from datetime import timedelta
from airflow.models import Variable

BUCKET = Variable.get("bucket", default_var="lake")
DEFAULTS = {"owner": "data", "retries": 2, "retry_delay": timedelta(minutes=5)}
""",
    "common/steps.py": """\
from airflow.exceptions import AirflowSkipException
from airflow.operators.python import PythonOperator
from airflow.providers.snowflake.operators.snowflake import SnowflakeCheckOperator
from airflow.utils.task_group import TaskGroup
from common.settings import BUCKET

def copy(table, **context):
    if not context["params"].get(table, True):
        raise AirflowSkipException(table)
    return f"{BUCKET}/{table}/{context['execution_date']}"

def load(table):
    with TaskGroup(table) as group:
        copied = PythonOperator(task_id="copy", python_callable=copy, op_args=[table])
        copied >> SnowflakeCheckOperator(task_id="check", sql=f"SELECT 1 FROM {table} WHERE day = '{{{{ ds }}}}'")
    return group
""",
    # The page plays the first DAG of a folder unasked, which is no part of a report.
    "a_first.py": """\
from airflow import DAG
from airflow.operators.empty import EmptyOperator

EmptyOperator(task_id="only", dag=(dag := DAG("first")))
""",
}
IMPORTS = """\
from datetime import datetime
from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import BranchPythonOperator
from common.settings import DEFAULTS
from common.steps import load
"""
DAG_HEAD = """
with DAG("team_{n}", schedule_interval="{minute} 3 * * {days}", start_date=datetime(2026, 1, 1), default_args=DEFAULTS):
    last = EmptyOperator(task_id="start")
"""
STAGE = """
    def pick_{n}(params):
        return "full_{n}" if params else "changes_{n}"

    pick = BranchPythonOperator(task_id="pick_{n}", python_callable=pick_{n})
    full = BashOperator(task_id="full_{n}", bash_command="load --day {{{{ ds }}}} --part {n}")
    changes = BashOperator(task_id="changes_{n}", bash_command="load --since {{{{ prev_ds }}}} --part {n}")
    join = EmptyOperator(task_id="join_{n}", trigger_rule="none_failed_min_one_success")
    done = BashOperator(task_id="done_{n}", bash_command="tidy", trigger_rule="{rule}")
    last >> pick >> [full, changes] >> join >> [load("orders_{n}"), load("refunds_{n}")] >> done
    last = done
"""


def linked(shops: int, hours: int) -> Play:
    """Five DAGs a shop, tied by an asset, a trigger, a sensor that reschedules and one that defers."""
    until = (datetime(2026, 3, 1) + timedelta(hours=hours, minutes=-30)).isoformat()
    return Play(LINKED.replace("SHOPS", str(shops)), {"steps": [{"unpause_until": until}]})


def mapped(stores: int) -> Play:
    return Play(MAPPED.replace("STORES", str(stores)), {"airflow2": True})


def folder(question: str, files: int = 1, dags: int = 1, stages: int = 2) -> Report:
    """Files for Airflow 2. A stage has nine tasks, with a branch and two groups. Some DAGs hide a failure."""

    def dag(n: int) -> str:
        head = DAG_HEAD.format(n=n, minute=n % 60, days="*" if n % 3 else "1-5")
        rules = ["none_failed"] * (stages - 1) + ["none_failed" if n % 4 else "all_done"]
        return head + "".join(STAGE.format(n=n * stages + stage, rule=rule) for stage, rule in enumerate(rules))

    texts = (IMPORTS + "".join(map(dag, range(file * dags, (file + 1) * dags))) for file in range(files))
    return Report(question, HELPERS | {f"team_{n}.py": text for n, text in enumerate(texts)})


def month(pokes_an_hour: int) -> Check:
    """The capstone's last stage. Its solution pokes twice an hour."""
    solution = load_exercise("capstone-month").solution
    return Check("capstone-month", solution.replace("poke_interval=1800", f"poke_interval={3600 // pokes_an_hour}"))


def explored(extra_tasks: int) -> Check:
    """A right answer with more tasks than it needs, to a check that tries failures and choices."""
    *body, call = load_exercise("repair-the-join").solution.splitlines()
    extra = f"with {call}:\n    chain(*(task(task_id=f'extra_{{n}}')(lambda: 1)() for n in range({extra_tasks})))\n"
    return Check("repair-the-join", "\n".join([*body, "from airflow.sdk import chain, task", extra]))
