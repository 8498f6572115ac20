kind: dag
rewrite: [load]

scenario:
  warehouse: |
    CREATE TABLE orders (day TEXT, amount INTEGER);
    CREATE TABLE takings (day TEXT PRIMARY KEY, total INTEGER);
    INSERT INTO orders VALUES
      ('2026-02-26', 15), ('2026-02-26', 500), ('2026-03-01', 30), ('2026-03-02', 40), ('2026-03-03', 50);
    INSERT INTO takings VALUES ('2026-02-26', 15);
  steps:
    - {at: 2026-03-02, unpause_until: 2026-03-04 01:00}
    - {at: 2026-03-03 15:00, sql: "INSERT INTO orders VALUES ('2026-03-01', 7)"}

cases:
  when an order of 1 March arrives on the 3rd: {}
  when 2 March is backfilled on 16 March:
    steps: [{at: 2026-03-16 09:00, backfill: [2026-03-02, 2026-03-02]}]

explore:
  runs: [scheduled, late, backfill]
  examples: 16
  tables:
    orders:
      columns: {day: day, amount: [5, 30, 40, 75]}
    takings:
      columns: {day: day, total: [1, 999]}
      key: day

must:
  - should: The load should succeed.
    states: {load: success}
  - should: Each run should total its own day and the two before it, and touch no other.
    rows:  # The prompt leaves open whether a day with no orders gets a row.
      of: "`takings`"
      query: SELECT * FROM takings WHERE day IN (SELECT day FROM orders)

right:
  with-a-macro:
    edit_starter: {"day = '{{ ds }}'": "day BETWEEN '{{ macros.ds_add(ds, -2) }}' AND '{{ ds }}'"}

wrong:
  one-day-back:
    edit: {-2 days: -1 day}
    gets: holds the row `('2026-03-01', 30)`
    advice: The late order was missed. The run for 3 March has to reach back to the 1st.
  everything-so-far:
    edit_starter: {"day = ": "day <= "}
    gets: holds the row `('2026-02-26', 515)`
    advice: A closed day has been rewritten. The window should start two days before the run's own.
  from-the-clock:
    edit: {"date('{{ ds }}', '-2 days')": "date('now', '-3 days')"}
    gets: is backfilled on 16 March, `takings` holds 1 row
    belief: clock-for-date
  no-end:
    edit_starter: {"day = '{{ ds }}'": "day >= date('{{ ds }}', '-2 days')"}
    gets: is backfilled on 16 March, `takings` holds 4 rows
    advice: The window needs an end too. In a backfill, `orders` already holds the days after the run's own.
