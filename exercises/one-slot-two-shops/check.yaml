kind: dag
replaced_by: late-shops-one-slot

scenario:
  pools: {default_pool: 1}
  warehouse: |
    CREATE TABLE uploads (shop TEXT, day TEXT, landed TEXT);
    INSERT INTO uploads VALUES ('hamburg', '2026-03-01', '00:00');
  steps: [{at: 2026-03-02 02:55, sql: "INSERT INTO uploads VALUES ('berlin', '2026-03-01', '02:55')"}]

cases:
  when Berlin is three hours late: {}
  when Hamburg is three hours late:
    warehouse: UPDATE uploads SET shop = 'berlin'
    steps: [{at: 2026-03-02 02:55, sql: "INSERT INTO uploads VALUES ('hamburg', '2026-03-01', '02:55')"}]
  when Berlin uploads at 03:45:
    steps: [{at: 2026-03-02 03:45, sql: "INSERT INTO uploads VALUES ('berlin', '2026-03-01', '03:45')"}]

must:
  - should: Both shops should be loaded in the end.
    states: {load_berlin: success, load_hamburg: success}

  - should: A shop that is on time should be loaded by 00:30.
    rows:
      of: the list of loads that were held up
      says: the other shop is not loaded until after 00:30
      query: |
        SELECT task_id, ended_at FROM metadata.task_tries JOIN uploads ON task_id = 'load_' || shop
        WHERE landed = '00:00' AND time(ended_at) > '00:30:00'
      are: []

  - should: A load should wait for its own shop's upload.
    rows:
      of: the list of early loads
      says: a load starts before its upload has come
      query: |
        SELECT task_id, started_at FROM metadata.task_tries JOIN uploads ON task_id = 'load_' || shop
        WHERE time(started_at) < time(landed)
      are: []

right:
  through-default-args:
    edit_starter: {"start_date=datetime(2026, 3, 1),": 'start_date=datetime(2026, 3, 1), default_args={"mode": "reschedule"},'}

wrong:
  hamburg-first:
    edit_starter: {"poke_interval=": 'weight_rule="absolute", priority_weight=0 if shop == "berlin" else 5, poke_interval='}
    gets: When Hamburg is three hours late, the other shop is not loaded
    advice: Whichever sensor gets the slot first keeps it for as long as it waits.
  another-pool:
    edit_starter: {"poke_interval=": 'pool="sensors", poke_interval='}
    gets: "`load_berlin` is left with no state"
    advice: The sensor never got a slot. There is only the default pool, and a task in a missing pool waits for ever.
  gives-up-early:
    edit_starter: {"hours=4": "minutes=10"}
    gets: "`load_berlin` ends `upstream_failed`"
    advice: The slot is free, but nothing is waiting for the late shop any more.
  deferrable:
    edit_starter: {"poke_interval=": "deferrable=True, poke_interval="}
    gets: does not simulate deferrable=True
