kind: choice
choices:
  - {text: "`2026-02-28`", right: true, feedback: "Yes. Midnight in Berlin is 23:00 UTC on the day before, and `ds` is in UTC."}
  - {text: "`2026-03-01`", feedback: "That is the date in Berlin, but `ds` does not use the DAG's time zone."}
  - {text: "`2026-03-02`", feedback: "That is the day in Berlin on which the run starts. `ds` comes from the start of its data interval.", belief: date-is-now}
