kind: dag

scenario:
  steps: [{at: 2026-03-12 06:00, unpause_until: 2026-03-18 07:00}]

cases:
  from Thursday 12 March to Wednesday 18 March: {}
  in July:
    steps: [{at: 2026-07-14 06:00, unpause_until: 2026-07-15 07:00}]

explore:
  runs: [scheduled]
  consecutive: 2
  examples: 12

must:
  - should: It should run at 06:00 from Monday to Friday.
    dates: [run_after]
  - should: Each run should own the seven days that end when it starts.
    dates: [data_interval_start, data_interval_end]

right:
  days-by-name:
    edit: {1-5: MON-FRI, days=7: weeks=1}

wrong:
  tick-to-tick:
    edit:
      import CronTriggerTimetable: import CronDataIntervalTimetable
      CronTriggerTimetable(: CronDataIntervalTimetable(
      "interval=timedelta(days=7),": ""
    gets: "`data_interval_start` is 2026-03-11 06:00, not 2026-03-05 06:00"
    advice: This interval goes back only as far as the previous scheduled time.
  a-plain-string:
    edit_starter: {None: '"0 6 * * 1-5"'}
    gets: "`data_interval_start` is 2026-03-12 06:00, not 2026-03-05 06:00"
    belief: old-interval
  weekends-too:
    edit: {1-5: "*"}
    gets: makes 7 runs, not 5
    advice: The last field of a cron string is the day of the week.
  london:
    edit: {'"UTC"': '"Europe/London"'}
    gets: In July
    advice: The hour is in UTC. A zone that matches it in winter may not in summer.
