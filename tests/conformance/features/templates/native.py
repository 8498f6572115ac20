"""Templates in nested values, native rendering and literals."""

from datetime import datetime

from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import DAG, literal, task


class Query:
    template_fields = ("where",)

    def __init__(self, where):
        self.where = where


SCENARIOS = {"as text": {"dag": "as_text"}, "native": {"dag": "native"}}
for dag_id, native in {"as_text": False, "native": True}.items():
    with DAG(
        dag_id,
        schedule="@daily",
        start_date=datetime(2026, 3, 1),
        render_template_as_native_obj=native,
        params={"n": 3},
    ):

        @task
        def order():
            return {"id": 7, "note": "{{ ds }}"}

        @task
        def show(value):
            print(repr(value))

        made = order()
        made >> show.override(task_id="pulled")("{{ ti.xcom_pull(task_ids='order') }}")
        show.override(task_id="xcom_is_not_rendered")(made)
        show.override(task_id="nested")({"a": ["{{ params.n }}", ("{{ ds }}", 1)], "{{ ds }}": {"{{ ds_nodash }}"}})
        show.override(task_id="plain_digits")("123")
        show.override(task_id="literal")(literal("{{ ds }}"))
        show.override(task_id="in_f_string")(f"got {made}")
        PythonOperator(task_id="object", python_callable=lambda query: query.where, op_args=[Query("day = '{{ ds }}'")])
