kind: states

wrong:
  the-type-survives:
    edit: {by_template: success, run_state: success}
    gets: "`by_template` ends `failed`"
    advice: A rendered template is a string, and Python cannot compare a number with a string.
  params-is-missing:
    edit: {by_context: failed}
    gets: "`by_context` ends `success`"
    advice: "`params` is a context key, so Airflow passes it to a function that names it."
