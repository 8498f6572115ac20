"""Sensors of one's own, their values and their backoff."""

from datetime import UTC, datetime, timedelta

from airflow.sdk import DAG, BaseSensorOperator, PokeReturnValue, task


class RowsArrived(BaseSensorOperator):
    template_fields = ("day",)

    def __init__(self, day, **kwargs):
        super().__init__(**kwargs)
        self.day = day
        self.pokes = 0

    def poke(self, context):
        self.pokes += 1
        print(self.day, self.pokes, datetime.now(UTC).time())
        return PokeReturnValue(is_done=self.pokes == 4, xcom_value={"pokes": self.pokes})


with DAG("own", start_date=datetime(2026, 3, 1), schedule="@daily"):
    RowsArrived(task_id="remembers", day="{{ ds }}", poke_interval=timedelta(minutes=1))
    RowsArrived(task_id="forgets", day="{{ ds }}", mode="reschedule", poke_interval=120, timeout=500)
    RowsArrived(task_id="backs_off", day="{{ ds }}", exponential_backoff=True, max_wait=25)
    RowsArrived(
        task_id="backs_off_rescheduled", day="{{ ds }}", exponential_backoff=True, mode="reschedule", timeout=400
    )

    @task.sensor
    def decorated(path) -> PokeReturnValue:
        return PokeReturnValue(True, path)

    @task.sensor
    def truthy():
        return "a value"

    @task
    def use(value):
        return value

    use(decorated("sales/{{ ds }}.csv"))
    use(truthy())
