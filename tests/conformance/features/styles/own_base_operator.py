"""A company's base operator, with positional arguments, a mixin and a hook."""

from datetime import datetime
from functools import cached_property
from typing import Any

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import DAG, BaseHook, BaseOperator, SkipMixin
from airflow.utils.log.logging_mixin import LoggingMixin


class Client(LoggingMixin):
    def fetch(self):
        self.log.info("Fetching")
        return [1, 2]


class ShopHook(BaseHook):
    def __init__(self, shop):
        super().__init__()
        self.shop = shop

    def get_conn(self):
        self.log.info("Connecting to %s", self.shop)
        return Client()


class Audited:
    def post_execute(self, context, result=None):
        print("audit", self.task_id)


class ShopOperator(Audited, BaseOperator):
    template_fields = ["shop"]

    def __init__(self, shop: str, task_id: str = "fetch", **kwargs: Any) -> None:
        self.shop = shop
        super().__init__(task_id=task_id, retries=kwargs.pop("retries", 3), **kwargs)

    @cached_property
    def hook(self):
        return ShopHook(self.shop)

    def execute(self, context):
        self.xcom_push(context, "shop", self.shop) if hasattr(self, "xcom_push") else print("no xcom_push")
        return self.hook.get_conn().fetch()


class Positional(BaseOperator):
    def __init__(self, task_id, table, **kwargs):
        super().__init__(task_id=task_id, **kwargs)
        self.table = table

    def execute(self, context):
        return [self.table, self.label, self.node_id]


class Nested(BaseOperator):
    def execute(self, context):
        return PythonOperator(task_id="inner", python_callable=lambda: 5).execute(context)


class SkipsSome(PythonOperator, SkipMixin):
    def execute(self, context):
        self.skip(context["ti"], [self.dag.get_task("unwanted")])


with DAG("own_base_operator", schedule="@daily", start_date=datetime(2026, 3, 1)):
    ShopOperator(shop="leeds {{ ds }}") >> Positional(task_id="keyword", table="sales") >> Nested(task_id="nested")
    SkipsSome(task_id="skips_some", python_callable=print) >> [
        EmptyOperator(task_id="wanted"),
        EmptyOperator(task_id="unwanted"),
    ]
