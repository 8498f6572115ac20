"""Retries that depend on the kind of error."""

from datetime import datetime, timedelta

from airflow.sdk import DAG, ExceptionRetryPolicy, RetryAction, RetryRule, task

policy = ExceptionRetryPolicy(
    rules=[
        RetryRule(exception=PermissionError, action=RetryAction.FAIL, reason="No use"),
        RetryRule(
            exception=[TimeoutError, "builtins.ConnectionError"],
            action=RetryAction.RETRY,
            retry_delay=timedelta(seconds=20),
        ),
    ]
)
with DAG("retry_policy", start_date=datetime(2026, 3, 1), default_args={"retries": 1, "retry_policy": policy}):

    @task
    def call(kind):
        raise {"denied": PermissionError, "reset": ConnectionResetError, "other": KeyError}[kind]

    for kind in ("denied", "reset", "other"):
        call.override(task_id=kind)(kind)
