kind: dag
scenario: {fail: [pull_harbour]}
cases:
  "": {fail: []}

must:
  - should: One store is enough for a report.
    even_if: {fail: [pull_harbour, pull_market, pull_station], skip: [pull_harbour, pull_market, pull_station]}
    states: {build_report: success}

  - should: The report should wait for every store.
    max_faults: 1
    waits: {build_report: [pull_harbour, pull_market, pull_station]}

  - should: With no store's revenue there is nothing to report.
    cases:
      when all three pulls fail: {fail: [pull_harbour, pull_market, pull_station]}
      when all three stores are closed: {fail: [], skip: [pull_harbour, pull_market, pull_station]}
      when one pull fails and two stores are closed: {skip: [pull_market, pull_station]}
      when two pulls fail and the harbour store is closed: {fail: [pull_market, pull_station], skip: [pull_harbour]}
    never_runs: [build_report]

right:
  decorated-gates:
    edit_starter:
      "pulls >> build_report()": |-
        report = build_report()
            for rule in ("all_done", "one_success"):
                pulls >> task(task_id=rule, trigger_rule=rule)(lambda: None)() >> report

wrong:
  the-rule-with-the-right-name:
    edit_starter: {"@task\n    def build": "@task(trigger_rule='all_done_min_one_success')\n    def build"}
    gets: skips itself, `build_report` ends `skipped`
    advice: Only `all_done` and `one_success` accept both a skip and a failure, and each does half of the job.
    belief: rule-name
  does-not-wait:
    edit_starter: {"@task\n    def build": "@task(trigger_rule='one_success')\n    def build"}
    gets: "`build_report` starts before"
    advice: "`one_success` starts on the first success. Something else has to do the waiting."
  reports-on-nothing:
    edit_starter: {"@task\n    def build": "@task(trigger_rule='all_done')\n    def build"}
    gets: When all three pulls fail, `build_report` still runs
    advice: "`all_done` waits, but asks for no success. Something else has to ask."
