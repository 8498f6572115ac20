from airflow.sdk import DAG, task


@task
def work(ti):
    print(f"Finished {ti.task_id}")


with DAG("load_sales", default_args={"retries": 2}) as dag:
    load = work.override(task_id="load")()
    check = work.override(task_id="check")()
    publish = work.override(task_id="publish")()
    alert = work.override(task_id="alert", trigger_rule="one_failed")()

    load >> check >> publish >> alert
