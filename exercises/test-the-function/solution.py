import pytest
from airflow.sdk.exceptions import AirflowFailException, AirflowSkipException
from daily_report import net_revenue

net = net_revenue.function


def test_equal_amounts_all_count():
    assert net([40, 40, 5], [10, 10]) == 65


def test_one_list_may_be_empty():
    assert net([40], []) == 40
    assert net([], [30]) == -30


def test_zero_is_allowed():
    assert net([0, 9], [0]) == 9


def test_a_closed_day_is_skipped():
    with pytest.raises(AirflowSkipException):
        net([], [])


def test_a_negative_amount_fails_with_no_retry():
    with pytest.raises(AirflowFailException):
        net([40, -1], [5])
    with pytest.raises(AirflowFailException):
        net([40], [-1])
