from airflow.sdk import dag, task


@dag
def nightly_load():
    @task
    def lock_tills():
        print("Locked")

    @task
    def load_sales():
        print("Sales loaded")

    @task
    def load_returns():
        print("Returns loaded")

    @task(trigger_rule="all_done")
    def unlock_tills():
        print("Unlocked")

    @task(trigger_rule="one_failed")
    def watcher():
        raise RuntimeError("A task of this run failed")

    lock, unlock = lock_tills(), unlock_tills()
    loads = [load_sales(), load_returns()]
    lock >> loads >> unlock
    [lock, *loads, unlock] >> watcher()


nightly_load()
