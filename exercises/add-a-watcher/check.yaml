kind: dag
rewrite: [watcher]
scenario: {fail: [load_sales]}
cases:
  "": {fail: []}

must:
  - should: A night with a failure should end red.
    when: {fail: [load_sales, load_returns, lock_tills, unlock_tills]}
    run_state: failed
    belief: green-is-clean

  - should: A night with no failure should end green.
    run_state: success

  - should: The tills should always be unlocked.
    even_if: {fail: [lock_tills, load_sales, load_returns], skip: [load_returns]}
    states: {unlock_tills: success}

  - should: The tills should stay locked until both loads are over.
    even_if: {fail: [load_sales, load_returns]}
    waits: {unlock_tills: [load_sales, load_returns]}

  - should: Nothing should be loaded from tills that are not locked.
    when: {fail: [lock_tills]}
    never_runs: [load_sales, load_returns]

right:
  through-the-loads:
    edit:
      "[lock, *loads, unlock] >> watcher()": "watcher() << [*loads, unlock]"
      'raise RuntimeError("A task of this run failed")': assert False

wrong:
  only-rewired:
    edit: {'raise RuntimeError("A task of this run failed")': 'print("A task of this run failed")'}
    gets: When `load_sales` fails, the run ends `success`
    advice: Select `watcher` in the replay. It has to run, and it has to fail.
  always-fails:
    edit: {one_failed: all_done}
    gets: A night with no failure should end green
    advice: The watcher should run only when something broke.
  default-rule-for-the-unlock:
    edit: {'@task(trigger_rule="all_done")': "@task"}
    gets: The tills should always be unlocked
    advice: The unlocking needs a rule that lets it run after a failure.

equivalent:
  "nightly_load: unwire lock": A failed lock makes both loads `upstream_failed`, and the watcher sees those.
  "nightly_load: unwire unlock": Then `unlock_tills` is a leaf, and fails the run by itself.
