"""Says what a clear would rerun, by clearing and looking."""

from dagschool.engine.explain import explain_run, names
from dagschool.engine.states import State
from dagschool.errors import Refusal
from dagschool.protocol.playground import RerunReply, RerunRequest
from dagschool.service import Json
from dagschool.service.projects import limits_of, project_of
from dagschool.simulation import simulate

_STOP_FAILING: Json = {"suppose": {"fail": [], "flaky": {}}}


def answer(request: RerunRequest) -> RerunReply:
    source, scenario = project_of(request), request.get("scenario") or {}
    with limits_of(request):
        found = simulate(source, scenario).of_dag(request.get("open"))
        before = next((run for run in found.runs if run.run_id == request["run"]), None)
        if before is None:
            raise Refusal(f"There is no run with the id {request['run']}.")
        # A step reaches only the scenario's own DAG, if it has one.
        fixes = [_STOP_FAILING | {"dag": each} for each in found.deployment.dags if scenario.get("dag", each) != each]
        task = f"{found.dag_id}/{request['task_id']}"
        clear = {"clear": [task], "run": before.run_id, "downstream": bool(request.get("downstream"))}
        simulation = simulate(
            source, {**scenario, "steps": [*scenario.get("steps", ()), _STOP_FAILING, *fixes, clear]}
        ).of_dag(found.dag_id)
    after = next(run for run in simulation.runs if run.run_id == before.run_id)
    later = after.events[len(before.events) :]
    cleared = {event.task_id: None for event in later if event.tick == later[0].tick}
    rerun = {event.task_id: None for event in later if event.state in (State.RUNNING, State.SUCCESS)}
    idle = [task_id for task_id in cleared if task_id not in rerun]
    kept = [task_id for task_id in simulation.graph.tasks if task_id not in cleared and task_id not in rerun]
    parts = [f"This would rerun {names(rerun)}." if rerun else "This would rerun nothing."]
    if idle:
        parts.append(f"It would clear {names(idle)}{' too' * bool(rerun)}, which the scheduler would then not run.")
    if kept:
        parts.append(f"It would leave {names(kept)} alone.")
    parts.append(f"The run would end {after.state}. {explain_run(after)}")
    return {"rerun": list(rerun), "idle": idle, "summary": " ".join(parts), "view": simulation.view()}
