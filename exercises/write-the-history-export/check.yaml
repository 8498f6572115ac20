kind: dag
scenario:
  minutes: {export: 20}
  steps: [{at: 2026-03-10 09:00, unpause_until: 2026-04-02 09:00}]

must:
  - should: It should make six runs, scheduled for the end of each month from January to June 2025.
    dates: [run_after]
  - should: Each run should return the month that has just ended.
    states: {export: success}
    returns: [export]
  - should: The archive allows only one export at a time.
    rows:
      of: the list of exports that overlap
      says: two exports run at the same time
      query: |
        SELECT a.run_id, b.run_id AS overlaps FROM metadata.task_tries AS a JOIN metadata.task_tries AS b USING (task_id)
        WHERE task_id = 'export' AND a.run_id < b.run_id AND a.started_at < b.ended_at AND b.started_at < a.ended_at
      are: []
  - should: A failed month should not block the later ones.
    cases: {when every export fails: {fail: [export]}}
    states: {export: failed}

right:
  classic-with-a-plain-cron:
    answer: |
      from datetime import datetime, timedelta
      from airflow.providers.standard.operators.python import PythonOperator
      from airflow.sdk import DAG

      def month(logical_date):
          return f"{logical_date - timedelta(days=1):%Y-%m}"

      with DAG("audit", schedule="0 0 1 * *", start_date=datetime(2025, 2, 1), end_date=datetime(2025, 7, 1), catchup=True):
          PythonOperator(task_id="export", python_callable=month, max_active_tis_per_dag=1)

wrong:
  ends-with-the-interval:
    edit: {"2025, 6, 1": "2025, 7, 1"}
    gets: makes 7 runs, not 6
    advice: "`end_date` is compared with the logical date, and a run on that very date is included."
  depends-on-past:
    edit: {max_active_runs=1: 'default_args={"depends_on_past": True}'}
    gets: should not block the later ones
    belief: past-unblocks
  all-at-once:
    edit: {"    max_active_runs=1,\n": ""}
    gets: exports run at the same time
    advice: Catchup starts up to 16 runs at once, unless you set a limit.

equivalent:
  "audit_export: start_date in London": London keeps UTC on that date, and the timetable names its own zone.
  "audit_export: 1 -> 2 (3)": Any `end_date` in June includes June, and leaves out July.
