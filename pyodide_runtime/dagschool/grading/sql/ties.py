"""Finds out whether a query's order is its own doing, or luck.

SQL may return rows that tie on the sort keys in any order, but SQLite tends to keep one, which hides a missing
tie-break. So the query also runs with further sort keys after its own, ascending and then descending. Each result is
one that SQL allows for the query as written, and neither changes anything if its keys already settle the order.
"""

from dagschool.sql.tokens import Statement, Token, nesting


def tie_breaks(query: Statement, width: int) -> list[Statement]:
    """The query with its ties broken one way and the other. `width` is its number of columns."""
    return [_break_ties(query, width, direction) for direction in ("ASC", "DESC")]


def sorts(query: Statement) -> bool:
    return bool(_sort_ends(query.tokens))


def _break_ties(query: Statement, width: int, direction: str) -> Statement:
    every_column = ", ".join(f"{number} {direction}" for number in range(1, width + 1))
    text, start = query.text, query.tokens[0].start
    if not (ends := _sort_ends(query.tokens)):
        end = _last_before_limit(query.tokens, nesting(query.tokens), 0).end - start
        return query._replace(text=f"{text[:end]} ORDER BY {every_column}{text[end:]}")
    for end, outermost in sorted(ends, reverse=True):
        keys = every_column if outermost else f"1 {direction}"
        text = f"{text[: end - start]}, {keys}{text[end - start :]}"
    return query._replace(text=text)


def _sort_ends(tokens: list[Token]) -> list[tuple[int, bool]]:
    """Where each `ORDER BY` of a `SELECT` ends, and whether it is the outermost. A window's does not count."""
    enclosing = nesting(tokens)
    return [
        (_last_before_limit(tokens, enclosing, index).end, enclosing[index] < 0)
        for index, token in enumerate(tokens)
        if token.key == "ORDER" and tokens[enclosing[index] + 1].key in ("SELECT", "WITH")
    ]


def _last_before_limit(tokens: list[Token], enclosing: list[int], index: int) -> Token:
    """The last token of the `SELECT` that holds `tokens[index]`, leaving out its `LIMIT`."""
    own = enclosing[index]
    for after in range(index + 1, len(tokens)):
        if enclosing[after] < own or (enclosing[after] == own and tokens[after].key == "LIMIT"):
            return tokens[after - 1]
    return tokens[-1]
