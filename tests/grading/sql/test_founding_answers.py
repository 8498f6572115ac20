"""Model-labelled answers to the two founding exercises. Nearly all the wrong ones are right on the fixture."""

import pytest

from dagschool.catalogue import load_exercise
from dagschool.grading import grade

HEALTH = {
    "runs": "COUNT(DISTINCT r.run_id)",
    "failed": "COUNT(DISTINCT iif(r.state = 'failed', r.run_id, NULL))",
    "good": "COUNT(DISTINCT iif(r.state = 'success', r.run_id, NULL))",
    "pct": "ROUND(100.0 * {good} / {runs}, 2)",
    "real": "COUNT(iif(t.state = 'failed', 1, NULL))",
    "blocked": "COUNT(iif(t.state = 'upstream_failed', 1, NULL))",
    "source": "orchestrator_runs r LEFT JOIN task_instances t ON t.run_id = r.run_id",
    "more": "",
    "group": "r.dag_id",
    "order": "success_pct, r.dag_id",
    "query": """SELECT r.dag_id, {runs} AS runs, {failed} AS failed_runs, {pct} AS success_pct,
        {real} AS real_failures, {blocked} AS blocked_tasks FROM {source} {more} GROUP BY {group} ORDER BY {order}""",
}
LATE = {
    "start": "started_at",
    "end": "data_interval_end",
    "lag": "CAST(julianday(date({start})) - julianday(date({end})) AS INTEGER)",
    "shown": "started_at",
    "source": "orchestrator_runs r",
    "where": "lag_days > 1",
    "more": "",
    "order": "lag_days DESC, run_id",
    "query": """SELECT run_id, dag_id, data_interval_end, {shown} AS started_at, {lag} AS lag_days
        FROM {source} WHERE {where} {more} ORDER BY {order}""",
}
PARTS = {"run-health": HEALTH, "late-runs": LATE}

