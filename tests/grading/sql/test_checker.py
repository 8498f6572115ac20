import pytest

from dagschool import grading
from dagschool.catalogue import load_exercise
from dagschool.errors import Refusal
from dagschool.grading import sql
from dagschool_tools.course.mutate_sql import mutants

GENERATE = """
def generate(chance, size):
    teams = chance.sample("abcdef", 4)
    return {"teams": [(team,) for team in teams],
            "goals": [(chance.choice(teams), chance.randint(1, 3)) for _ in range(size // 3)]}
"""
SOLUTION = "SELECT team, COUNT(worth) AS n FROM teams LEFT JOIN goals USING (team) GROUP BY team ORDER BY n, team"
UNSORTED = SOLUTION.partition(" ORDER")[0]
CHECK = {
    "kind": "sql",
    "database": {
        "tables.sql": """CREATE TABLE teams (team); CREATE TABLE goals (team, worth);
            INSERT INTO teams VALUES ('a'), ('b'); INSERT INTO goals VALUES ('a', 1), ('b', 1), ('b', 2)""",
        "generate.py": GENERATE,
        "tidy.sql": "DELETE FROM goals WHERE team NOT IN teams",
    },
    "order": ["n", "team"],
    "starter": "SELECT 1",
    "solution": SOLUTION,
}


def grade(answer, **keys):
    return grading.grade(CHECK | keys, answer)


@pytest.mark.parametrize(
    "answer",
    [
        f"\ufeff-- mine;\r\n{SOLUTION.upper()};\r\n-- DROP TABLE teams",
        SOLUTION.replace("COUNT(worth)", "COUNT(worth) / 10.0 * 10"),
        f"SELECT * FROM ({SOLUTION})",
        f"{SOLUTION} LIMIT (SELECT COUNT(*) FROM teams ORDER BY 1)",
        f"SELECT team, n FROM ({UNSORTED}), json_each('[1]') ORDER BY SUM(1) OVER (ORDER BY n, team)",
    ],
)
def test_a_right_answer_passes_however_it_is_written(answer):
    assert grade(answer)["verdict"] == "pass"


def test_order_counts_only_where_it_is_stated():
    assert grade(f"{UNSORTED} ORDER BY team DESC", order=[])["verdict"] == "pass"
    assert "Sort by `n`, ascending" in grade(f"{UNSORTED} ORDER BY n DESC, team")["message"]


@pytest.mark.parametrize("answer", [f"{UNSORTED} ORDER BY n", f"SELECT * FROM ({UNSORTED} ORDER BY n LIMIT 99)"])
def test_a_tie_break_that_group_by_hides_is_found(answer):
    verdict = grade(answer)
    assert "A tie-break is missing" in verdict["message"]
    assert verdict["rows"]["actual"]["marked"] == [0, 1]


def test_rows_that_are_sorted_only_by_luck_do_not_pass():
    assert "no `ORDER BY`" in grade(UNSORTED, solution=f"{UNSORTED} ORDER BY team", order=["team"])["message"]


def test_a_lost_row_is_shown_on_one_row():
    verdict = grade(SOLUTION.replace("LEFT ", ""))
    assert "no match in `goals`" in verdict["message"]
    assert [len(table["rows"]) for table in verdict["rows"]["inputs"]] == [1, 0]
    assert (verdict["rows"]["expected"]["marked"], verdict["rows"]["actual"]["rows"]) == ([0], [])


def test_a_row_lost_to_a_limit_is_not_blamed_on_the_join():
    assert grade(f"{SOLUTION} LIMIT 3")["message"].startswith("On the rows shown, your result lacks the row")


