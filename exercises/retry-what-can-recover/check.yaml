kind: dag
scenario: {variables: {rates_status: "404"}}

must:
  - should: The same request would be just as wrong later, so it should fail at once.
    cases:
      with status 404: {}
      with status 400: {variables: {rates_status: "400"}}
      with status 403: {variables: {rates_status: "403"}}
      with status 499: {variables: {rates_status: "499"}}
    explore:
      examples: 24
      variables:
        rates_status: [401, 402, 405, 406, 407, 408, 409, 410, 411, 412, 413, 415, 418, 420, 421, 422, 423, 424, 425, 428, 430, 431, 451, 498]
    tries: {pull_rates: 1}
    states: {pull_rates: failed}

  - should: That may pass, so it deserves every retry.
    cases:
      with status 503: {variables: {rates_status: "503"}}
      with status 500: {variables: {rates_status: "500"}}
      with status 429: {variables: {rates_status: "429"}}
    explore:
      examples: 9
      variables: {rates_status: [501, 502, 504, 505, 507, 511, 520, 599, 600]}
    tries: {pull_rates: 4}
    states: {pull_rates: failed}

  - should: A good reply should give the rate.
    cases:
      with status 200: {variables: {rates_status: "200"}}
    states: {pull_rates: success}

right:
  passing-errors-first:
    edit_starter:
      "from airflow.sdk import": "from airflow.exceptions import AirflowFailException\nfrom airflow.sdk import"
      "if status != 200:": "if status == 429 or status >= 500:"
      "        return 1.08": "        if status != 200:\n            raise AirflowFailException(status)\n        return 1.08"

wrong:
  gives-up-on-429:
    edit: {" and status != 429": ""}
    gets: With status 429, `pull_rates` is tried 1 time
    advice: 429 asks you to come back later, which is just what a retry does.
  skips-it:
    edit: {import AirflowFailException: import AirflowSkipException, raise AirflowFailException: raise AirflowSkipException}
    gets: "`pull_rates` ends `skipped`"
    advice: A skip is not retried either, but it leaves the run green, and nobody fixes the request.
    belief: states-alike
  no-retries-at-all:
    edit_starter: {retries=3: retries=0}
    gets: With status 503, `pull_rates` is tried 1 time
