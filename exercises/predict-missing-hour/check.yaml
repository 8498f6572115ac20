kind: dates
scenario:
  steps: [{at: 2026-03-28, unpause_until: 2026-03-30 12:00}]
ask: [run_after]
runs: [2]
timezone: Europe/Berlin

wrong:
  the-night-is-dropped:
    edit: {run_after: 2026-03-30 02:30}
    gets: not 2026-03-30 02:30
    advice: A schedule with fixed hours still gets a run on that day.
  as-soon-as-it-can:
    edit: {run_after: 2026-03-29 03:00}
    gets: not 2026-03-29 03:00
    advice: The run moves by the whole length of the gap.
  as-on-any-night:
    edit: {run_after: 2026-03-29 02:30}
    gets: not 2026-03-29 02:30
    belief: no-clock-changes
