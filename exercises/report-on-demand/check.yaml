kind: dag
rewrite: [pick_day]

scenario:
  steps: [{at: 2026-03-16 11:00, trigger: null}]

cases:
  triggered with no date at 11:00 on 16 March: {}
  on the schedule:
    steps: [{at: 2026-03-10, unpause_until: 2026-03-11 01:00}]
  triggered with no date at 23:50 on 1 April, and cleared on 4 April:
    steps: [{at: 2026-04-01 23:50, trigger: null}, {at: 2026-04-04 09:00, clear: [pick_day], downstream: true}]
  triggered on 16 March with the logical date 9 March, and so the interval of 8 March:
    steps: [{at: 2026-03-16 11:00, trigger: 2026-03-09}]

explore:
  runs: [scheduled, late, backfill, manual, no_date, no_date, no_date]
  clear: [pick_day]

must:
  - should: It should pick the interval's day, or else the last whole day before the trigger.
    returns: [pick_day]
  - should: The report should go out.
    states: {send_report: success}

right:
  from-the-run:
    edit_starter:
      "**context": dag_run
      'context["data_interval_start"].strftime("%Y-%m-%d")': str((dag_run.data_interval_start or dag_run.run_after - timedelta(1)).date())

wrong:
  the-clock:
    edit: {'context["dag_run"].run_after': datetime.now()}
    gets: returns `'2026-04-03'`
    belief: clock-for-date
  ds:
    edit_starter: {'context["data_interval_start"].strftime("%Y-%m-%d")': 'context["ds"]'}
    gets: "`pick_day` ends `failed`"
    belief: old-interval
  today:
    edit: {" - timedelta(days=1)": ""}
    gets: returns `'2026-03-16'`
    advice: The day of the trigger is not over yet.
