kind: tests
module: daily_report

sound:
  the error messages are reworded: {The shop was closed: Nothing to report, An amount is negative: Corrupted input}
  the check for a negative amount uses `min`: {"any(amount < 0 for amount in sales + returns)": "min(sales + returns) < 0"}

broken:
  the returns are added: {"- sum(returns)": "+ sum(returns)"}
  equal sales count only once: {sum(sales): sum(set(sales))}
  equal returns count only once: {sum(returns): sum(set(returns))}
  a negative result becomes 0: {"sum(sales) - sum(returns)": "max(0, sum(sales) - sum(returns))"}
  a day with no sales and no returns gives 0, and is not skipped: {'raise AirflowSkipException("The shop was closed")': return 0}
  a day with no sales and no returns fails, and is not skipped: {raise AirflowSkipException: raise AirflowFailException}
  a day with sales but no returns is skipped: {not sales and not returns: not returns}
  a day with returns but no sales is skipped: {not sales and not returns: not sales}
  a day with valid returns but no sales gives 0: {"sum(sales) - sum(returns)": "sum(sales) - sum(returns) if sales else 0"}
  a day with valid sales but no returns gives 0: {"sum(sales) - sum(returns)": "sum(sales) - sum(returns) if returns else 0"}
  a negative amount raises `ValueError`, so the task retries: {raise AirflowFailException: raise ValueError}
  a negative sale is accepted: {in sales + returns: in returns}
  a negative return is accepted: {in sales + returns: in sales}
  an amount of zero fails the task: {amount < 0: amount <= 0}

right:
  through-the-dag:
    edit: {import net_revenue: import dag, net_revenue.function: 'dag.get_task("net_revenue").python_callable'}
  parametrized:
    edit:
      "def test_one_list_may_be_empty():": |-
        @pytest.mark.parametrize("sales, returns, expected", [([40], [], 40), ([], [30], -30)])
        def test_one_list_may_be_empty(sales, returns, expected):
      "assert net([40], []) == 40\n    assert net([], [30]) == -30": assert net(sales, returns) == expected

wrong:
  any-exception:
    edit: {"raises(AirflowSkipException)": "raises(BaseException)"}
    gets: fails, and is not skipped
    advice: Name the exact exception. Its class decides the task's state.
  pins-the-message:
    edit: {"raises(AirflowSkipException)": 'raises(AirflowSkipException, match="closed")'}
    gets: the error messages are reworded
  no-zero:
    edit: {"net([0, 9], [0])": "net([9], [])"}
    gets: an amount of zero fails the task
  an-empty-list-only-beside-an-error:
    edit: {"    assert net([], [30]) == -30": "    assert net([1], [30]) == -29", "net([40], [-1])": "net([], [-1])"}
    gets: valid returns but no sales gives 0
