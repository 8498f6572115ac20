kind: dag
rewrite: [export]

cases:
  in Berlin: {}
  in New York: {variables: {shop_zone: America/New_York}}
  in Berlin in July:
    steps: [{at: 2026-07-15 09:00, unpause_until: 2026-07-15 10:00}]
  in Auckland: {variables: {shop_zone: Pacific/Auckland}}
  when 10 February is backfilled in Berlin:
    steps: [{at: 2026-03-16 09:00, backfill: [2026-02-09 23:00, 2026-02-09 23:00]}]
  when 14 July is backfilled in Berlin in December:
    steps: [{at: 2026-12-01 09:00, backfill: [2026-07-13 22:00, 2026-07-13 22:00]}]

explore:
  runs: [scheduled, late, backfill]
  clear: [export]
  examples: 14
  variables: {shop_zone: zones}

must:
  - should: The file should be named for the local day that the run owns.
    returns: [export]

  - should: The schedule should stay as it is.
    dates: [data_interval_start, data_interval_end]

right:
  standard-library:
    edit_starter:
      import pendulum: "from zoneinfo import ZoneInfo\nimport pendulum"
      export(ds): export(logical_date)
      "{ds}": "{logical_date.astimezone(ZoneInfo(ZONE)):%Y-%m-%d}"

wrong:
  add-a-day:
    edit: {in_timezone(ZONE): add(days=1)}
    gets: In New York, `export` returns `'sales/2026-03-02.csv'`
    advice: The UTC date is a day behind only east of UTC.
  add-an-hour:
    edit: {in_timezone(ZONE): add(hours=1)}
    gets: In Berlin in July
    belief: no-clock-changes
  yesterday-on-the-shop-clock:
    edit: {data_interval_start.in_timezone(ZONE): pendulum.now(ZONE).subtract(days=1)}
    gets: When 10 February is backfilled
    belief: clock-for-date
