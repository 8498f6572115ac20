from airflow.sdk import dag, task


@dag(params={"limit": 100})
def check_revenue():
    @task
    def pull_sales():
        return 245

    @task
    def by_template(revenue, limit):
        return revenue > limit

    @task
    def by_context(revenue, params):
        return revenue > params["limit"]

    revenue = pull_sales()
    by_template(revenue, "{{ params.limit }}")
    by_context(revenue)


check_revenue()
