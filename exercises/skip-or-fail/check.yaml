kind: dag
replaced_by: quiet-day-or-lost-file
scenario: {variables: {returns_service: down}}

explore:
  examples: 8
  variables: {returns_service: ["0", "0,0", "12,12", "5,-5", "", "n/a", no file, down]}

must:
  - should: That is a real problem, so someone should hear of it.
    cases:
      with the service down: {}
      with the password refused: {variables: {returns_service: locked}}
      with a file that cannot be read: {variables: {returns_service: "30,??"}}
    states: {pull_returns: failed, pay_refunds: upstream_failed}

  - should: There is nothing to refund, and nothing is wrong.
    cases:
      with no returns file: {variables: {returns_service: no file}}
    states: {pull_returns: skipped, pay_refunds: skipped}
    run_state: success

  - should: The refunds should be paid.
    cases:
      with a file of two returns: {variables: {returns_service: "30,12"}}
      with a file of one return: {variables: {returns_service: "7"}}
    states: {pay_refunds: success}

  - should: Only a missing file is a reason to skip.
    states: [pull_returns, pay_refunds]

right:
  sort-the-errors:
    edit_starter:
      "except Exception:": "except Exception as error:\n            if not isinstance(error, FileNotFoundError):\n                raise"

wrong:
  never-skips:
    edit: {'raise AirflowSkipException("no returns file") from None': raise}
    gets: With no returns file, `pull_returns` ends `failed`
    advice: An alert for every quiet day teaches people to ignore alerts.
  only-the-outage-fails:
    edit_starter:
      "except Exception:": "except ConnectionError:\n            raise\n        except Exception:"
    gets: With the password refused, `pull_returns` ends `skipped`
    advice: You cannot list all that may go wrong. List what may skip.
  any-system-error:
    edit: {except FileNotFoundError: except OSError}
    gets: With the service down, `pull_returns` ends `skipped`
    advice: The `except` line catches this error too, and a skip tells Airflow that all is well.
    belief: states-alike
