kind: dag
scenario:
  logical_date: 2026-03-10
  warehouse: |
    CREATE TABLE files (day TEXT, name TEXT, row_count INTEGER);
    INSERT INTO files VALUES
      ('2026-03-10', 'hill.csv', 40), ('2026-03-10', 'mill.csv', NULL), ('2026-03-10', 'port.csv', 25),
      ('2026-03-11', 'hill.csv', 7), ('2026-03-11', 'mill.csv', 7), ('2026-03-11', 'port.csv', 0), ('2026-03-11', 'web.csv', 90),
      ('2026-03-13', 'hill.csv', NULL), ('2026-03-14', 'web.csv', 31);

cases:
  with four good files: {logical_date: 2026-03-11}
  when a day with one good file is cleared a week later:
    logical_date: 2026-03-14
    steps: [{at: 2026-03-21 09:00, clear: [list_files], downstream: true}]
  with one bad file among three: {}
  with no files: {logical_date: 2026-03-12}
  with only a bad file: {logical_date: 2026-03-13}

must:
  - should: Each file should have one instance of `import_file`, which fails only if the file is bad.
    states: {list_files: success}
    rows:
      of: the count of instances by state
      says: "`import_file` does not have one successful instance for each good file, and one failed instance for each bad one"
      query: |
        SELECT state, count(*) AS instances FROM metadata.task_instances
        WHERE task_id = 'import_file' AND map_index >= 0 GROUP BY state
  - should: "`report` should always run, and return the number of rows that were imported."
    states: {report: success}
    returns: [report]
  - should: The DAG run should fail if a file failed, and not on other days.
    run_state: as_solution
  - should: "`report` should count only the files that were imported."
    cases: {when the import of the only file fails: {logical_date: 2026-03-14, fail: [import_file]}}
    returns: {report: 0}
  - should: A failure to list the files should not hide in a green run.
    cases: {when `list_files` fails: {fail: [list_files]}}
    run_state: failed
  - should: "`report` should wait for every import."
    waits: {report: [import_file]}

right:
  classic:
    answer: |
      from airflow.providers.sqlite.hooks.sqlite import SqliteHook
      from airflow.providers.standard.operators.python import PythonOperator
      from airflow.sdk import DAG

      def find(ds):
          rows = SqliteHook().get_records("SELECT row_count FROM files WHERE day = ? ORDER BY name DESC", parameters=[ds])
          return [list(row) for row in rows]

      with DAG("files"):
          files = PythonOperator(task_id="list_files", python_callable=find)
          loads = PythonOperator.partial(task_id="import_file", python_callable=lambda n: int(n)).expand(op_args=files.output)
          PythonOperator(task_id="report", python_callable=lambda counts: sum(counts or []), op_args=[loads.output], trigger_rule="all_done")
          loads >> PythonOperator(task_id="watcher", python_callable=lambda: 1 / 0, trigger_rule="one_failed")

wrong:
  default-rule:
    edit: {'(trigger_rule="all_done")': ""}
    gets: "`report` should always run"
    belief: mapped-shrugs
  one-leaf:
    edit: {'    counts >> EmptyOperator(task_id="imported")': ""}
    gets: the run ends `success`
    belief: green-is-clean
  empty-is-bad:
    edit: {row_count is None: not row_count}
    gets: With four good files
    advice: A file with 0 rows is a good file. Test for `None`.

equivalent:
  "import_files: add report >> imported": It still has `import_file` as an upstream task.
  "import_file: add rule all_done": After a failed listing there is no list to map over, so nothing is imported.
