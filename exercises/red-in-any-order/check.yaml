kind: dag
scenario: {fail: [pull_payments], skip: [pull_returns], minutes: {pull_payments: 5}}
cases:
  "": {fail: [], skip: [], minutes: {pull_payments: 1}}

must:
  - should: A failed pull should always turn the run red.
    when: {fail: [pull_payments, pull_returns]}
    even_if: {skip: [pull_payments, pull_returns]}
    run_state: failed
    belief: green-is-clean

  - should: A DAG run with no failure should end `success`.
    even_if: {skip: [pull_payments, pull_returns]}
    run_state: success

  - should: Refunds need both pulls.
    needs: {match: [pull_payments, pull_returns], pay_refunds: [pull_payments, pull_returns]}

  - should: Neither pull should depend on the other.
    even_if: {skip: [pull_payments], fail: [pull_payments]}
    states: {pull_returns: success}

  - should: Neither pull should depend on the other.
    even_if: {skip: [pull_returns], fail: [pull_returns]}
    states: {pull_payments: success}

right:
  a-watcher:
    edit_starter:
      "pulls >> match() >> pay_refunds()": |-
        @task(trigger_rule="one_failed")
            def watcher():
                raise RuntimeError("a pull failed")

            pulls >> match() >> pay_refunds()
            pulls >> watcher()

wrong:
  match-forgives-the-skip:
    edit_starter: {"@task\n    def match(": "@task(trigger_rule='none_failed')\n    def match("}
    gets: skips itself, `match` still runs
    advice: The race is gone, but `match` now runs with half of its input.
  a-leaf-that-succeeds:
    edit: {none_failed: one_failed}
    gets: the run ends `success`, where it should be `failed`
    advice: Some leaf has to end `failed` or `upstream_failed`, even when the skip comes first.
  one-pull-after-the-other:
    edit_starter: {"pulls >> match()": "pulls[0] >> pulls[1]\n    pulls >> match()"}
    gets: ends `upstream_failed`, not `success`. Neither pull should depend on the other.
    advice: A dependency between the pulls ends the race, but now one pull's failure or skip costs you the other.

equivalent:
  "no_pull_failed: rule one_success": A failure and a skip leave it `upstream_failed`. A failure and a success block `match`.
  "no_pull_failed: rule none_failed_min_one_success": It is skipped when both pulls are, which leaves the run green too.
  "match_refunds: add match >> no_pull_failed": It still sees a failed pull directly.
