kind: dag
scenario: {variables: {stock: '{"tea": 2, "mug": 14, "kettle": 0}'}}

cases:
  with 2 tea, 14 mugs and no kettle: {}
  with 4 spoons, 5 mugs and 9 tea: {variables: {stock: '{"spoon": 4, "mug": 5, "tea": 9}'}}
  with plenty of everything: {variables: {stock: '{"tea": 30, "mug": 6}'}}

explore:
  examples: 16
  variables:
    stock: {keys: [caddy, kettle, mug, spoon, tea, teapot, tray], values: [0, 1, 2, 3, 4, 4, 5, 5, 6, 10, 40]}

must:
  - should: It should list the items with fewer than 5 left, in alphabetical order.
    returns: [find_low]

  - should: It should order each item that is low, once, and no other.
    prints_like: {send_order: 'Order (caddy|kettle|mug|spoon|teapot|tea|tray)'}

  - should: Each item should have a line of its own.
    cases: {"with 2 tea, 14 mugs and no kettle": {}}
    rows:
      of: the log of `send_order`
      says: "`send_order` prints both orders on one line"
      query: >-
        SELECT log FROM metadata.task_tries
        WHERE task_id = 'send_order' AND log NOT LIKE '%Order%' || char(10) || '%Order%'
      are: []

  - should: Every task should succeed, even with nothing to order.
    states: {find_low: success, send_order: success}

right:
  step-by-step:
    edit:
      "return sorted(item for item, left in counts.items() if left < 5)": |-
        low = []
                for item in sorted(counts):
                    if counts[item] <= 4:
                        low.append(item)
                return low
      "send_order(find_low(count_stock()))": "counts = count_stock()\n    low = find_low(counts)\n    send_order(low)"

wrong:
  never-called:
    edit: {"send_order(find_low(count_stock()))": count_stock()}
    gets: The DAG has no task `find_low`
    advice: A function becomes a task when it has `@task` above it and is called inside the DAG.
  five-is-low:
    edit: {left < 5: left <= 5}
    gets: "`find_low` returns `['mug', 'spoon']`"
    advice: Five is not fewer than five.
  orders-everything:
    edit: {"send_order(find_low(count_stock()))": "counts = count_stock()\n    find_low(counts)\n    send_order(counts)"}
    gets: "`send_order` prints `'Order mug'`"
  one-line:
    edit: {'print(f"Order {item}")': 'print(f"Order {item}", end=" ")'}
    gets: prints both orders on one line

equivalent:
  "find_low: add rule all_done": After a failure it has no input, so it fails too.
  "send_order: add rule all_done": After a failure it has no input, so it fails too.
