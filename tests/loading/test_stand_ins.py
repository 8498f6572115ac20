import pytest

from dagschool.errors import Refusal
from dagschool.simulation import load_for, simulate
from tests.dags import dag_file, states

WHAT_IF = {"what_if": True, "stand_ins": True}

COMPANY = """\
import json
import os
from datetime import timedelta

import snowflake.connector
from airflow import DAG
from airflow.decorators import task
from airflow.models import Variable
from airflow.operators.dummy import DummyOperator
from airflow.operators.python_operator import PythonOperator
from airflow.providers.amazon.aws.sensors.s3 import S3KeySensor
from airflow.providers.snowflake.operators.snowflake import SnowflakeOperator
from airflow.utils.dates import days_ago
from shop.common import DEFAULTS, alert, audited, quality_checks, tables

BUCKET = os.environ["SHOP_BUCKET"]
with open("/nowhere/config.json") as file:
    config = json.load(file)


class LoadOperator(SnowflakeOperator):
    def __init__(self, table, **kwargs):
        super().__init__(sql=f"COPY INTO {table}", **kwargs)


with DAG(
    "company",
    schedule_interval="@daily",
    start_date=days_ago(2),
    default_args={**DEFAULTS, "retries": 2, "retry_delay": timedelta(config["wait"]), "on_failure_callback": alert},
) as dag:
    wait = S3KeySensor(task_id="wait", bucket_key=f"s3://{BUCKET}/{{{{ execution_date }}}}", retries=5)
    loads = [LoadOperator(task_id=f"load_{name}", table=name) for name in ("sales", "returns")]
    tidy = PythonOperator(task_id="tidy", python_callable=alert, provide_context=True)
    end = DummyOperator(task_id="end", trigger_rule="none_failed_or_skipped")

    @task
    @audited("nightly")
    def report(region):
        return region

    wait >> loads >> tidy >> report(Variable.get("region")) >> end
"""


def notes(simulation, kind):
    return {note["line"]: note["message"] for note in simulation.view()["notes"] if note["kind"] == kind}


def test_stand_ins_keep_ids_edges_rules_and_retries():
    simulation = simulate(COMPANY, WHAT_IF | {"fail": ["load_sales"]})
    tasks = simulation.graph.tasks
    assert list(tasks) == ["wait", "load_sales", "load_returns", "tidy", "report", "end"]
    assert (tasks["wait"].kind, tasks["wait"].retries, tasks["wait"].stand_in) == ("sensor", 5, True)
    assert tasks["end"].trigger_rule == "none_failed_min_one_success"
    assert simulation.runs[0].instances["load_sales"][0].try_number == 3
    assert states(simulation.runs[0])["end"] == "upstream_failed"


def test_a_file_that_loads_only_on_airflow_2_is_played_as_that_and_says_so():
    simulation = simulate(COMPANY, WHAT_IF)
    assert simulation.loaded.version.major == 2
    assert "loads only on Airflow 2.11" in notes(simulation, "change")[9]
    with pytest.raises(Refusal, match="removed in Airflow 3"):
        simulate(COMPANY, WHAT_IF | {"airflow2": False})


def test_the_code_can_run_on_stand_ins_and_strict_loading_refuses_them():
    assert simulate(COMPANY, {"stand_ins": True, "succeed": ["wait"]}).runs[0].state == "success"
    with pytest.raises(Refusal, match="snowflake"):
        simulate(COMPANY)


@pytest.mark.parametrize(
    ("body", "task_ids"),
    [
        ('for name in shop.tables(): ok(f"load_{name}")', ["load_stand_in_shop_tables_0"]),
        ('for n in range(int(Variable.get("shards"))): ok(f"shard_{n}")', ["shard_0"]),
        ('ok("deploy" if Variable.get("env") == "prod" else "dry_run")', ["dry_run"]),
        ('ok("a") >> shop.checks("sales") >> ok("b")', ["a", "shop_checks", "b"]),
        ('shop.DbtTaskGroup(group_id="dbt") >> ok("b")', ["dbt", "b"]),
        ('task(task_id="each")(lambda x: x).expand(x=shop.REGIONS)', ["each"]),
        ('@shop.spark_task(retries=1)\ndef crunch(): pass\ncrunch() >> ok("b")', ["crunch", "b"]),
    ],
)
def test_a_stand_in_that_decides_the_shape_says_so(body, task_ids):
    simulation = simulate("import shop\n" + dag_file(body), WHAT_IF)
    assert list(simulation.graph.tasks) == task_ids
    assert notes(simulation, "shape")


