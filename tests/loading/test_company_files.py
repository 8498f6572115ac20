"""Files that lean on a company's own modules and settings, loaded with none of them."""

import pytest

from dagschool.errors import Refusal
from dagschool.simulation import simulate
from tests.dags import dag_file

IMPORTS = """\
import configparser, importlib, os, shop
from airflow.sdk import Connection
from shop import clean, fetch, listing, slack_notification, store, stage_subdag
"""


def played(body):
    return simulate(IMPORTS + dag_file(body), {"what_if": True, "stand_ins": True})


def arrows(simulation):
    return {task.task_id: " ".join(task.parents) for task in simulation.graph.tasks.values()}


@pytest.mark.parametrize(
    ("body", "parents"),
    [
        ("store(clean(fetch()))", {"fetch": "", "clean": "fetch", "store": "clean"}),
        ('task(task_id="own")(lambda rows: 1)(fetch())', {"fetch": "", "own": "fetch"}),
        ('fetch.partial(day=1).expand(name=listing()) >> ok("z")', {"listing": "", "fetch": "listing", "z": "fetch"}),
        ('ok("a") >> store.override(task_id="keep")(1)', {"a": "", "keep": "a"}),
        ('ok("a") >> (rows := fetch())\nshop.Copy(task_id="b", rows=rows)', {"a": "", "fetch": "a", "b": "fetch"}),
        ('spare = shop.make_task(task_id="never_wired")', {"never_wired": ""}),
        ('shop.wire([shop.Pod(task_id="a"), shop.Pod(task_id="b")])', {"a": "", "b": ""}),
        ('for name in shop.NODES.keys(): ok("node")', {"node": ""}),
        ('made = {name: 1 for name in shop.TABLES}\nmade["sales"] >> ok("b")', {"sales": "", "b": "sales"}),
        ('ok("a" if Variable.get("env") in {"prod"} else "b")', {"b": ""}),
        ('class Own(shop.CheckGroup): pass\nok("a", task_group=Own(group_id="g", table="x"))', {"g.a": ""}),
        ('if shop.ENV == "prod": name = "a"\nelif shop.ENV == "dev": name = "b"\nok(name)', {"b": ""}),
        ('(ini := configparser.ConfigParser()).read("/no.ini")\nok("a", ini["x"]["y"] + ini.get("x", "z"))', {"a": ""}),
    ],
)
def test_each_guess_at_the_graph_is_named_with_its_line(body, parents):
    simulation = played(body)
    assert arrows(simulation) == parents
    lines = [note.line for note in simulation.loaded.file.notes if note.kind == "shape"]
    assert lines and min(lines) >= simulation.loaded.dag.location.line


@pytest.mark.parametrize(
    "body",
    [
        'ok("a", os.environ.copy()["NOT_SET"] + Connection.get("crm").extra_dejson["key"])',
        'ok("a", f"{importlib.import_module(\'shop.jobs\').PORT:05d}")',
        'ok("a", datetime.now(shop.zone("Oslo")))',
        'shop.log.info("Building")\nok("a")',
        'shop.Pod(task_id="a", env=shop.Env(name="x"), on_failure_callback=slack_notification(text="x"))',
        'match shop.ENV:\n    case time.tzname: pass\n    case _: ok("a")',
        'shop.Pod(task_id="a").labels["team"] = "sales"',
    ],
)
def test_a_missing_value_is_not_taken_for_a_task(body):
    assert arrows(played(body)) == {"a": ""}


def test_a_missing_builder_keeps_the_rule_and_the_retries_that_it_is_given():
    task = played('ok("a") >> clean(trigger_rule="all_done", retries=3)').graph.tasks["clean"]
    assert (task.trigger_rule, task.retries) == ("all_done", 3)


def test_ids_and_callables_may_come_from_a_missing_module():
    source = """\
from airflow.sdk import DAG, TaskGroup, task, dag
from shop import NAME, build, pull

@dag(dag_id=NAME)
def sales():
    with TaskGroup(NAME):
        task(pull)()

made = sales()
build(made, made.schedule_interval)
"""
    view = simulate(source, {"what_if": True, "stand_ins": True}).view()
    assert [each["task_id"] for each in view["tasks"]] == ["stand_in_NAME.pull", "build"]
    assert any(note["kind"] == "change" and note["line"] == 10 for note in view["notes"])


@pytest.mark.parametrize(
    ("body", "words"), [('{"a": 1}["b"]', "KeyError"), ('if len("ab") == 2: raise ValueError("own")', "own")]
)
def test_an_error_that_no_stand_in_caused_is_still_refused(body, words):
    with pytest.raises(Refusal, match=words):
        played(body)


@pytest.mark.parametrize(
    "check",
    [
        'if os.getenv("STAGE") not in ("a", "b"): raise ValueError',
        'if shop.ENV != "a": exit()',
        'assert shop.ENV == "a"',
    ],
)
def test_a_check_of_a_setting_is_taken_to_pass(check):
    simulation = played(f'{check}\nok("a")')
    assert arrows(simulation) == {"a": ""}
    assert [note.kind for note in simulation.loaded.file.notes if "This test needs" in note.message] == ["stand_in"]


def test_an_output_in_the_environment_of_a_bash_task_is_a_dependency():
    assert arrows(played('task.bash(task_id="b", env={"A": ok("a")})(lambda: "true")()')) == {"a": "", "b": "a"}


def test_a_sub_dag_is_one_task_and_no_dag_of_its_own():
    simulation = played(
        'with DAG("test.s") as inner: ok("a")\nshop.SubDagOperator(task_id="s", subdag=inner); del inner'
    )
    assert (arrows(simulation), list(simulation.deployment.dags)) == ({"s": ""}, ["test"])
