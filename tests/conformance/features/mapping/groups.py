"""A mapped group goes depth first, one instance for each item."""

from datetime import datetime

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import TaskGroup, dag, task, task_group

SCENARIOS = {
    "all well": {},
    "one fails": {"fail": ["per_shop.pull[1]"]},
    "one skips": {"skip": ["per_shop.pull[0]"]},
    "one is slow": {"minutes": {"per_shop.pull[0]": 10}},
    "source fails": {"fail": ["shops"]},
    "one cleared": {"steps": [{"clear": ["per_shop.pull[1]"]}]},
    "one cleared with downstream": {"steps": [{"clear": ["per_shop.pull[1]"], "downstream": True}]},
}


@dag(start_date=datetime(2026, 3, 1))
def groups():
    @task
    def shops():
        return ["leeds", "york"]

    @task_group
    def per_shop(shop, currency):
        @task
        def pull(shop):
            return len(shop)

        @task
        def store(rows, currency, ti=None):
            print(
                ti.xcom_pull(task_ids="per_shop.pull"), ti.xcom_pull(task_ids="per_shop.pull", map_indexes=ti.map_index)
            )
            return f"{rows} {currency}"

        stored = store(pull(shop), currency)
        with TaskGroup("after"):
            stored >> EmptyOperator(task_id="mark")
        return stored

    @task(trigger_rule="none_failed")
    def total(rows):
        return list(rows)

    total(per_shop.partial(currency="GBP").expand(shop=shops()))


groups()