def test_a_wrong_value_is_marked_by_its_cell():
    rows = grade(SOLUTION.replace("COUNT(worth)", "COUNT(*)"))["rows"]
    assert (rows["expected"]["rows"][0][1], rows["actual"]["rows"][0][1]) == (0, 1)
    assert rows["expected"]["cells"] == rows["actual"]["cells"] == [[0, 1]]


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ("SELECT team FROM teams", "`n` is missing"),
        ("SELECT team, COUNT(*) FROM teams", "should be named `n`"),
        ("SELECT 1 AS n, team FROM teams", "wrong order"),
        ("SELECT team, 1 AS n, 2 AS m FROM teams", "`m` was not asked for"),
        (SOLUTION.replace("COUNT(worth)", "COUNT(worth) || ''"), "has text where a number"),
        (SOLUTION.replace("teams", "teams JOIN (SELECT team FROM goals) USING (team)"), "lost"),
    ],
)
def test_a_mistake_is_named(answer, words):
    assert words in grade(answer)["message"]


def test_a_known_mistake_is_told_by_what_it_returns_and_not_by_its_text():
    mistakes = [{"gets": "Worth is not a count.", "answer": SOLUTION.replace("COUNT(", "TOTAL("), "advice": "Count."}]
    alike = "SELECT team, (SELECT ifnull(SUM(worth), 0) FROM goals WHERE team = t.team) n FROM teams t"
    verdict = grade(alike, mistakes=mistakes)
    assert verdict["message"].startswith("Worth is not a count. On the rows shown")
    assert verdict["advice"] == "Count."
    assert "advice" not in grade(SOLUTION.replace("COUNT(worth)", "ifnull(MAX(worth), 0)"), mistakes=mistakes)


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ("-- later", "no query"),
        (f"DELETE FROM goals; {SOLUTION}", "one query"),
        ("DELETE FROM teams RETURNING team, 0 AS n", "only reads"),
        ("BEGIN", "returns rows"),
        ("PRAGMA query_only = OFF", "cannot use PRAGMA"),
        ("WITH RECURSIVE r(i) AS (SELECT 1 UNION ALL SELECT i FROM r) SELECT COUNT(*) FROM r", "too long"),
        (None, "as text"),
    ],
)
def test_an_answer_is_one_query_that_reads_and_ends(answer, words):
    verdict = grade(answer)
    assert verdict["verdict"] == "error"
    assert words in verdict["message"]


def test_a_long_wrong_result_is_cut():
    verdict = grade("WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM r) SELECT 'z' AS team, n FROM r")
    assert len(verdict["rows"]["actual"]["rows"]) == 20
    assert verdict["rows"]["actual"]["omitted"] > 0


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"sort": []}, "`sort` means nothing"),
        ({"order": "n"}, "as lists"),
        ({"order": ["goals"]}, "not a column"),
        ({"solution": f"{SOLUTION} LIMIT 0"}, "no rows"),
        ({"cases": ["INSERT INTO goals VALUES ('nobody', 1)"]}, "tidy"),
        ({"tidy": "DELETE FROM nowhere"}, "no such table: nowhere"),
        ({"database": CHECK["database"] | {"generate.py": GENERATE.replace("(team,)", "(team, 1)")}}, "2 values"),
        ({"database": CHECK["database"] | {"generate.py": GENERATE.replace('"goals"', '"gaols"')}}, "`gaols`"),
    ],
)
def test_an_unsound_check_is_refused(keys, words):
    with pytest.raises(Refusal, match=words):
        sql.validate(CHECK | keys)


def test_mutants_cover_operators_joins_sort_keys_and_constants():
    found = dict(mutants(load_exercise("run-health").check))
    assert "ORDER BY success_pct;" in found["success_pct [, r.dag_id -> nothing] ;"]
    for change in ("= -> <>", "LEFT -> nothing", "success_pct -> success_pct DESC", "100.0 -> 100]", "2 -> 3"):
        assert any(f"[{change}" in name for name in found), change


def test_the_browser_gives_the_same_verdict_and_counterexample(pyodide):
    exercises = map(load_exercise, ["late-runs", "root-causes", "stale-tables"])
    requests = [{"check": e.check, "answer": answer} for e in exercises for answer in (e.solution, e.wrong[0].answer)]
    expected = [grading.grade(**request) for request in requests]
    assert pyodide.handle([{"op": "check", **request} for request in requests]) == expected
