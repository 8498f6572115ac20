kind: dag

must:
  - should: With no failure, every task should succeed.
    states: {download: success, close_shop: success, import_prices: success, open_shop: success}
    run_state: success
  - should: Each step should run only if the one before it succeeded.
    needs: {close_shop: [download], import_prices: [close_shop]}
  - should: The shop should stay closed until the import has ended.
    waits: {open_shop: [import_prices]}
  - should: The shop should open again after a failed import.
    when: {fail: [import_prices]}
    states: {open_shop: success}
  - should: A shop that was never closed should not be opened.
    when: {fail: [download, close_shop]}
    never_runs: [open_shop]
  - should: Any failure should fail the DAG run.
    when: {fail: [download, close_shop, import_prices, open_shop]}
    run_state: failed

right:
  classic-with-a-watcher:
    answer: |
      from airflow.providers.standard.operators.python import PythonOperator
      from airflow.sdk import DAG

      with DAG("prices"):
          download, close, load, reopen = (
              PythonOperator(task_id=name, python_callable=lambda: print("Done"))
              for name in ("download", "close_shop", "import_prices", "open_shop")
          )
          download >> close >> load >> reopen.as_teardown(setups=close, on_failure_fail_dagrun=True)
          load >> PythonOperator(task_id="watcher", python_callable=lambda: 1 / 0, trigger_rule="one_failed")

wrong:
  default-teardown:
    edit: {", on_failure_fail_dagrun=True": ""}
    gets: When `open_shop` fails, the run ends `success`
    advice: A teardown does not count towards the state of the run, unless it has `on_failure_fail_dagrun=True`.
  the-teardown-is-the-only-leaf:
    edit: {"[reopen, imported]": reopen}
    gets: When `import_prices` fails, the run ends `success`
    advice: "`open_shop` is the only leaf task downstream of the import, and it succeeded. The failure needs a leaf of its own."
    belief: green-is-clean
  all-done:
    edit: {".as_teardown(setups=close, on_failure_fail_dagrun=True)": "", "@task\n    def open_shop": "@task(trigger_rule=\"all_done\")\n    def open_shop"}
    gets: never closed should not be opened
    belief: teardown-is-ordinary

equivalent:
  "download: emptied": The prompt leaves open what it does.
  "close_shop: emptied": The prompt leaves open what it does.
  "import_prices: emptied": The prompt leaves open what it does.
  "open_shop: emptied": The prompt leaves open what it does.
  "new_prices: add open_shop >> imported": It still ends `upstream_failed` after a failed import.
