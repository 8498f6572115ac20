kind: dag

must:
  - should: On an ordinary day every task should succeed.
    cases: {on 1 March: {}, on 4 April: {logical_date: 2026-04-04}, on 3 April 2027: {logical_date: 2027-04-03}}
    states: {pull_sales: success, pull_stock: success, build_report: success, order_stock: success, update_website: success}
  - should: A task should run only if the data that it uses was fetched.
    needs: {build_report: [pull_sales], order_stock: [pull_sales, pull_stock], update_website: [pull_stock]}
  - should: A task should not depend on work that it does not use.
    independent:
      pull_sales: [pull_stock]
      pull_stock: [pull_sales]
      build_report: [pull_stock, order_stock]
      order_stock: [build_report, update_website]
      update_website: [pull_sales, order_stock]
  - should: On a closed day `pull_sales` should be skipped, with the tasks that use the sales.
    cases:
      on 3 April: {logical_date: 2026-04-03}
      on 25 December: {logical_date: 2026-12-25}
      when the run of 3 April starts two days late: {steps: [{at: 2026-04-05 09:00, trigger: 2026-04-03}]}
    states: {pull_sales: skipped, build_report: skipped, order_stock: skipped, update_website: success}
  - should: It should run at midnight UTC each day from 1 March 2026.
    cases:
      when it is unpaused on 27 February: {steps: [{at: 2026-02-27 09:00, unpause_until: 2026-03-03 09:00}]}
      in a backfill of 1 and 2 July: {steps: [{backfill: [2026-07-01, 2026-07-02]}]}
    dates: [run_after]

right:
  classic:
    answer: |
      from datetime import datetime
      from airflow.providers.standard.operators.python import PythonOperator
      from airflow.sdk import DAG
      from airflow.sdk.exceptions import AirflowSkipException

      def pull(ds):
          if ds in {"2026-04-03", "2026-12-25"}:
              raise AirflowSkipException

      with DAG("shop", schedule="0 0 * * *", start_date=datetime(2026, 3, 1)):
          sales = PythonOperator(task_id="pull_sales", python_callable=pull)
          stock, report, order, site = (
              PythonOperator(task_id=name, python_callable=lambda: print("Done"))
              for name in ("pull_stock", "build_report", "order_stock", "update_website")
          )
          sales >> [report, order]
          stock >> [order, site]

wrong:
  all-after-both-pulls:
    edit: {"stock >> update_website()": "[sales, stock] >> update_website()"}
    gets: "`update_website` ends `skipped`"
    advice: Each dependency carries failures and skips. Set one only where a task uses the other's data.
  returns-early:
    edit: {'raise AirflowSkipException("The shop is closed")': return}
    gets: "`pull_sales` ends `success`"
    advice: A task that returns has succeeded. To skip it, raise `AirflowSkipException`.
  fails-when-closed:
    edit: {raise AirflowSkipException: raise ValueError}
    gets: "`pull_sales` ends `failed`"
    belief: states-alike

equivalent:
  "pull_stock: emptied": The prompt leaves open what it does.
  "build_report: emptied": The prompt leaves open what it does.
  "order_stock: emptied": The prompt leaves open what it does.
  "update_website: emptied": The prompt leaves open what it does.
