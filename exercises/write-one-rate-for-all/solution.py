from airflow.sdk import Variable, dag, task


@dag
def convert_revenue():
    @task
    def fetch_rate():
        return float(Variable.get("rate"))

    @task
    def convert(amount, rate):
        return amount * rate

    @task
    def back_up():
        print("Backed up")

    rate = fetch_rate()
    convert.override(task_id="convert_sales")(200, rate)
    convert.override(task_id="convert_returns")(40, rate)
    back_up()


convert_revenue()
