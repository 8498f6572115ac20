kind: dag

must:
  - should: The sales arrived, so they should be archived.
    even_if: {fail: [pull_returns, build_report, send_report], skip: [pull_returns, build_report, send_report]}
    states: {archive_sales: success}

  - should: Without the sales there is nothing to archive.
    needs: {archive_sales: [pull_sales]}

  - should: The report does not need the archive, so it should go out.
    even_if: {fail: [archive_sales], skip: [archive_sales]}
    states: {send_report: success}

  - should: A report should go out only if all that it is made from succeeded.
    needs: {send_report: [pull_sales, pull_returns, build_report]}

  - should: A DAG run with a failure should end `failed`, so that someone looks.
    when: {fail: [pull_sales, pull_returns, build_report, send_report, archive_sales]}
    max_faults: 1
    run_state: failed
    belief: green-is-clean

right:
  archive-before-the-call:
    edit:
      "    archive_sales(sales)\n": ""
      "    report = ": "    archive_sales(sales)\n    report = "
  classic-operators:
    answer: |
      from datetime import datetime

      from airflow.providers.standard.operators.empty import EmptyOperator
      from airflow.providers.standard.operators.python import PythonOperator
      from airflow.sdk import DAG

      def build(ti):
          return sum(ti.xcom_pull(task_ids="pull_sales")) - sum(ti.xcom_pull(task_ids="pull_returns"))

      def send(ti):
          print("Sending...")
          print("Net sales:", ti.xcom_pull(task_ids="build_report"))

      def archive(ti):
          print("Archived", len(ti.xcom_pull(task_ids="pull_sales")), "sales")

      with DAG("daily_report", schedule="@daily", start_date=datetime(2026, 3, 1)):
          sales = PythonOperator(task_id="pull_sales", python_callable=lambda: [120, 80, 45])
          returns = PythonOperator(task_id="pull_returns", python_callable=lambda: [30])
          report = PythonOperator(task_id="build_report", python_callable=build)
          EmptyOperator(task_id="start") >> [sales, returns] >> report
          report >> PythonOperator(task_id="send_report", python_callable=send)
          sales >> PythonOperator(task_id="archive_sales", python_callable=archive)

wrong:
  only-one-arrow-cut:
    edit_starter: {"report >> archive_sales": archive_sales}
    gets: when `archive_sales` fails, `send_report` ends `upstream_failed`
    advice: The archive is free of the report, but the report still waits for the archive.
  all-done:
    edit:
      "@task\n    def archive_sales": "@task(trigger_rule='all_done')\n    def archive_sales"
      "    archive_sales(sales)\n": "    report >> archive_sales(sales)\n"
    gets: when `pull_sales` fails, `archive_sales` still runs
    advice: A trigger rule treats all upstream tasks alike, so it cannot ignore one and require another. Change the dependencies.
  forgives-a-skip:
    edit: {"@task\n    def send_report": "@task(trigger_rule='none_failed')\n    def send_report"}
    gets: skips itself, `send_report` still runs
  archive-emptied:
    edit: {'print(f"Archived {len(sales)} sales")': pass}
    gets: "`archive_sales` does not print"
