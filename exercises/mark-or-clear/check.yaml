kind: clear
allow: [clear, mark]

scenario:
  warehouse: CREATE TABLE payments (day TEXT); CREATE TABLE receipts (day TEXT);
  steps:
    - {at: 2026-03-01, unpause_until: 2026-03-04 09:00}
    - {at: 2026-03-01 12:00, suppose: {flaky: {pay_supplier: 1}}}
    - {at: 2026-03-02 12:00, suppose: {flaky: {}, fail: [pay_supplier]}}
    - {at: 2026-03-03 12:00, suppose: {fail: []}}

solution:
  - {mark: {pay_supplier: success}, run: 2026-03-02}
  - {clear: [pay_supplier], run: 2026-03-03, downstream: true}

must:
  - should: Every task should end `success`.
    states: {pay_supplier: success, send_receipt: success}
  - should: The supplier should be paid once for each day.
    rows: payments
  - should: Each day should have one receipt.
    rows: receipts

right:
  one-task-at-a-time:
    answer:
      - {clear: [pay_supplier], run: 2026-03-03}
      - {clear: [send_receipt], run: 2026-03-03}
      - {mark: {pay_supplier: success}, run: 2026-03-02}

wrong:
  clears-both:
    answer:
      - {clear: [pay_supplier], run: 2026-03-02, downstream: true}
      - {clear: [pay_supplier], run: 2026-03-03, downstream: true}
    gets: "`payments` holds 5 rows, not 4"
    advice: A payment was made twice. Clearing does not undo what the failed try did.
    belief: retry-is-clean
  marks-both:
    answer:
      - {mark: {pay_supplier: success}, run: 2026-03-02}
      - {mark: {pay_supplier: success}, run: 2026-03-03}
    gets: "`payments` holds 3 rows, not 4"
    advice: Marking runs no code, so there is now a receipt for a payment that was never made.
