"""Makes small wrong changes to a SQL solution, one at a time, to find what its check would let through."""

from collections.abc import Iterator
from contextlib import closing
from itertools import pairwise
from typing import NamedTuple

from dagschool.grading.sql.harness import Harness
from dagschool.grading.verdict import Json
from dagschool.sql.tokens import Token, clean, nesting, tokenize

SWAPS = {
    "=": ["<>"],
    "<>": ["="],
    "!=": ["="],
    "<": ["<=", ">"],
    "<=": ["<", ">"],
    ">": [">=", "<"],
    ">=": [">", "<"],
    "+": ["-"],
    "-": ["+"],
    "*": ["/"],
    "/": ["*"],
    "AND": ["OR"],
    "OR": ["AND"],
    "NOT": [""],
    "DISTINCT": [""],
    "LEFT": ["", "RIGHT"],
    "FULL": ["", "LEFT"],
    "ALL": [""],
    "MIN": ["MAX"],
    "MAX": ["MIN"],
    "SUM": ["MAX"],
    "AVG": ["MAX"],
    "LAG": ["LEAD"],
    "LEAD": ["LAG"],
    "ROW_NUMBER": ["RANK"],
    "DATE": ["datetime"],
    "UNIXEPOCH": ["julianday"],
    # The clock for the date, and one end of a span for the other.
    "LOGICAL_DATE": ["started_at"],
    "DATA_INTERVAL_START": ["started_at", "data_interval_end"],
    "DATA_INTERVAL_END": ["ended_at", "loaded_at", "data_interval_start"],
    "STARTED_AT": ["ended_at", "data_interval_end"],
    "ENDED_AT": ["started_at"],
    "ORDERED_AT": ["arrived_at"],
    "ARRIVED_AT": ["ordered_at"],
    "'FAILED'": ["'upstream_failed'"],
    "'UPSTREAM_FAILED'": ["'failed'"],
    "'SUCCESS'": ["'skipped'", "'running'"],
    "'SKIPPED'": ["'upstream_failed'"],
}
LIMIT = 100
CLAUSES = "SELECT FROM WHERE GROUP HAVING WINDOW ORDER LIMIT UNION EXCEPT INTERSECT JOIN LEFT FULL CROSS ROWS RANGE"


class Edit(NamedTuple):
    """Replaces the tokens from `first` up to `stop`."""

    first: int
    stop: int
    text: str


def mutants(check: Json) -> Iterator[tuple[str, str]]:
    """Each mutant that SQLite can compile, by a name such as `state [= -> <>] 'failed'`."""
    source = clean(check["solution"])
    tokens = tokenize(source)
    with closing(Harness(check)) as harness:
        for first, stop, text in (*_token_edits(tokens), *_clause_edits(source, tokens)):
            mutant = source[: tokens[first].start] + text + source[tokens[stop - 1].end :]
            if harness.compiles(harness.solution._replace(text=mutant)):
                before = source[: tokens[first].start].split()[-1:]
                after = source[tokens[stop - 1].end :].split()[:1]
                change = f"[{_text(source, tokens, range(first, stop))} -> {text or 'nothing'}]"
                yield " ".join([*before, *change.split(), *after]), mutant
        # In a subquery, where only enough hidden rows can show it.
        yield f"[LIMIT {LIMIT}]", f"SELECT * FROM ({harness.solution.text} LIMIT {LIMIT})"


def _token_edits(tokens: list[Token]) -> Iterator[Edit]:
    """Operators, join kinds, functions, time columns, constants and `DISTINCT`."""
    keys = ["", *(token.key for token in tokens), ""]
    for index, token in enumerate(tokens):
        before, after = keys[index], keys[index + 2]
        texts = SWAPS.get(token.key, [])
        if token.key == "JOIN" and before not in ("LEFT", "FULL", "OUTER", "CROSS"):
            texts = ["LEFT JOIN"]
        elif token.key == "UNION" and after != "ALL":
            texts = ["UNION ALL"]
        elif token.key == "SELECT" and before == "(" and after not in ("DISTINCT", "MAX", "MIN", "COUNT", "1", "*"):
            texts = ["SELECT DISTINCT"]
        elif token.text == "(" and before in ("SUM", "AVG", "COUNT") and after not in ("DISTINCT", "*"):
            texts = ["(DISTINCT "]
        elif token.text == "=" and before.endswith("_ID") and after.startswith("'"):
            texts = [*texts, "LIKE", "LIKE '%' ||"]
        elif token.key == "IS" and after != "NOT":
            texts = ["IS NOT"]
        elif token.kind == "number" and (before, after) != ("SELECT", "FROM"):
            number = float(token.text) if "." in token.text else int(token.text)
            texts = [str(number + 1), str(number - 1), *([str(int(number))] if "." in token.text else [])]
        elif token.kind == "string" and not texts:
            texts = [f"'x{token.text[1:]}"]
        yield from (Edit(index, index + 1, text) for text in texts)


def _clause_edits(source: str, tokens: list[Token]) -> Iterator[Edit]:
    """Leaves out each condition, grouping key and sort key. Sort keys are also reversed, and change places."""
    enclosing = nesting(tokens)
    for index, token in enumerate(tokens):
        if token.key not in ("WHERE", "ON", "HAVING", "BY"):
            continue
        terms = _terms(tokens, enclosing, index, "," if token.key == "BY" else "AND")
        if len(terms) == 1:
            yield Edit(index - (token.key == "BY"), terms[0].stop, "")
        else:
            yield Edit(terms[0].start, terms[0].stop + 1, "")
            yield from (Edit(term.start - 1, term.stop, "") for term in terms[1:])
        if tokens[index - 1].key == "ORDER":
            for term in terms:
                key = _text(source, tokens, term)
                words = key.split()
                turned = " ".join(words[:-1]) if words[-1].upper() == "DESC" else f"{key.removesuffix(' ASC')} DESC"
                yield Edit(term.start, term.stop, turned)
            for one, other in pairwise(terms):
                yield Edit(one.start, other.stop, f"{_text(source, tokens, other)}, {_text(source, tokens, one)}")


def _terms(tokens: list[Token], enclosing: list[int], keyword: int, separator: str) -> list[range]:
    """The parts of the clause that begins at `keyword`, as ranges of tokens."""
    own, cuts, index = enclosing[keyword], [keyword], keyword + 1
    while index < len(tokens) and enclosing[index] >= own:
        if enclosing[index] == own and tokens[index].key in (*CLAUSES.split(), ";"):
            break
        if enclosing[index] == own and tokens[index].key == separator:
            cuts.append(index)
        index += 1
    return [range(start + 1, stop) for start, stop in pairwise([*cuts, index])]


def _text(source: str, tokens: list[Token], span: range) -> str:
    return source[tokens[span.start].start : tokens[span.stop - 1].end]
