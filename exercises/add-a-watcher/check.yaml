kind: dag
rewrite: [watcher]
scenario: {fail: [load_sales]}
cases:
  "": {fail: []}

must:
  - should: A DAG run with a failure should end `failed`.
    when: {fail: [load_sales, load_returns, lock_tills, unlock_tills]}
    run_state: failed
    belief: green-is-clean

  - should: A DAG run with no failure should end `success`.
    run_state: success

  - should: "`unlock_tills` should always run."
    even_if: {fail: [lock_tills, load_sales, load_returns], skip: [load_returns]}
    states: {unlock_tills: success}

  - should: "`unlock_tills` should wait until both loads have finished."
    even_if: {fail: [load_sales, load_returns]}
    waits: {unlock_tills: [load_sales, load_returns]}

  - should: Nothing should be loaded unless `lock_tills` has succeeded.
    when: {fail: [lock_tills]}
    never_runs: [load_sales, load_returns]

  - should: The loads should wait for the lock.
    waits: {load_sales: [lock_tills], load_returns: [lock_tills]}
  - should: A skipped load is not a failure.
    when: {skip: [load_sales, load_returns]}
    run_state: success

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
    gets: A DAG run with no failure should end `success`
    advice: The watcher should run only when a task has failed.
  default-rule-for-the-unlock:
    edit: {'@task(trigger_rule="all_done")': "@task"}
    gets: "`unlock_tills` should always run"
    advice: The unlocking needs a rule that lets it run after a failure.

equivalent:
  "nightly_load: unwire lock": A failed lock makes both loads `upstream_failed`, and the watcher sees those.
  "nightly_load: unwire unlock": Then `unlock_tills` is a leaf, and fails the run by itself.
