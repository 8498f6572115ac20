from airflow.sdk import Asset, dag, task

orders, returns = Asset("orders"), Asset("returns")


@dag
def load_orders():
    @task(outlets=[orders])
    def save(ds, outlet_events):
        outlet_events[orders].extra = {"day": ds}

    save()


@dag
def load_returns():
    @task(outlets=[returns])
    def save():
        print("Saved the returns")

    save()


@dag(schedule=orders & returns)
def net_sales():
    @task
    def build(triggering_asset_events):
        events = triggering_asset_events[orders]
        return sorted({event.extra["day"] for event in events})

    build()


@dag(schedule=orders | returns)
def dashboard():
    @task
    def refresh():
        print("Refreshed")

    refresh()


load_orders()
load_returns()
net_sales()
dashboard()
