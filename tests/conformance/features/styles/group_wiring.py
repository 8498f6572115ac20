"""Groups wired to lists, labels, each other and their own members."""

from datetime import datetime

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import Label, TaskGroup, chain, cross_downstream, dag, task, task_group


@dag(start_date=datetime(2026, 3, 1))
def group_wiring():
    @task
    def step(value=None):
        return value

    @task_group
    def pair():
        return [step(1), step(2)]

    @task_group(prefix_group_id=False)
    def flat(n):
        step.override(task_id=f"first_{n}")() >> step.override(task_id=f"second_{n}")()

    start, end = EmptyOperator(task_id="start"), EmptyOperator(task_id="end")
    start >> Label("go") >> pair() >> end
    groups = [flat.override(group_id=f"flat_{n}")(n) for n in range(3)]
    chain(start, *groups, end)
    with TaskGroup("early") as early:
        start >> early
        a = EmptyOperator(task_id="a")
        with TaskGroup("vacant"):
            pass
        a >> Label("inside") >> EmptyOperator(task_id="b")
    with TaskGroup("late") as late:
        c = EmptyOperator(task_id="c")
        d = EmptyOperator(task_id="d")
        c >> d
    early >> Label("then") >> late
    a >> Label("across") >> d
    cross_downstream([early, late], [step(), step()])
    [early, late] >> end
    with TaskGroup("flow"):
        first = step()
        first >> step()
        back = step()
        back >> step()
    first >> Label("out") >> step()
    step() >> Label("in") >> back
    back << Label("backwards") << step()
    late.get_child_by_label("c") >> step()


group_wiring()
