kind: dag
keep: [list_stores, load_store, add_up]
scenario:
  warehouse: |
    CREATE TABLE stores (name TEXT, takings INTEGER);
    INSERT INTO stores VALUES ('airport', 95), ('harbour', 245), ('market', 310);

cases:
  with three stores: {}
  after a fourth store opens: {warehouse: "INSERT INTO stores VALUES ('station', 180)"}
  with one store left: {warehouse: "DELETE FROM stores WHERE name <> 'market'"}

explore:
  examples: 9
  tables:
    stores:
      columns: {name: [airport, bridge, castle, harbour, market, park, station], takings: [0, 95, 180, 180]}
      key: name
      always: [[market, 310]]

must:
  - should: Each store in the table should be loaded once, and counted.
    returns: [add_up, load_store]

  - should: Each instance should be given the currency.
    prints_like: {load_store: '\w+: \d+ \w+'}

  - should: It must get the results of all the stores.
    cases: {"": {}}
    when: {fail: ["load_store[1]"]}
    never_runs: [add_up]

right:
  one-currency-in-a-list:
    edit: {'partial(currency="GBP").expand(': 'expand(currency=["GBP"], '}

wrong:
  a-longer-list:
    edit: {"store=stores": 'store=["airport", "harbour", "market"]'}
    gets: After a fourth store opens, `add_up` returns `650`
    advice: A list in the file is out of date again as soon as a store opens. Map over what `list_stores` returns.
  two-lists:
    edit: {'partial(currency="GBP").expand(': 'expand(currency=["GBP"] * 3, '}
    gets: "`add_up` returns `1950`"
    advice: "`expand` does not pair two lists off. It makes an instance for every combination."

equivalent:
  "load_store: add rule all_done": Without a list there is nothing to map over, so it still does not run.
