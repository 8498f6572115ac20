kind: dag
rewrite: [pick_extras]
scenario: {logical_date: 2026-03-10}

explore:
  runs: [scheduled, late, backfill]
  clear: [pick_extras]

must:
  - should: On such a day no job is due.
    cases:
      on Tuesday 10 March: {}
      on Sunday 8 March: {logical_date: 2026-03-08}
    states: {order_stock: skipped, close_books: skipped}
    run_state: success

  - should: Only the stock is due.
    cases:
      on Monday 2 March: {logical_date: 2026-03-02}
      when the run for Monday 16 March is cleared the next day:
        logical_date: 2026-03-16
        steps: [{at: 2026-03-17 09:00, clear: [pick_extras], downstream: true}]
    states: {order_stock: success, close_books: skipped}
    run_state: success

  - should: Only the books are due.
    cases:
      on Wednesday 1 April: {logical_date: 2026-04-01}
    states: {order_stock: skipped, close_books: success}
    run_state: success

  - should: Both jobs are due.
    cases:
      on Monday 1 June: {logical_date: 2026-06-01}
    states: {order_stock: success, close_books: success}
    run_state: success

  - should: The stock is due on Mondays, and the books on the first of the month.
    states: [order_stock, close_books]
    run_state: success

right:
  every-case-spelt-out:
    edit_starter:
      'return "order_stock"': |-
        if logical_date.isoweekday() == 1:
                    return ["order_stock", "close_books"] if logical_date.day == 1 else "order_stock"
                return "close_books" if logical_date.day == 1 else None

wrong:
  one-or-the-other:
    edit: {"if logical_date.day": "elif logical_date.day"}
    gets: On Monday 1 June, `close_books` ends `skipped`
    advice: A branch can follow several children, if it returns a list of their ids.
  a-word-for-nothing:
    edit: {return due: return due or "nothing"}
    gets: "`order_stock` ends `upstream_failed`"
    advice: The branch itself failed. Whatever it returns must be ids of real tasks, an empty list or `None`.
  always-picks-one:
    edit_starter: {'return "order_stock"': 'return "order_stock" if logical_date.weekday() == 0 else "close_books"'}
    gets: On Tuesday 10 March, `close_books` ends `success`
    advice: A branch need not choose anything.
