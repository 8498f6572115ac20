"""What Airflow has and the look-alike lacks is refused by name. It never passes for a failed task."""

import pytest

from dagschool.errors import Refusal
from dagschool.simulation import simulate

FILE = """
import os
import airflow.sdk
from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import DAG, task

def code(context):
    {}

with DAG("orders"):
    task(lambda **context: {}, task_id="load", on_success_callback={})()
"""


def in_a_task(code, **scenario):
    return simulate(FILE.format(code, "code(context)", None), scenario).view()


def state(view):
    return view["runs"][0]["tasks"][0]["state"]


@pytest.mark.parametrize(
    ("code", "named"),
    [
        ("context['ti'].get_previous_ti()", "ti.get_previous_ti"),
        ("context['task'].render_template('{{ dag.last_loaded }}', context)", "dag.last_loaded"),
        ("context['macros'].ds_format_locale", "macros.ds_format_locale"),
        ("context['dag'].timetable.summary", "timetable.summary"),
        ("airflow.sdk.ObjectStoragePath", "airflow.sdk.ObjectStoragePath"),
        ("try: SqliteHook().get_df('SELECT 1')\n    except Exception: pass", "SqliteHook.get_df"),
        ("c = SqliteHook().get_conn(); c.execute('BEGIN'); SqliteHook().run('SELECT 1')", "a second connection"),
    ],
)
def test_it_is_refused_at_its_line(code, named):
    with pytest.raises(Refusal, match=named) as refusal:
        in_a_task(code)
    assert refusal.value.line == 8


def test_a_name_that_airflow_lacks_too_fails_the_task():
    assert state(in_a_task("context['ti'].execution_date")) == "failed"


@pytest.mark.parametrize("name", ["task.priority_weight_total", "dag.safe_dag_id", "ti.next_method"])
def test_a_name_that_only_airflow_2_has_is_refused_there(name):
    code = "context['{}'].{}".format(*name.split("."))
    assert state(in_a_task(code)) == "failed"
    with pytest.raises(Refusal, match=name) as refusal:
        in_a_task(code, airflow2=True)
    assert refusal.value.line == 8


def test_with_stand_ins_it_is_named_and_left_out():
    view = in_a_task("SqliteHook().get_df('SELECT 1')", stand_ins=True)
    assert state(view) == "success"
    assert "SqliteHook.get_df" in str(view["notes"])


def test_in_a_callback_it_is_named_and_changes_no_state():
    view = simulate(FILE.format("context['ti'].get_previous_ti()", None, "code"), {}).view()
    assert state(view) == "success"
    assert "ti.get_previous_ti" in str(view["notes"])
