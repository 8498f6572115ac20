from airflow.sdk import Variable, dag, task, task_group


@dag
def compare_stores():
    @task
    def extract(store):
        return Variable.get(store, deserialize_json=True)

    @task
    def total(amounts):
        return sum(amounts)

    @task
    def compare(north, south):
        return north - south

    @task_group
    def revenue(store):
        return total(extract(store))

    north = revenue.override(group_id="north")("north")
    south = revenue.override(group_id="south")("south")
    compare(north, south)


compare_stores()
