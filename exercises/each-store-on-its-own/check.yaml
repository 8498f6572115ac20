kind: dag
keep: [list_stores, per_store.pull, per_store.publish]
scenario:
  variables: {stores: harbour market station, offline: harbour}

must:
  - should: Only the store that is offline should be held up.
    cases:
      with the harbour store offline: {}
      with the second of four stores offline: {variables: {stores: airport harbour market station}}
      with every store online: {variables: {offline: none}}
    explore:
      examples: 8
      variables:
        stores: [market, station harbour, market airport station, park bridge market castle harbour]
        offline: [harbour, market, station, none]
    returns: [per_store.publish]
    run_state: as_solution

  - should: A slow store should not delay the others.
    cases:
      when the first store's pull is slow: {variables: {offline: none}, minutes: {"per_store.pull[0]": 45}}
      when the last store's pull is slow: {variables: {offline: none}, minutes: {"per_store.pull[2]": 45}}
      when the first store is slow to publish: {variables: {offline: none}, minutes: {"per_store.publish[0]": 45}}
    rows:
      of: the count of stores published in the first half hour
      query: >-
        SELECT COUNT(*) FROM metadata.task_instances
        WHERE task_id = 'per_store.publish' AND ended_at < '2026-03-01 00:30:00'
      are: [[2]]

right:
  step-by-step:
    edit:
      "        publish(pull(store))": "        pulled = pull(store=store)\n        return publish(takings=pulled)"

wrong:
  a-group-that-is-not-mapped:
    edit:
      publish(pull(store)): publish.expand(takings=pull.expand(store=store))
      per_store.expand(store=list_stores()): per_store(list_stores())
    gets: With the harbour store offline, `per_store.publish` ends `upstream_failed`
    advice: Map the group itself, and call the two tasks inside it as if there were one store.
  a-list-in-the-file:
    edit: {"per_store.expand(store=list_stores())": 'list_stores() >> per_store.expand(store=["harbour", "market", "station"])'}
    gets: With the second of four stores offline
    advice: The stores change. Map over what `list_stores` returns.

equivalent:
  "per_store.pull: add rule all_done": Without a list there is nothing to map over, so it still does not run.
