kind: clear

scenario:
  steps:
    - {at: 2026-03-01, unpause_until: 2026-03-03 09:00}
    - {at: 2026-03-01 12:00, suppose: {fail: [pull_returns]}}
    - {at: 2026-03-02 12:00, suppose: {fail: []}}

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
    gets: it took 5 reruns where 3 would be enough