def test_a_stand_in_that_decides_nothing_does_not_claim_to():
    body = 'shop.S3Operator(task_id="a", key=f"{shop.PREFIX}/x", role=Variable.get("role")) >> ok("b", owner=shop.TEAM)'
    assert not notes(simulate("import shop\n" + dag_file(body), WHAT_IF), "shape")


@pytest.mark.parametrize(
    ("body", "arguments", "words"),
    [
        ('ok("a", wait_for_past_depends_before_skipping=True)', "", "wait_for_past_depends_before_skipping"),
        ('ok("a", retries=shop.RETRIES)', "", "retries="),
        ('ok("a", weight_rule="shop.Fairly")', "", "weight_rule="),
        ('ok("a")', 'params={"day": Param()}', "no default"),
        ('ok("a")', "schedule=shop.Workdays()", "schedule="),
        ('ok("a")', 'schedule="@continuous", max_active_runs=1', "@continuous"),
        ('task.docker(task_id="a", image="x")(lambda: 1)()', "", "@task.docker"),
    ],
)
def test_what_is_not_simulated_is_named(body, arguments, words):
    simulation = simulate("import shop\nfrom airflow.sdk import Param\n" + dag_file(body, arguments), WHAT_IF)
    assert any(words in message for message in notes(simulation, "not_simulated").values())
    assert simulation.runs[0].state == "success"


def test_a_real_mistake_is_still_refused():
    with pytest.raises(Refusal, match="has a cycle"):
        simulate("import shop\n" + dag_file('a = shop.Operator(task_id="a")\na >> ok("b") >> a'), WHAT_IF)


@pytest.mark.parametrize(
    ("body", "task_ids"),
    [
        ('for i, (a, b) in enumerate(shop.PAIRS): ok(f"copy_{i}")', ["copy_0"]),
        ('for path in glob.glob("/nowhere/*.sql"): ok("script")', ["script"]),
        ('for path in Path("/nowhere").rglob("*.sql"): ok("script")', ["script"]),
        ('ok("extra" if Path("/nowhere").exists() else "plain")', ["plain"]),
        ('for name in {"prod": ["a"]}[Variable.get("env")]: ok("load")', ["load"]),
        ('for name in {"prod": ["a"]}.get(Variable.get("env"), []): ok("load")', ["load"]),
        ('for name in shop.CONFIG.get("tables", ["a", "b"]): ok(name)', ["a", "b"]),
        ('for name in ["a"] + shop.MORE: ok(name)', ["a", "stand_in_shop_MORE_0"]),
        ('with shop.group("checks"): ok("a")', ["a"]),
    ],
)
def test_config_that_is_not_here_still_gives_a_graph_and_says_so(body, task_ids):
    simulation = simulate("import glob, shop\nfrom pathlib import Path\n" + dag_file(body), WHAT_IF)
    assert list(simulation.graph.tasks) == task_ids
    assert notes(simulation, "shape")


