kind: choice
choices:
  - text: '`context["execution_date"]` in its `on_failure_callback`'
    right: true
    feedback: No task has failed, so the callback has never run. It will raise a `KeyError`, and send no alert.
  - text: '`ti.xcom_pull(key="rows")`, for a value that another task pushes'
    right: true
    feedback: It raises no error. It returns `None`.
  - text: '`schedule_interval="@daily"` in `DAG(...)`'
    feedback: Airflow 3 has no such argument, so the file would have an import error.
  - text: '`from airflow.operators.dummy import DummyOperator` at the top of the file'
    feedback: That module is gone, so the file would have an import error.
  - text: '`{{ next_ds }}` in the SQL of a task that runs every day'
    feedback: The template could not be rendered, so that task would have failed in its first run.
