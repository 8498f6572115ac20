kind: dag

must:
  - should: "`close_tills` must succeed before anything is pulled."
    needs: {pull_sales: [close_tills], pull_returns: [close_tills]}

  - should: The report needs both pulls.
    needs: {send_report: [pull_sales, pull_returns]}

  - should: The pulls should not wait for each other.
    independent: {pull_returns: [pull_sales], pull_sales: [pull_returns]}

  - should: Each task should run just once. Every call adds a copy, so call it once and keep the result in a variable.
    rows:
      of: the list of copied tasks
      says: a task is in the DAG more than once
      query: SELECT task_id FROM metadata.tasks WHERE task_id GLOB '*__[0-9]*'
      are: []

right:
  one-arrow-a-line:
    edit:
      "close_tills() >> [pull_sales(), pull_returns()] >> send_report()": |-
        closed, report = close_tills(), send_report()
            for pull in (pull_sales(), pull_returns()):
                closed >> pull
                report << pull

wrong:
  one-chain:
    edit: {"[pull_sales(), pull_returns()]": pull_sales() >> pull_returns()}
    gets: When `pull_sales` fails, `pull_returns` ends `upstream_failed`
    advice: A chain makes each task wait for the one before. Put the two pulls side by side, in a list.
  report-left-loose:
    edit: {" >> send_report()": "\n    send_report()"}
    gets: "`send_report` starts before `pull_sales` has finished"
    advice: Being written last does not make a task run last. It needs a dependency on each pull.
  called-twice:
    edit:
      " >> send_report()": " >> send_report()\n    close_tills() >> pull_returns()"
    gets: A task is in the DAG more than once
