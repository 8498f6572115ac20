"""Which blocks offer a switch between Airflow 3 and Airflow 2."""

import pytest

from dagschool.errors import Refusal
from dagschool_tools.pages.blocks import Block
from dagschool_tools.pages.versions import other_version

FILE = """\
import sys
from datetime import datetime
from airflow.sdk import DAG, task
with DAG("d", schedule="@daily", start_date=datetime(2026, 3, 1), catchup=False):
    task(lambda data_interval_end: {}, task_id="work"{})()
"""
THREE_DAYS = {"steps": [{"at": "2026-03-04T01:00:00+00:00", "unpause_until": "2026-03-06T01:00:00+00:00"}]}


def is_offered(code="1", arguments="", scenario=None, op="python", **options):
    request = {"op": op, "source": FILE.format(code, arguments), "scenario": scenario or {}}
    return other_version(Block("cell", options=options), request) is not None


@pytest.mark.parametrize("op", ["python", "races", "simulate"])
def test_only_a_difference_brings_the_switch(op):
    assert not is_offered(op=op)
    assert is_offered("sys.exit(0)", op=op)


def test_printed_output_and_the_dates_of_several_runs_count():
    assert is_offered("print(data_interval_end)")
    assert is_offered(scenario=THREE_DAYS)


def test_what_airflow_2_refuses_has_no_switch():
    assert not is_offered("sys.exit(0)", ", retry_exponential_backoff=2")


def test_the_author_has_the_last_word():
    assert is_offered(versions=True)
    assert not is_offered("sys.exit(0)", versions=False)
    with pytest.raises(Refusal, match="versions: true"):
        is_offered(versions="2")
