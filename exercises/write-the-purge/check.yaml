kind: dag
scenario:
  logical_date: 2026-03-10
  warehouse: |
    CREATE TABLE visits (day TEXT, page TEXT);
    INSERT INTO visits VALUES
      ('2026-02-07', 'tea'), ('2026-02-08', 'mugs'), ('2026-02-25', 'tea'), ('2026-02-26', 'trays'),
      ('2026-03-07', 'tea'), ('2026-03-08', 'kettles'), ('2026-03-10', 'mugs');

cases:
  with `keep_days` set to 2: {variables: {keep_days: "2"}}
  with no Variable `keep_days`: {}
  with `keep_days` set to 0: {variables: {keep_days: "0"}}
  on 3 March with `keep_days` set to 5: {logical_date: 2026-03-03, variables: {keep_days: "5"}}
  when the run is cleared a month later:
    steps: [{at: 2026-04-10 09:00, clear: [purge]}]

must:
  - should: It should delete exactly the days that are more than `keep_days` before the run's date, or 30 without that Variable.
    states: {purge: success}
    rows: visits

right:
  taskflow:
    answer: |
      from datetime import timedelta
      from airflow.providers.sqlite.hooks.sqlite import SqliteHook
      from airflow.sdk import Variable, dag, task

      @dag
      def purge_visits():
          @task
          def purge(logical_date):
              first = logical_date - timedelta(days=int(Variable.get("keep_days", default=30)))
              SqliteHook().run("DELETE FROM visits WHERE day < ?", parameters=[first.strftime("%Y-%m-%d")])

          purge()

      purge_visits()

wrong:
  no-default:
    edit: {"var.value.get('keep_days', 30)": var.value.keep_days}
    gets: With no Variable `keep_days`, `purge` ends `failed`
    advice: A missing Variable fails the task, unless you give a default.
  still-a-string:
    edit: {" | int": ""}
    gets: set to 2, `purge` ends `failed`
    advice: A Variable is a string. Convert it before you calculate with it.
  by-the-clock:
    edit: {"ds_add(ds,": "ds_add(macros.datetime.now().strftime('%Y-%m-%d'),"}
    gets: cleared a month later
    belief: clock-for-date
  zero-for-missing:
    edit: {"'keep_days', 30) | int": "'keep_days', 0) | int or 30"}
    gets: With `keep_days` set to 0
    advice: 0 is a value too. Use 30 only when the Variable does not exist.