# Each line replaces one part of the query above.
RIGHT = {
    "run-health": """
        pct: ROUND({good} * 1.0 / {runs} * 100, 2)
        pct: ROUND({good} * 1.0 / {runs}, 4) * 100
        pct: ROUND(10000.0 * {good} / {runs}) / 100
        pct: CAST(10000.0 * {good} / {runs} + 0.5 AS INT) / 100.0
        pct: CAST(printf('%.2f', 100.0 * {good} / {runs}) AS REAL)
        pct: ROUND(100 - 100.0 * ({runs} - {good}) / {runs}, 2)
        failed: {runs} - COUNT(DISTINCT iif(r.state IN ('success', 'queued', 'running'), r.run_id, NULL))
        real: COUNT(DISTINCT iif(t.state = 'failed', t.run_id || '/' || t.task_id, NULL))
        real: TOTAL(t.state LIKE 'FAILED')
        blocked: TOTAL(t.state LIKE 'upstream%')
        source: task_instances t RIGHT JOIN orchestrator_runs r ON t.run_id = r.run_id
        source: task_instances t FULL JOIN orchestrator_runs r ON t.run_id = r.run_id
        more: AND t.state IN ('failed', 'upstream_failed')
        order: success_pct ASC NULLS LAST, r.dag_id COLLATE NOCASE, runs DESC LIMIT -1
        order: ROW_NUMBER() OVER (ORDER BY {pct}, r.dag_id)""",
    "late-runs": """
        lag: CAST(julianday({start}) + 0.5 AS INT) - CAST(julianday({end}) + 0.5 AS INT)
        lag: ROUND(julianday(strftime('%Y-%m-%d', {start})) - julianday(strftime('%Y-%m-%d', {end})))
        lag: ceil(julianday(date({start})) - julianday({end}))
        lag: floor(julianday({start}) - julianday(date({end})))
        lag: max(0, julianday(date({start})) - julianday(date({end})))
        lag: COALESCE(julianday(date({start})) - julianday(date({end})), 0)
        lag: CAST(julianday({start}) - julianday({end}) + 9999 AS INT) - 9999 + (time({start}) < time({end}))
        shown: datetime(started_at)
        more: AND started_at IS NOT NULL AND started_at > data_interval_end
        more: GROUP BY run_id
        more: AND started_at <= datetime('now')
        where: NOT lag_days <= 1
        where: date(started_at, '-1 day') > date(data_interval_end)
        order: RANK() OVER (ORDER BY {lag} DESC), run_id""",
}
WRONG = {
    "run-health": """
        runs: COUNT(DISTINCT r.logical_date)
        runs: COUNT(DISTINCT r.data_interval_end)
        runs: COUNT(DISTINCT r.started_at)
        runs: COUNT(DISTINCT t.run_id)
        runs: COUNT(DISTINCT iif(r.state <> 'queued', r.run_id, NULL))
        runs: COUNT(DISTINCT iif(r.state <> 'running', r.run_id, NULL))
        failed: {runs} - {good}
        failed: {real}
        failed: COUNT(DISTINCT iif(r.state = 'failed', t.run_id, NULL))
        failed: COUNT(DISTINCT iif(r.state = 'failed', r.logical_date, NULL))
        failed: COUNT(DISTINCT iif(r.state = 'failed' AND t.state = 'failed', r.run_id, NULL))
        failed: COUNT(DISTINCT iif(r.state = 'failed' OR t.state = 'failed', r.run_id, NULL))
        failed: COUNT(DISTINCT iif(r.state = 'failed' AND r.run_type = 'scheduled', r.run_id, NULL))
        failed: NULLIF(COUNT(DISTINCT iif(r.state = 'failed', r.run_id, NULL)), 0)
        good: COUNT(DISTINCT iif(r.state IN ('success', 'running'), r.run_id, NULL))
        good: COUNT(DISTINCT iif(r.state = 'success', t.run_id, NULL))
        good: NULLIF(COUNT(DISTINCT iif(r.state = 'success', r.run_id, NULL)), 0)
        pct: ROUND(100.0 * {good} / ({good} + {failed}), 2)
        pct: 10000 * {good} / {runs} / 100.0
        pct: ROUND(ROUND(100.0 * {good} / {runs}, 3), 2)
        pct: ROUND(100.0 * {good} / ({runs} + 0.0001), 2)
        pct: printf('%.2f', 100.0 * {good} / {runs})
        real: {failed}
        real: SUM(t.state = 'failed')
        real: COUNT(DISTINCT iif(t.state = 'failed', t.task_id || r.started_at, NULL))
        real: TOTAL(t.state = 'failed' AND t.try_number > 1)
        real: TOTAL(t.state = 'failed' AND t.try_number <= 2)
        real: TOTAL(t.state = 'failed' AND t.duration_sec > 0)
        real: TOTAL(t.state IN ('failed', 'up_for_retry'))
        real: TOTAL(t.state <> 'success' AND t.duration_sec > 0)
        real: TOTAL(t.state = 'failed' AND r.state <> 'success')
        real: TOTAL(t.state = 'failed' AND r.state <> 'running')
        blocked: SUM(t.state = 'upstream_failed')
        blocked: TOTAL(t.state LIKE 'up%')
        blocked: TOTAL(t.state IN ('upstream_failed', 'queued'))
        blocked: TOTAL(t.state = 'upstream_failed' AND r.state = 'failed')
        blocked: TOTAL(t.duration_sec = 0 AND t.state <> 'skipped')
        blocked: iif({real} > 0, TOTAL(t.state = 'upstream_failed'), 0)
        more: WHERE r.started_at IS NOT NULL
        more: WHERE r.ended_at IS NOT NULL
        more: WHERE t.state <> 'skipped'
        more: WHERE t.state IS NOT 'skipped'
        more: WHERE r.logical_date >= '2026-01-01'
        more: WHERE r.logical_date < datetime('now')
        more: WHERE r.dag_id IN ('daily_sales', 'hourly_events', 'weekly_digest')
        group: substr(r.run_id, 1, 2)
        group: substr(r.dag_id, 1, 5)
        group: r.dag_id HAVING failed_runs > 0
        group: r.dag_id HAVING success_pct < 100
        group: r.dag_id HAVING success_pct > 0
        group: r.dag_id HAVING runs > 1
        real: TOTAL(t.state = 'failed' AND t.try_number <= 3)
        real: TOTAL(t.state = 'failed' AND t.duration_sec < 3600)
        blocked: TOTAL(t.state = 'upstream_failed' AND t.duration_sec = 0)
        source: orchestrator_runs r LEFT JOIN task_instances t ON t.run_id LIKE r.run_id
        more: WHERE r.data_interval_start < r.data_interval_end
        group: lower(r.dag_id)
        real: COUNT(DISTINCT iif(t.state = 'failed', t.run_id || t.task_id, NULL))
        blocked: COUNT(DISTINCT iif(t.state = 'upstream_failed', t.run_id || t.task_id, NULL))
        blocked: min(TOTAL(t.state = 'upstream_failed'), 10 * {runs})
        order: success_pct
        order: runs, r.dag_id
        order: r.dag_id DESC
        order: success_pct, runs, r.dag_id
        order: success_pct, real_failures DESC, r.dag_id
        order: success_pct, MIN(r.run_id)
        order: success_pct, length(r.dag_id), r.dag_id
        order: CAST(success_pct AS TEXT), r.dag_id
        order: CAST(success_pct AS INT), r.dag_id
        order: ROUND(success_pct), r.dag_id
        order: 1.0 * {failed} / {runs} DESC, r.dag_id
        order: success_pct, r.dag_id LIMIT 50""",
    "late-runs": """
        start: COALESCE(started_at, 'now')
        start: COALESCE(started_at, '2030-01-01')
        start: COALESCE(ended_at, started_at)
        start: datetime(started_at, '-1 second')
        start: datetime(started_at, '+1 second')
        end: datetime(data_interval_end, '-1 second')
        end: iif(dag_id LIKE 'hourly%', logical_date, data_interval_end)
        lag: CAST(julianday({start}) - julianday({end}) AS INT)
        lag: CAST(julianday(date({start})) - julianday({end}) AS INT)
        lag: ROUND(julianday(date({start})) - julianday({end}))
        lag: (unixepoch({start}) - unixepoch({end})) / 86400
        lag: CAST(julianday({start}) AS INT) - CAST(julianday({end}) AS INT)
        lag: strftime('%j', {start}) - strftime('%j', {end}) + 365 * (date({start}) - date({end}))
        lag: CAST(julianday(date({start})) - julianday(date({end})) AS INT) % 365
        lag: CAST(CAST(julianday(date({start})) - julianday(date({end})) AS INT) AS TEXT)
        where: lag_days > 2
        where: lag_days NOT IN (0, 1)
        where: lag_days BETWEEN 2 AND 365
        where: lag_days > 1 OR started_at IS NULL
        where: julianday(started_at) - julianday(data_interval_end) > 1.5
        where: julianday(started_at) - julianday(data_interval_end) >= 2
        where: julianday(started_at) - julianday(date(data_interval_end)) > 2
        where: started_at > datetime(data_interval_end, '+2 days')
        where: lag_days > 1 OR run_type = 'manual'
        more: AND state = 'success'
        more: AND state <> 'failed'
        more: AND ended_at IS NOT NULL
        more: AND run_id IN (SELECT run_id FROM task_instances)
        more: GROUP BY dag_id, data_interval_end
        more: GROUP BY dag_id, started_at
        more: GROUP BY lag_days
        source: orchestrator_runs LEFT JOIN task_instances USING (run_id)
        end: datetime(data_interval_end, '+1 second')
        where: lag_days > 1 AND (unixepoch(started_at) - unixepoch(data_interval_end)) / 3600 > 24
        where: lag_days BETWEEN 2 AND 999
        where: lag_days BETWEEN 2 AND 9999
        lag: CAST(julianday({start}) - julianday({end}) AS INT) + (strftime('%H', {start}) < strftime('%H', {end}))
        more: AND logical_date < data_interval_end
        order: lag_days DESC
        order: data_interval_end, run_id
        order: lag_days DESC, started_at, run_id
        order: lag_days DESC, data_interval_end, run_id
        order: lag_days DESC, rowid
        order: julianday(started_at) - julianday(data_interval_end) DESC, run_id
        order: CAST(lag_days AS TEXT) DESC, run_id
        order: lag_days DESC, run_id LIMIT 100""",
}


