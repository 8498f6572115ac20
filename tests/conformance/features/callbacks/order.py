"""Which callbacks fire, in which order, and what they see."""

from datetime import datetime

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, BaseNotifier, BaseOperator, task
from airflow.sdk.exceptions import AirflowSkipException

SCENARIOS = {"first run": {}, "on Airflow 2": {"airflow2": True}}


def say(word):
    def callback(context):
        ti = context["ti"]
        print(word, ti.task_id, ti.try_number, repr(context.get("exception")), ti.state and ti.state.value)

    return callback


def broken(context):
    raise RuntimeError("the pager is down")


class Pager(BaseNotifier):
    template_fields = ("text",)

    def __init__(self, text):
        super().__init__()
        self.text = text

    def notify(self, context):
        print("page:", self.text)


class Audited(BaseOperator):
    def execute(self, context):
        return 4

    def post_execute(self, context, result=None):
        print("audit", result)


default_args = {
    "on_execute_callback": say("execute"),
    "on_success_callback": [broken, say("success")],
    "on_failure_callback": [say("failure"), Pager("{{ ti.task_id }} on {{ ds }}")],
    "on_retry_callback": say("retry"),
    "on_skipped_callback": say("skipped"),
    "retries": 1,
}
with DAG("order", schedule="@daily", start_date=datetime(2026, 3, 1), default_args=default_args):

    @task(pre_execute=lambda context: print("pre"), post_execute=lambda context, result: print("post", result))
    def works():
        print("body")
        return 1

    @task
    def fails():
        raise ValueError("bad row")

    @task
    def skips():
        raise AirflowSkipException("no file")

    @task(on_execute_callback=broken)
    def unharmed():
        return 2

    @task(post_execute=lambda context, result: 1 / 0, retries=0)
    def spoiled_afterwards():
        return 3

    works() >> EmptyOperator(task_id="empty")
    fails() >> works.override(task_id="blocked")()
    skips() >> works.override(task_id="passed_over")()
    Audited(task_id="audited")
    unharmed()
    spoiled_afterwards()
