"""Operators of one's own, with templates, hooks and default_args."""

from datetime import datetime

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import DAG, BaseOperator


class Greet(BaseOperator):
    template_fields = ("name", "options")
    template_fields_renderers = {"options": "json"}
    ui_color = "#abc"
    custom_operator_name = "Hello"

    def __init__(self, *, name, greeting="Hello", options=None, **kwargs):
        super().__init__(**kwargs)
        self.name = name
        self.greeting = greeting
        self.options = options or {}

    def pre_execute(self, context):
        print("before", self.name)

    def execute(self, context):
        self.log.info("Greeting %s", self.name)
        context["ti"].xcom_push(key="options", value=self.options)
        return f"{self.greeting}, {self.name}"


class Shout(Greet):
    def __init__(self, times=1, *args, **kwargs):
        kwargs.setdefault("retries", 2)
        super().__init__(*args, **kwargs)
        self.times = times

    def execute(self, context):
        return [super().execute(context).upper() * self.times, self.retries, self.dag_id, self.dag.dag_id]


class Counted(PythonOperator):
    def execute(self, context):
        return len(super().execute(context))


class Marker(EmptyOperator):
    def execute(self, context):
        raise ValueError("never reached")


class Stateful(BaseOperator):
    calls = 0

    def execute(self, context):
        self.calls += 1
        print(self.calls, self.render_template("{{ ds }}", context))
        raise ValueError("again")


class Unfinished(BaseOperator):
    pass


with DAG(
    "operator_subclasses",
    schedule="@daily",
    start_date=datetime(2026, 3, 1),
    default_args={"greeting": "Hi", "owner": "data", "unknown_option": 1},
):
    first = Greet(task_id="first", name="{{ ds }}", options={"run": ["{{ run_id }}"]})
    Shout(task_id="second", name=first.output, times=2)
    Counted(task_id="counted", python_callable=lambda: [1, 2, 3])
    Marker(task_id="marker")
    Stateful(task_id="stateful", retries=1)
    Unfinished(task_id="unfinished")
    Greet.partial(task_id="mapped").expand(name=["Ada", "{{ ds }}"])
