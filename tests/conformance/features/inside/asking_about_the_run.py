"""A task asks for the states of the others."""

from datetime import datetime

from airflow.sdk import DAG, task

with DAG("asking_about_the_run", start_date=datetime(2026, 3, 1)):

    @task
    def load():
        raise ValueError("bad row")

    @task(trigger_rule="all_done")
    def states(ti=None):
        found = ti.get_task_states(dag_id=ti.dag_id, run_ids=[ti.run_id])
        print(sorted(found[ti.run_id].items()))
        print(ti.get_ti_count(dag_id=ti.dag_id, states=["failed"]), ti.get_dr_count(dag_id=ti.dag_id))
        print(ti.get_dagrun_state(ti.dag_id, ti.run_id) == "running", ti.get_previous_dagrun())

    @task(trigger_rule="all_done")
    def the_airflow_2_way(dag_run=None):
        return [ti.state for ti in dag_run.get_task_instances()]

    load() >> states() >> the_airflow_2_way()
