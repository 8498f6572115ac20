kind: clear

scenario:
  steps:
    - backfill: [2026-03-01, 2026-03-01]
    - suppose: {fail: [pull_returns]}
    - backfill: [2026-03-02, 2026-03-02]
    - suppose: {fail: []}
    - backfill: [2026-03-03, 2026-03-03]

solution:
  - {clear: [pull_returns], run: 2026-03-02, downstream: true}

must:
  - should: Every task should end `success`.
    states: {pull_returns: success, build_report: success, send_report: success}

right:
  one-by-one:
    answer:
      - {clear: [pull_returns], run: 2026-03-02}
      - {clear: [build_report, send_report], run: 2026-03-02}

wrong:
  only-the-failed-task:
    answer: [{clear: [pull_returns], run: 2026-03-02}]
    gets: "`build_report` ends `upstream_failed`"
    belief: clear-revives
  only-the-blocked-tasks:
    answer: [{clear: [build_report], run: 2026-03-02, downstream: true}]
    gets: "`pull_returns` ends `failed`"
    advice: While their parent is `failed`, cleared tasks are blocked again at once.
  the-whole-run:
    answer: [{clear: [pull_sales, pull_returns], run: 2026-03-02, downstream: true}]
    gets: it took 5 reruns where 3 will do
