"""Every simulation ends: past a limit, with a refusal that names the cause."""

import pytest

from dagschool.errors import Refusal
from dagschool.simulation import find_races, simulate
from tests.dags import dag_file

SENSOR = "task.sensor(task_id='wait', {})(lambda: False)()"
WIDE = "task(task_id='load')(lambda a, b, c: 1).expand(a={0}, b={0}, c=list(range(10)))"


@pytest.mark.parametrize(
    ("body", "scenario", "words"),
    [
        (WIDE.format("list(range(1000))"), {"what_if": True}, "load alone has 10,000,000"),
        (
            "many = task(task_id='many')(lambda: list(range(1000)))()\n" + WIDE.format("many"),
            {},
            "load alone has 10,000,000",
        ),
        ("task(task_id='load', retries=10**9)(lambda: 1 / 0)()", {}, "load needs more than 1,000 tries"),
        (SENSOR.format("poke_interval=1"), {}, "wait has poked 25,000 times"),
        (SENSOR.format("poke_interval=0, mode='reschedule'"), {}, "wait has poked 25,000 times"),
    ],
)
def test_it_is_refused_at_the_line_of_the_task(body, scenario, words):
    source = dag_file(body)
    with pytest.raises(Refusal, match=words) as refusal:
        simulate(source, scenario)
    assert "task" in source.splitlines()[refusal.value.line - 1]


def test_a_sensor_with_the_default_settings_reaches_its_timeout():
    assert simulate(dag_file(SENSOR.format(""))).runs[0].state_of("wait") == "failed"


def test_a_delay_past_the_calendar_is_refused():
    with pytest.raises(Refusal, match="year 9999"):
        simulate(dag_file("task(task_id='load', retries=1, retry_delay=10**12)(lambda: 1 / 0)()"))


def copies(count):
    return dag_file(f'for n in range({count}): [skip(f"s{{n}}"), bad(f"b{{n}}")] >> ok(f"join{{n}}")')


def test_parts_that_share_nothing_are_searched_apart_and_each_outcome_replays():
    races = find_races(copies(5), max_events=30_000)
    assert races.complete
    joins = [tuple(outcome.runs[0].state_of(f"join{n}") for n in range(5)) for outcome in races.outcomes]
    assert len(set(joins)) == len(joins) == 2**5
    replayed = simulate(copies(5), races.outcomes[-1].scenario).runs[0]
    assert tuple(replayed.state_of(f"join{n}") for n in range(5)) == joins[-1]


def test_a_search_of_many_parts_stops_at_its_limit():
    races = find_races(copies(100), max_events=20_000)
    assert not races.complete
    assert races.differing
    assert races.events < 25_000
