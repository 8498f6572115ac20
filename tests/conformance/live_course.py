"""Rewrites the course's cases of several DAGs so that a live Airflow can play them on a real clock.

Names get a prefix, scheduled runs become manual ones with the same dates, waits take seconds, and a supposed failure
or skip is raised from `pre_execute`. Both sides then play the rewritten file.
"""

import ast

from dagschool.errors import Refusal
from dagschool.simulation import simulate
from dagschool.simulation.links import started_by_others
from dagschool.simulation.scenario import instant

SECONDS = {"poke_interval": 3, "timeout": 90, "delta": 1}
PREFIXED_ARGUMENTS = {"external_dag_id", "trigger_dag_id", "pool"}
SCENARIO_KEYS = {"dag", "fail", "skip", "pools", "minutes", "steps"}
STEP_KEYS = {"dag", "at", "trigger", "conf", "paused", "clear", "downstream", "mark", "mark_run"}
HEADER = """from datetime import timedelta
from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk.exceptions import AirflowSkipException

def _suppose(context):
    ti = context["ti"]
    names = {{ti.task_id, ti.dag_id.removeprefix({prefix!r}) + "/" + ti.task_id}}
    if names & set({fail!r}):
        raise ValueError("supposed")
    if names & set({skip!r}):
        raise AirflowSkipException("supposed")

"""


def has_several_dags(case):
    """The recorder plays only one DAG of a file."""
    if any("dag" in step for step in case.scenario.get("steps", ())):
        return True
    try:
        return "overview" in simulate(case.source, case.scenario).view()
    except Refusal:
        return False


def live_cases(cases):
    """The distinct ones that need no warehouse, no limit on the default pool, and no step that the clock drives."""
    distinct = {}
    for case in (each for each in cases if "self.defer(" in each.source or has_several_dags(each)):
        scenario, steps = case.scenario, case.scenario.get("steps", ())
        if (
            scenario.keys() <= SCENARIO_KEYS
            and "default_pool" not in scenario.get("pools", ())
            and all("dag" in step and step.keys() <= STEP_KEYS for step in steps)
        ):
            distinct.setdefault(repr((case.source, scenario)), case)
    for number, case in enumerate(distinct.values()):
        try:
            yield _rewritten(case, f"course_{number}_")
        except Refusal:  # a blank starter
            continue


def _rewritten(case, prefix):
    scenario = case.scenario
    deployment = simulate(case.source, scenario).deployment
    steps = [{key: value for key, value in step.items() if key != "at"} for step in scenario.get("steps", ())]
    if not any("trigger" in step for step in steps):
        triggered = started_by_others(deployment.dags)
        first = {run.dag_id: run.logical_date for run in deployment.scheduler.runs if run.dag_id not in triggered}
        steps[:0] = [{"dag": dag_id, "trigger": date.isoformat(), "together": True} for dag_id, date in first.items()]
    for step in steps:
        step["dag"] = prefix + step["dag"]
        if step.get("trigger"):
            step["trigger"] = instant(step["trigger"]).isoformat()
    header = HEADER.format(prefix=prefix, fail=scenario.get("fail", []), skip=scenario.get("skip", []))
    return {
        "name": prefix.rstrip("_"),
        "title": case.name,
        "source": header + ast.unparse(_Rewriter(prefix).visit(ast.parse(case.source))),
        "pools": {prefix + name: slots for name, slots in scenario.get("pools", {}).items()},
        "steps": steps,
    }


def _expression(code):
    return ast.parse(code, mode="eval").body


class _Rewriter(ast.NodeTransformer):
    def __init__(self, prefix):
        self._prefix = prefix

    def _argument(self, name, value):
        if name in PREFIXED_ARGUMENTS:
            return _expression(f"{self._prefix!r} + {ast.unparse(value)}")
        if name == "schedule" and isinstance(value, ast.Constant):
            return ast.Constant(None)
        return _expression(f"timedelta(seconds={SECONDS[name]})") if name in SECONDS else value

    def visit_keyword(self, node):
        return ast.keyword(node.arg, self._argument(node.arg, self.visit(node.value)))

    def visit_Dict(self, node):
        pairs = zip(node.keys, node.values, strict=True)
        return ast.Dict(node.keys, [self._argument(getattr(key, "value", None), value) for key, value in pairs])

    def visit_Call(self, node):
        self.generic_visit(node)
        name = ast.unparse(node.func)
        if name == "EmptyOperator":  # which never reaches a worker, and so no `pre_execute`
            node.func = ast.Name("PythonOperator")
            node.keywords.append(ast.keyword("python_callable", _expression("lambda: None")))
        if name == "TimeDeltaTrigger":
            node.args = [self._argument("delta", each) for each in node.args]
        if name in ("DAG", "Asset"):
            node.args[0] = _expression(f"{self._prefix!r} + {ast.unparse(node.args[0])}")
        if name in ("DAG", "dag"):
            given = next((ast.unparse(each.value) for each in node.keywords if each.arg == "default_args"), "{}")
            node.keywords = [each for each in node.keywords if each.arg != "default_args"]
            node.keywords.append(ast.keyword("default_args", _expression(f"{given} | {{'pre_execute': _suppose}}")))
        return node

    def visit_FunctionDef(self, node):
        for place, decorator in enumerate(node.decorator_list):
            if ast.unparse(getattr(decorator, "func", decorator)) == "dag":
                keywords = getattr(decorator, "keywords", [])
                node.decorator_list[place] = ast.Call(
                    ast.Name("dag"), [ast.Constant(self._prefix + node.name)], keywords
                )
        return self.generic_visit(node)
