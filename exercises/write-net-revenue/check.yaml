kind: dag
scenario: {variables: {sales: "[120, 80, 45]", returns: "[30]"}}

explore:
  examples: 6
  variables:
    sales: ["[]", "[9, 9]", "[500, 1, 20]"]
    returns: ["[]", "[4, 4]", "[700]"]

must:
  - should: Each pull should return the list in its Variable.
    returns: [pull_sales, pull_returns]
  - should: "`net_revenue` should run only after both pulls have succeeded."
    needs: {net_revenue: [pull_sales, pull_returns]}
  - should: It should return the sales minus the returns.
    returns: [net_revenue]
  - should: Neither pull should wait for the other.
    independent: {pull_sales: [pull_returns], pull_returns: [pull_sales]}
  - should: Each pull should get two retries.
    cases: {when both pulls keep failing: {fail: [pull_sales, pull_returns]}}
    tries: {pull_sales: 3, pull_returns: 3}
  - should: "`net_revenue` should get no retries."
    when: {fail: [net_revenue]}
    tries: {net_revenue: 1}
  - should: It should run at 06:00 UTC each day from 1 March 2026, with no catchup.
    cases:
      when it is unpaused on 27 February: {steps: [{at: 2026-02-27 09:00, unpause_until: 2026-03-02 09:00}]}
      when it is unpaused on 10 April: {steps: [{at: 2026-04-10 09:00, unpause_until: 2026-04-11 09:00}]}
    dates: [run_after]

right:
  classic:
    answer: |
      from datetime import datetime
      from airflow.providers.standard.operators.python import PythonOperator
      from airflow.sdk import DAG, Variable

      def pull(name):
          return Variable.get(name, deserialize_json=True)

      def net(ti):
          return sum(ti.xcom_pull(task_ids="pull_sales")) - sum(ti.xcom_pull(task_ids="pull_returns"))

      with DAG("net", schedule="0 6 * * *", start_date=datetime(2026, 3, 1), catchup=False, default_args={"retries": 2}):
          pulls = [PythonOperator(task_id=f"pull_{n}", python_callable=pull, op_args=[n]) for n in ("sales", "returns")]
          pulls >> PythonOperator(task_id="net_revenue", python_callable=net, retries=0)

wrong:
  retries-for-all:
    edit: {"3, 1))": '3, 1), default_args={"retries": 2})'}
    gets: "`net_revenue` should get no retries"
    advice: "`default_args` reaches every task. Give `net_revenue` its own `retries=0`."
  pulls-without-a-dependency:
    edit:
      "net_revenue(sales, returns):": "net_revenue(sales, ti):\n        returns = ti.xcom_pull(task_ids='pull_returns') or []"
      "net_revenue(pull_sales(), pull_returns())": "net_revenue(pull_sales())\n    pull_returns()"
    gets: only after both pulls have succeeded
    advice: "`xcom_pull` does not wait for a task. Set the dependency too."
  at-midnight:
    edit: {"0 6 * * *": "@daily"}
    gets: It should run at 06:00 UTC
  hard-coded:
    edit: {"sum(sales) - sum(returns)": "215"}
    gets: the sales minus the returns
  london-for-utc:
    edit: {"from datetime import": "from pendulum import", "3, 1))": '3, 1, tz="Europe/London"))'}
    gets: unpaused on 10 April
    advice: A cron schedule follows the time zone of `start_date`, and London is an hour ahead of UTC in summer.
