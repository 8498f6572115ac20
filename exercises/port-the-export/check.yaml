kind: dag
rewrite: [export]

scenario:
  steps: [{at: 2026-03-04 09:00, unpause_until: 2026-03-04 10:00}]

cases:
  unpaused at 09:00 on 4 March: {}
  unpaused from the start:
    steps: [{at: 2026-03-01, unpause_until: 2026-03-06 01:00}]
  unpaused on 3 April, after the clocks have changed in Europe and America:
    steps: [{at: 2026-04-03 09:00, unpause_until: 2026-04-03 10:00}]
  after the run for 1 March is cleared a week later:
    steps: [{at: 2026-03-02, unpause_until: 2026-03-02 01:00}, {at: 2026-03-09 09:00, clear: [export]}]

must:
  - should: It should make the runs that Airflow 2 made, one for each whole day since `start_date`.
    dates: [data_interval_start, data_interval_end, run_after]
  - should: Each file should be named for the day that its run owns.
    returns: [export]

right:
  taskflow:
    answer: |
      from datetime import datetime

      from airflow.sdk import CronDataIntervalTimetable, dag, task

      @dag(schedule=CronDataIntervalTimetable("0 0 * * *", "UTC"), start_date=datetime(2026, 3, 1), catchup=True)
      def daily_export():
          @task
          def export(ds):
              return f"sales/{ds}.csv"

          export()

      daily_export()

wrong:
  only-the-loud-ones:
    edit_starter: {schedule_interval: schedule, execution_date: logical_date}
    gets: makes 1 run, not 3
    advice: Airflow 2 made up the missed runs by default. Airflow 3 has to be asked.
  a-plain-string:
    edit: {'CronDataIntervalTimetable("@daily", timezone="UTC")': '"@daily"'}
    gets: makes 4 runs, not 3
    advice: One run is for 4 March, which is not over. A plain string no longer waits for the end of a period.
    belief: old-interval
  execution-date:
    edit: {logical_date: execution_date}
    gets: "`export` ends `failed`"
    advice: The context of an Airflow 3 task has `logical_date`, and no `execution_date`.
