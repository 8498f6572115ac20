kind: dag

scenario:
  steps: [{at: 2026-03-27 09:00, unpause_until: 2026-03-31 12:00}]

cases:
  around 29 March: {}
  around 25 October:
    steps: [{at: 2026-10-23 09:00, unpause_until: 2026-10-27 12:00}]

explore:
  runs: [scheduled]
  consecutive: 2
  examples: 7

must:
  - should: It should run at 07:00 in Berlin, from Monday to Saturday.
    dates: [run_after]

right:
  a-timetable-with-a-zone:
    edit_starter:
      import dag: import CronTriggerTimetable, dag
      '"0 6 * * 1-6"': CronTriggerTimetable("0 7 * * MON-SAT", timezone="Europe/Berlin")
  zoneinfo:
    edit:
      import pendulum: "from datetime import datetime\nfrom zoneinfo import ZoneInfo"
      'pendulum.datetime(2026, 3, 1, tz="Europe/Berlin")': datetime(2026, 3, 1, tzinfo=ZoneInfo("Europe/Berlin"))

wrong:
  a-fixed-offset:
    edit: {Europe/Berlin: Etc/GMT-1}
    gets: is 2026-03-30 06:00, not 2026-03-30 05:00
    belief: no-clock-changes
  an-hour-earlier:
    edit_starter: {0 6: 0 5}
    gets: is 2026-03-27 05:00, not 2026-03-27 06:00
    advice: That is 06:00 in Berlin, in winter. The schedule needs both the shop's zone and the shop's hour.
  seven-in-utc:
    edit_starter: {0 6: 0 7}
    gets: is 2026-03-27 07:00, not 2026-03-27 06:00
    advice: With no zone, the cron string is read in UTC.

equivalent:
  "order_list: 2026 -> 202": With catchup off, an earlier start date makes the same runs.
  "order_list: 3 -> 2": With catchup off, an earlier start date makes the same runs.
  "order_list: 1 -> 2": The start date is still weeks before the DAG is unpaused.
