kind: dag

scenario: {variables: {returns_count: "2", returns_file: missing}}

must:
  - should: Returns have been lost, so the task should fail.
    cases:
      with a count of 2 and no file: {}
      with a count of 2 and an empty file: {variables: {returns_file: ""}}
      with a count of 2 and a file of one return: {variables: {returns_file: "30"}}
    states: {pull_returns: failed}
    run_state: failed

  - should: An error is no evidence of a quiet day, so the task should fail.
    cases:
      with a count of 0 and the service down: {variables: {returns_count: "0", returns_file: down}}
      with a count of 0 and a file that cannot be read: {variables: {returns_count: "0", returns_file: "??"}}
      with no file and a count that cannot be read: {variables: {returns_count: "??"}}
    states: {pull_returns: failed}

  - should: There is nothing to refund, and nothing is wrong.
    cases:
      with a count of 0 and no file: {variables: {returns_count: "0"}}
      with a count of 0 and an empty file: {variables: {returns_count: "0", returns_file: ""}}
    states: {pull_returns: skipped, pay_refunds: skipped}
    run_state: success

  - should: The refunds should be paid if the file matches the count, and only then.
    cases:
      with a count of 0 and a file of one return: {variables: {returns_count: "0", returns_file: "30"}}
      with a count of 1 and one exchange: {variables: {returns_count: "1", returns_file: "0"}}
      with a count of 2 and two equal returns: &paid {variables: {returns_file: 12 12}}
    explore:
      examples: 16
      variables:
        returns_count: {from: 0, to: 3}
        returns_file: [missing, down, "", "7", 0 0, 30 12, 9 9 40]
    states: [pull_returns, pay_refunds]
    run_state: as_solution

  - should: The sales report should be sent whatever happens to the refunds.
    cases: {"": *paid}
    even_if: {fail: [pull_returns, pay_refunds], skip: [pull_returns]}
    states: {send_sales_report: success}

  - should: A failed task should fail the run.
    cases: {"": *paid}
    when: {fail: [pay_refunds, send_sales_report]}
    run_state: failed

  - should: The refunds should be paid whatever happens to the report.
    cases: {"": *paid}
    when: {fail: [send_sales_report]}
    states: {pay_refunds: success}

right:
  the-count-first:
    edit:
      "        try:": "        expected = count_returns()\n        try:"
      "            amounts = []": "            if expected:\n                raise\n            amounts = []"
      "!= count_returns()": "!= expected"

wrong:
  any-error-is-an-empty-file:
    edit: {except FileNotFoundError: except Exception}
    gets: the service down, `pull_returns` ends `skipped`
    advice: The `except` line catches this error too, and a skip tells Airflow that all is well.
    belief: states-alike
  no-file-is-a-quiet-day:
    edit: {"amounts = []": raise AirflowSkipException}
    gets: With a count of 2 and no file, `pull_returns` ends `skipped`
    advice: Only the count can tell a quiet day from a lost file.
  nothing-to-pay:
    edit: {if not amounts: if not sum(amounts)}
    gets: one exchange, `pull_returns` ends `skipped`
    advice: Ask whether there are returns, not what they add up to.
  the-report-hides-the-failure:
    edit: {"\n    send_sales_report()": " >> send_sales_report.override(trigger_rule='all_done')()"}
    gets: the run ends `success`, where it should be `failed`
    advice: The report is now the only leaf task, and it succeeds. It needs no upstream task.
    belief: green-is-clean
