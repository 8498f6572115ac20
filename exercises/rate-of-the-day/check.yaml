kind: dag
rewrite: [find_rate]

scenario:
  warehouse: |
    CREATE TABLE rates (valid_from TEXT, rate REAL);
    INSERT INTO rates VALUES
      ('2026-01-12', 1.21), ('2026-02-02', 1.15), ('2026-01-30', 1.12), ('2026-03-13', 1.19), ('2026-01-05', 1.1);
  steps: [{at: 2026-03-16 09:00, backfill: [2026-02-01, 2026-02-03]}]

cases:
  after a backfill made on 16 March: {}
  with other rates:
    warehouse: UPDATE rates SET rate = round(rate + 0.1, 2); INSERT INTO rates VALUES ('2026-02-03', 1.05)

explore:
  runs: [scheduled, late, backfill]
  clear: [find_rate]
  examples: 16
  tables:
    rates:
      columns: {valid_from: day, rate: [0.97, 1.05, 1.12, 1.15, 1.19, 1.21, 1.3]}
      key: valid_from
      always: [[2020-01-01, 1.1]]

must:
  - should: It should be the rate with the latest `valid_from` on or before the run's day.
    returns: [find_rate]

right:
  in-python:
    edit_starter:
      "def find_rate():": "def find_rate(data_interval_end):"
      "(rate,) = SqliteHook().get_first(": "rows = SqliteHook().get_records("
      SELECT rate FROM: SELECT valid_from, rate FROM
      " LIMIT 1": ""
      return rate: return max(row for row in rows if row[0] < data_interval_end.to_date_string())[1]

wrong:
  that-very-day:
    edit: {"valid_from <= ?": "valid_from = ?"}
    gets: "`find_rate` ends `failed`"
    advice: Check that the query finds a row on a day when the rate did not change.
  a-day-behind:
    edit: {"valid_from <= ?": "valid_from < ?"}
    gets: returns `1.12`, where it should return `1.15`
    advice: A rate holds on its first day too.
  as-of-today:
    edit: {"parameters=[ds]": "parameters=[str(datetime.now().date())]"}
    gets: returns `1.19`
    belief: clock-for-date
