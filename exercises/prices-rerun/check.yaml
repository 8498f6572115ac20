kind: clear
source: !file ../prices-repair/starter.py

scenario:
  warehouse: !file ../prices-repair/warehouse.sql
  steps:
    - {at: 2026-03-09 23:00, unpause_until: 2026-03-16 09:00}
    - {at: 2026-03-13 12:00, suppose: {flaky: {publish: 1}}}
    - {at: 2026-03-14 12:00, suppose: {flaky: {}}}
    - {at: 2026-03-16 10:00, deploy: !file ../prices-repair/solution.py}

solution:
  - &friday {clear: [route], run: 2026-03-13 23:00, downstream: true}
  - &saturday {clear: [route], run: 2026-03-14 23:00, downstream: true}

must:
  - should: Each item should have the latest price that the supplier has sent.
    rows: prices
  - should: The point-of-sale system should have those prices, and the offers that are still on.
    rows: tills

right:
  publish-once:
    answer:
      - {clear: [route], run: 2026-03-13 23:00}
      - {clear: [apply_changes], run: 2026-03-13 23:00}
      - *saturday

wrong:
  the-skipped-task:
    answer:
      - {clear: [apply_changes], run: 2026-03-13 23:00, downstream: true}
      - {clear: [apply_changes], run: 2026-03-14 23:00, downstream: true}
    gets: holds the row `('kettle', 40)`
    advice: Did the load that you wanted really run? A cleared child of a branch is held to the decision that the branch stored.
  newest-first:
    answer: [*saturday, *friday]
    gets: holds the row `('kettle', 44)`
    advice: Every run writes to the same rows, so the one that runs last has the last word.
  every-skipped-file:
    answer: [{clear: [route], run: 2026-03-11 23:00, downstream: true}, *friday, *saturday]
    gets: holds the row `('tray', 15)`
    advice: That price was right before you began. A rerun of an old day can undo a newer one.
  sunday-too:
    answer: [*friday, *saturday, {clear: [publish], run: 2026-03-15 23:00}]
    gets: it took 7 reruns where 6 would be enough
    advice: "`publish` takes no date. Whichever run it is in, it sends all that the tables hold now."
