kind: dag
rewrite: [load_stores]

scenario:
  variables: {offline: harbour}
  warehouse: CREATE TABLE loaded (store TEXT PRIMARY KEY);

must:
  - should: A missing store is a failure, and should stop the publishing.
    cases: &outages
      with harbour offline: {}
      with market offline: {variables: {offline: market}}
      with station offline: {variables: {offline: station}}
      with market and harbour offline: {variables: {offline: market harbour}}
    states: {load_stores: failed}
    never_runs: [publish]

  - should: Every store that is online should be loaded.
    cases: *outages
    rows: loaded

  - should: With nothing wrong, everything should be loaded and published.
    cases:
      with every store online: {variables: {offline: nothing}}
    states: {load_stores: success, publish: success}
    rows: {of: "`loaded`", query: SELECT store FROM loaded, are: [[market], [harbour], [station]]}

  - should: Every store that is online should be loaded, and a missing one should fail the task.
    explore:
      examples: 3
      variables: {offline: [market station, harbour station, market harbour station]}
    rows: loaded
    states: {load_stores: failed}
    never_runs: [publish]

right:
  raise-the-last-error:
    edit_starter:
      "        for store in": "        problem = None\n        for store in"
      'print(f"Could not load {store}: {error}")': "problem = error\n        if problem:\n            raise problem"

wrong:
  raises-at-once:
    edit_starter: {'print(f"Could not load {store}: {error}")': raise}
    gets: With harbour offline, `loaded` holds 1 row, not 2
    advice: The loop ended at the first error. Finish it, and raise afterwards.
  returns-false:
    edit: {'raise RuntimeError(f"Not loaded: {missing}")': return False}
    gets: With harbour offline, `load_stores` ends `success`
    advice: Whatever a task prints or returns, it fails only if it raises.
    belief: green-is-clean
  skips:
    edit:
      "dag, task\n": "dag, task\nfrom airflow.sdk.exceptions import AirflowSkipException\n"
      raise RuntimeError: raise AirflowSkipException
    gets: "`load_stores` ends `skipped`"
    advice: A skip stops `publish`, but the run stays green and nobody looks.
    belief: states-alike