LEGACY = """\
from datetime import datetime

import airflow
import zones
from airflow.configuration import conf
from airflow.models import BaseOperator, Param, Variable
from airflow.operators.latest_only_operator import LatestOnlyOperator
from airflow.utils.decorators import apply_defaults
from airflow.utils.helpers import chain
from airflow.utils.trigger_rule import TriggerRule
from shop.operators import *


class Audit(BaseOperator):
    @apply_defaults
    def __init__(self, table, *args, **kwargs):
        super().__init__(*args, **kwargs)


class Copy(S3ToWarehouse):
    def __init__(self, table):
        super().__init__(task_id=f"copy_{table}", retries=4)


class Job(BaseModel):
    name: str


with ShopDAG(
    "legacy",
    schedule_interval=f"0 {Variable.get('hour')} * * *",
    start_date=airflow.utils.dates.days_ago(2),
    end_date=datetime(2030, 1, 1, tzinfo=zones.OSLO),
    params={"rows": Param(Variable.get("rows"), type="integer")},
):
    spark = SparkOperator(task_id=Job(name="spark").name, folder=conf.get("core", "dags_folder"))
    audit = Audit(task_id="audit", table=spark.folder, trigger_rule=TriggerRule.NONE_FAILED_OR_SKIPPED)
    chain(LatestOnlyOperator(task_id="latest"), Copy("sales"), spark, audit)
"""


def test_an_old_file_keeps_its_wiring():
    simulation = simulate(LEGACY, WHAT_IF)
    tasks = simulation.graph.tasks
    assert [(task.task_id, *task.parents) for task in tasks.values()] == [
        ("latest",),
        ("copy_sales", "latest"),
        ("spark", "copy_sales"),
        ("audit", "spark"),
    ]
    assert (tasks["copy_sales"].retries, tasks["audit"].trigger_rule) == (4, "none_failed_min_one_success")
    assert "time zone" in notes(simulation, "not_simulated")[33]


@pytest.mark.parametrize(
    "opening", ['with shop.pipeline("sales"):', 'class Own(shop.ShopDAG): pass\nwith Own("sales"):']
)
def test_a_dag_made_by_company_code_is_taken_for_a_plain_one(opening):
    simulation = simulate(f'import shop\n{opening}\n    shop.Operator(task_id="a")', WHAT_IF)
    assert (simulation.graph.dag_id, list(simulation.graph.tasks)) == ("sales", ["a"])
    assert notes(simulation, "shape")


def test_a_missing_output_or_script_fails_no_task_that_runs():
    body = """
        from airflow.providers.common.sql.operators.sql import SQLExecuteQueryOperator
        each = shop.CopyOperator.partial(task_id="each").expand(key=shop.ListOperator(task_id="keys").output)
        each >> SQLExecuteQueryOperator(task_id="merge", conn_id="warehouse", sql="sql/merge.sql")
    """
    simulation = simulate("import shop\n" + dag_file(body), {"stand_ins": True})
    assert states(simulation.runs[0]) == dict.fromkeys(["keys", "each", "merge"], "success")
    assert any("one item" in message for message in notes(simulation, "shape").values())


def test_a_guess_that_other_values_show_to_be_harmless_gives_no_warning():
    body = 'ok("a", owner="me" if shop.ENV == "prod" and shop.DEBUG else ",".join(name for name in shop.TEAM))'
    simulation = simulate("import shop\n" + dag_file(body), WHAT_IF)
    assert not notes(simulation, "shape")


def test_ids_that_a_missing_function_makes_stay_apart():
    source = "from shop import slug\n" + dag_file('for name in "ab": ok(f"load_{slug(name)}")')
    assert len(simulate(source, WHAT_IF).graph.tasks) == 2
    source = "from airflow import DAG\nfrom shop import name\nfor team in 'ab':\n    with DAG(name(team)): pass"
    assert len(load_for(source, WHAT_IF).dags) == 2


def test_a_setting_that_is_required_and_not_here_does_not_blame_the_file():
    body = 'key = Variable.get("key", None)\nif key is None: raise ValueError("Set the key")\nok("a")'
    simulation = simulate(dag_file(body), WHAT_IF)
    assert (list(simulation.graph.tasks), bool(notes(simulation, "shape"))) == (["a"], True)


def test_a_file_with_no_folder_can_still_look_above_itself():
    source = "import sys, pathlib\nsys.path.append(str(pathlib.Path(__file__).parents[1]))\n" + dag_file('ok("a")')
    assert list(simulate(source, WHAT_IF).graph.tasks) == ["a"]
