kind: dag
rewrite: [close]

scenario:
  flaky: {close: 1}
  warehouse: CREATE TABLE closings (day TEXT PRIMARY KEY, written_at TEXT)

cases:
  when the run of 1 March is retried after midnight: {}
  when 10 February is backfilled on 16 March:
    flaky: {close: 0}
    steps: [{at: 2026-03-16 09:00, backfill: [2026-02-10 23:30, 2026-02-10 23:30]}]
  when the last day of the year is retried twice:
    flaky: {close: 2}
    steps: [{at: 2026-12-31 23:30, unpause_until: 2027-01-01 09:00}]

explore:
  runs: [scheduled, late, backfill]
  clear: [close]
  consecutive: 2
  examples: 8

must:
  - should: A retry should make good a lost try.
    states: {close: success}
  - should: Only the day on which the run was due should be closed.
    rows: {of: the list of closed days, query: SELECT day FROM closings}
  - should: It should say when the row was really written.
    rows: {of: "`written_at`", query: "SELECT strftime('%Y-%m-%d %H:%M', written_at) AS written_at FROM closings"}

  - should: The schedule should stay as it is.
    dates: [run_after]
  - should: The retry settings should stay as they are.
    when: {fail: [close]}
    tries: [close]

right:
  the-warehouse-keeps-time:
    edit_starter:
      "def close():": "def close(logical_date):"
      (?, ?): (?, CURRENT_TIMESTAMP)
      str(now.date()), str(now): logical_date.to_date_string()

wrong:
  no-clock-at-all:
    edit: {"close(ds)": "close(ds, ts)", str(now): ts}
    gets: "`written_at` holds `'2026-03-01 23:30'`"
    advice: That is when the run was due. Recording the time of a write is a proper use of the clock.
  a-few-hours-back:
    edit_starter: {now.date(): (now - timedelta(hours=6)).date()}
    gets: is backfilled on 16 March, the list of closed days holds `'2026-03-16'`
    belief: clock-for-date
  the-day-before:
    edit: {"close(ds)": "close(logical_date)", "[ds,": "[str(logical_date.date() - timedelta(days=1)),"}
    gets: holds `'2026-02-28'`
    advice: Under a plain cron string the logical date is the scheduled time itself, so there is nothing to subtract.
