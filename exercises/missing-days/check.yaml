kind: sql
database: fixture
order: [day]
# With no run of daily_sales there is no first day, and correct answers differ on whether that gives a row of NULL.
tidy: |
  INSERT INTO orchestrator_runs
  SELECT 'ds_2026_03_01', 'daily_sales', '2026-03-01 00:00:00', '2026-03-01 00:00:00', '2026-03-02 00:00:00',
         'scheduled', 'success', '2026-03-02 02:05:00', '2026-03-02 02:24:00'
  WHERE NOT EXISTS (SELECT 1 FROM orchestrator_runs WHERE dag_id = 'daily_sales')

right:
  except:
    answer: |
      WITH RECURSIVE days(day, last) AS (
        SELECT date(MIN(logical_date)), date(MAX(logical_date)) FROM orchestrator_runs WHERE dag_id = 'daily_sales'
        UNION SELECT date(julianday(day) + 1), last FROM days WHERE day < last)
      SELECT day FROM days
      EXCEPT SELECT date(logical_date) FROM orchestrator_runs WHERE dag_id = 'daily_sales' AND state = 'success'
      ORDER BY 1

wrong:
  only-rows-that-exist:
    edit: {"FROM calendar\nWHERE": "FROM (SELECT DISTINCT day FROM owned) WHERE"}
    gets: A day that never had a run has no row to find. Build a calendar.
  any-run-will-do:
    edit: {" WHERE state = 'success'": ""}
    gets: A run that failed or has not finished leaves its day missing.
  bounded-by-successes:
    edit: {"MAX(day) FROM owned": "MAX(day) FROM owned WHERE state = 'success'"}
    gets: The calendar stops at the last success, so the newest missing days are left out.
  any-bad-run:
    edit: {"WHERE day NOT IN": "WHERE day IN (SELECT day FROM owned WHERE state <> 'success') OR day NOT IN"}
    gets: One successful run covers its day, whatever the state of that day's other runs.

equivalent:
  "UNION [ALL -> nothing] SELECT": The calendar never repeats a day.
  "( [SELECT -> SELECT DISTINCT] date(data_interval_start)": Repeated rows change nothing here.
  "( [SELECT -> SELECT DISTINCT] day": Repeated rows change nothing here.
