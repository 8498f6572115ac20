kind: sql
database: fixture
add: |
  INSERT INTO orchestrator_runs VALUES
    ('ds_2026_03_13_again', 'daily_sales', '2026-03-13 00:00:00', '2026-03-13 00:00:00', '2026-03-14 00:00:00',
     'manual', 'success', '2026-03-16 11:30:00', '2026-03-16 11:49:00'),
    ('he_by_hand', 'hourly_events', '2026-03-15 08:30:00', '2026-03-15 08:30:00', '2026-03-15 12:00:00',
     'manual', 'success', '2026-03-15 13:10:00', '2026-03-15 13:22:00');

right:
  positive-length:
    answer: |
      WITH s AS (SELECT run_id, dag_id, strftime('%s', data_interval_start) + 0 a, strftime('%s', data_interval_end) + 0 b
                 FROM orchestrator_runs WHERE state = 'success')
      SELECT x.run_id first_run, y.run_id second_run, min(x.b, y.b) - max(x.a, y.a) shared_sec
      FROM s x JOIN s y USING (dag_id) WHERE first_run < second_run AND shared_sec > 0

wrong:
  touching:
    edit: {"a.data_interval_start <": "a.data_interval_start <=", "b.data_interval_start <": "b.data_interval_start <="}
    gets: Intervals that only touch share nothing.
  both-ways:
    edit: {"a.run_id <": "a.run_id <>"}
    gets: Each pair comes twice, once in each order.
  starts-inside:
    edit: {a.data_interval_start < b.data_interval_end: a.data_interval_start <= b.data_interval_start}
    gets: The run with the smaller id need not be the one that starts first.
  across-dags:
    edit: {"b.dag_id = a.dag_id AND ": ""}
    gets: Runs of different DAGs may own the same time without harm.

equivalent:
  "a [JOIN -> LEFT JOIN] orchestrator_runs": The conditions on `b` drop the rows with no match.
