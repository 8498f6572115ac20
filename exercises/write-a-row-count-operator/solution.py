from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import DAG, BaseOperator


class MinRowsOperator(BaseOperator):
    template_fields = ("day",)

    def __init__(self, *, table, day, min_rows=1, **kwargs):
        super().__init__(**kwargs)
        self.table = table
        self.day = day
        self.min_rows = min_rows

    def execute(self, context):
        sql = f"SELECT count(*) FROM {self.table} WHERE day = ?"
        count = SqliteHook("sqlite_default").get_first(sql, [self.day])[0]
        if count < self.min_rows:
            raise ValueError(f"{self.table} has {count} rows on {self.day}")
        return count


with DAG("check_tables"):
    MinRowsOperator(task_id="check_orders", table="orders", day="{{ ds }}", min_rows=2)
    MinRowsOperator(
        task_id="check_returns",
        table="returns",
        day="{{ macros.ds_add(ds, -1) }}",
        retries=1,
    )