def cases(listing):
    return [(exercise, line.strip()) for exercise, lines in listing.items() for line in lines.strip().splitlines()]


def verdict(exercise, change):
    name, text = change.split(": ", 1)
    parts, query = PARTS[exercise] | {name: text}, "{query}"
    while "{" in query:
        query = query.format(**parts)
    return grade(CHECKS[exercise], query)


CHECKS = {exercise: load_exercise(exercise).check for exercise in PARTS}


@pytest.mark.parametrize(("exercise", "change"), cases(RIGHT))
def test_a_right_answer_passes(exercise, change):
    result = verdict(exercise, change)
    assert result["verdict"] == "pass", result


@pytest.mark.parametrize(("exercise", "change"), cases(WRONG))
def test_a_wrong_answer_fails_on_a_few_rows(exercise, change):
    result = verdict(exercise, change)
    assert result["verdict"] == "fail", result
    assert result["rows"]["expected"]["marked"] or result["rows"]["actual"]["marked"]
    if "LIMIT" not in change:
        assert sum(len(table["rows"]) + table["omitted"] for table in result["rows"]["inputs"]) <= 31


def test_shares_that_tie_only_once_rounded_are_sorted_by_dag():
    result = verdict("run-health", "order: 1.0 * {good} / {runs}, r.dag_id")
    assert "Two rows tie on `success_pct`, so sort them by `dag_id`" in result["message"]
