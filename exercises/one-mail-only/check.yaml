kind: dag
rewrite: [send_report]

scenario:
  variables: {dropped_calls: "2"}
  warehouse: CREATE TABLE outbox (recipient TEXT, total INTEGER);

explore:
  examples: 4
  variables: {dropped_calls: {from: 0, to: 3}}

must:
  - should: The owner should get exactly one email, with the total.
    cases:
      when the server drops two calls: {}
      when the server drops none: {variables: {dropped_calls: "0"}}
      when the server drops every call: &dead {variables: {dropped_calls: "99"}}
    rows: {of: the owner's inbox, query: "SELECT * FROM outbox WHERE recipient = 'owner'", are: [[owner, 245]]}

  - should: The third try should get the total through.
    cases: {when the server drops two calls: {}}
    states: {upload_report: success}
    rows: {of: the accountant's copy, query: "SELECT * FROM outbox WHERE recipient = 'accountant'", are: [[accountant, 245]]}

  - should: The upload should get three tries, and then fail the run.
    cases: {when the server drops every call: *dead}
    tries: {upload_report: 3}
    run_state: failed

  - should: Without a total there is nothing to send.
    when: {fail: [build_report]}
    never_runs: [send_report, upload_report]

  - should: The owner should get one mail, and the upload up to three tries.
    rows: outbox
    tries: [upload_report]
    states: {send_report: success}
    run_state: as_solution

right:
  mail-first:
    edit:
      "    send_report(total)\n    upload_report(total)": "    send_report(total) >> upload_report(total)"

wrong:
  mail-below-the-upload:
    edit:
      "    send_report(total)\n    upload_report(total)": "    upload_report(total) >> send_report(total)"
    gets: When the server drops every call, the owner's inbox holds 0 rows
    advice: The email depends on the upload, which it does not need.
  mails-in-the-retried-task:
    edit: {"        upload(total)": "        mail(total)\n        upload(total)", "        mail(total)\n\n": "        pass\n\n"}
    gets: the owner's inbox holds 3 rows
    advice: Each try of a task repeats all of it, and no try takes back an email.
    belief: retry-is-clean
  retries-left-behind:
    edit: {"@task(retries=2)": "@task"}
    gets: "`upload_report` ends `failed`"
    advice: Retries belong to a task, so the new one needs its own.

equivalent:
  "sales_report: add send_report >> upload_report": The prompt lets the upload wait for the mail.
