kind: clear
allow: [clear, backfill]

scenario:
  steps:
    - {at: 2026-03-02, unpause_until: 2026-03-04 12:00}
    - {at: 2026-03-02 12:00, suppose: {fail: [count_stock]}}
    - {at: 2026-03-03 12:00, suppose: {fail: []}}
    - {at: 2026-03-07 09:00, unpause_until: 2026-03-08 01:00}

solution:
  - {backfill: [2026-03-01, 2026-03-07], reprocess: failed}

must:
  - should: Each day from 1 to 7 March should have a successful run.
    states: {count_stock: success}
    rows:
      of: the list of days with a run
      query: SELECT date(logical_date) AS day FROM metadata.orchestrator_runs

right:
  a-clear-and-a-backfill:
    answer:
      - {backfill: [2026-03-04, 2026-03-05]}
      - {clear: [count_stock], run: 2026-03-02}

wrong:
  missing-runs-only:
    answer: [{backfill: [2026-03-01, 2026-03-07]}]
    gets: "`count_stock` ends `failed`"
    advice: By default a backfill ignores a date that has a DAG run, even a failed one.
  only-a-clear:
    answer: [{clear: [count_stock], run: 2026-03-02}]
    gets: makes 5 runs, not 7
    advice: Two days have no run to clear.
  everything:
    answer: [{backfill: [2026-03-01, 2026-03-07], reprocess: completed}]
    gets: it took 7 reruns where 3 would be enough
