kind: dag

scenario:
  steps: [{at: 2026-03-14 04:00, unpause_until: 2026-03-16 05:00}]

cases:
  in March: {}
  in July:
    steps: [{at: 2026-07-14 04:00, unpause_until: 2026-07-15 05:00}]

explore:
  runs: [scheduled]
  consecutive: 2

must:
  - should: A run should start at 04:00 each day.
    dates: [run_after]
  - should: Each run should own the 24 hours before it starts.
    dates: [data_interval_start, data_interval_end]

right:
  a-trigger-that-reaches-back:
    edit_starter:
      import datetime: import datetime, timedelta
      import dag: import CronTriggerTimetable, dag
      '"0 4 * * *"': CronTriggerTimetable("0 4 * * *", timezone="UTC", interval=timedelta(days=1))

wrong:
  the-same-timetable-by-name:
    edit_starter:
      import dag: import CronTriggerTimetable, dag
      '"0 4 * * *"': CronTriggerTimetable("0 4 * * *", timezone="UTC")
    gets: "`data_interval_start` is 2026-03-14 04:00, not 2026-03-13 04:00"
    belief: old-interval
  midnight:
    edit: {'"0 4 * * *"': '"@daily"'}
    gets: "`run_after` is 2026-03-14 00:00, not 2026-03-14 04:00"
    advice: "`@daily` is scheduled for midnight. Keep the cron string."
  london:
    edit: {'"UTC"': '"Europe/London"'}
    gets: In July
    advice: The trading day is in UTC. A zone that matches it in winter may not in summer.
