kind: states
scenario:
  warehouse: CREATE TABLE uploads (day TEXT)
  steps: [{at: 2026-03-02 01:25, sql: INSERT INTO uploads VALUES ('2026-03-01')}]

wrong:
  the-retry-finds-it:
    edit: {wait_for_upload: success, load: success, run_state: success}
    gets: "`wait_for_upload` ends `failed`, not `success`"
    belief: sensor-retries
  a-timeout-skips:
    edit: {wait_for_upload: skipped, load: skipped, run_state: success}
    gets: "`wait_for_upload` ends `failed`, not `skipped`"
    advice: The sensor times out after an hour. A timeout is a skip only if the sensor has `soft_fail=True`.
