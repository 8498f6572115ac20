"""Makes tasks end as a scenario supposes. What follows from that is still Airflow's own decision."""

from datetime import timedelta

from airflow.providers.standard.operators.python import ShortCircuitOperator
from airflow.sdk.exceptions import AirflowSkipException, DownstreamTasksSkipped

from tests.conformance.recorder.files import Unplayable


class Suppositions(dict):
    """The `Overrides` of protocol/scenario.py."""

    def about(self, key, ti):
        """What is supposed of this instance, or else of its whole task. True for a name in a list."""
        supposed = self.get(key) or {}
        for name in (f"{ti.task_id}[{ti.map_index}]", ti.task_id):
            if name in supposed:
                return supposed[name] if isinstance(supposed, dict) else True
        return None

    def length(self, ti):
        minutes = self.about("minutes", ti)
        return None if minutes is None else timedelta(minutes=minutes)

    def needs_worker(self, ti):
        """Whether even an EmptyOperator has to run, so that it can end as supposed."""
        return any(self.about(key, ti) for key in ("fail", "skip", "flaky", "minutes"))

    def replaces_code(self, ti):
        named = any(self.about(key, ti) is not None for key in ("fail", "skip", "succeed", "choose"))
        return named or self.get("what_if")

    def execute(self, ti, context, run_code):
        if self.about("fail", ti):
            raise RuntimeError("Supposed to fail.")
        if self.about("skip", ti):
            raise AirflowSkipException("Supposed to skip.")
        lost = ti.try_number <= (self.about("flaky", ti) or 0)
        try:
            result = self._stand_in(ti, context) if self.replaces_code(ti) else run_code()
        except DownstreamTasksSkipped:
            if not lost:
                raise
        if lost:
            raise RuntimeError("Supposed to be lost.")
        return result

    def _stand_in(self, ti, context):
        task, choice = ti.task, self.about("choose", ti)
        if isinstance(task, ShortCircuitOperator):
            task.execute_callable = lambda: choice is not False
            task.determine_kwargs = lambda _: {}
            ShortCircuitOperator.execute(task, context)
        elif hasattr(task, "skip_all_except"):
            task.skip_all_except(ti, task.downstream_task_ids if choice is None else choice)
        elif next(task.iter_mapped_dependants(), None):
            raise Unplayable(f"a mapped task needs the real result of {ti.task_id}")
