# ruff: noqa: RUF001 (curly quotes are this file's subject)
"""Tells someone who writes another SQL dialect, or a newer SQLite than the browser's, how to say it here."""

import re
from collections import Counter

from dagschool.errors import Refusal
from dagschool.sql.tokens import Token, nesting

# Every function of Pyodide's SQLite 3.39, less those of its search and map extensions. A host may know more.
FUNCTIONS = frozenset(
    """-> ->> abs acos acosh asin asinh atan atan2 atanh avg ceil ceiling changes char coalesce cos cosh count
    cume_dist current_date current_time current_timestamp date datetime degrees dense_rank exp first_value floor
    format glob group_concat hex ifnull iif instr json json_array json_array_length json_extract json_group_array
    json_group_object json_insert json_object json_patch json_quote json_remove json_replace json_set json_type
    json_valid julianday lag last_insert_rowid last_value lead length like likelihood likely ln log log10 log2 lower
    ltrim max min mod nth_value ntile nullif percent_rank pi pow power printf quote radians random randomblob rank
    replace round row_number rtrim sign sin sinh sqlite_version sqrt strftime substr substring sum tan tanh time
    total total_changes trim trunc typeof unicode unixepoch unlikely upper zeroblob""".split()  # noqa: SIM905
)
STRFTIME_CODES = "dfHjJmMsSwWY%"
NEWER_MODIFIERS = ("'SUBSEC'", "'SUBSECOND'", "'CEILING'", "'FLOOR'")
TIME_TYPES = {"DATE": "date", "TIME": "time", "DATETIME": "datetime", "TIMESTAMP": "datetime"}
CURLY_QUOTES = "‘’‚‛“”„´"

SHIFT = "Shift a time with a modifier: `datetime(t, '-7 days')` or `date(t, '+1 month')`."
PART = "Take a part of a time with `strftime('%H', t)`, which gives text; `CAST(... AS INTEGER)` makes it a number."
SERIES = "Count with `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 10)`."
SQLITE_EQUIVALENTS = {
    "datediff date_diff timestampdiff timestamp_diff datetime_diff timediff age": (
        "Days between two dates are `julianday(date(later)) - julianday(date(earlier))`; "
        "seconds between two times are `unixepoch(later) - unixepoch(earlier)`."
    ),
    "date_trunc datetrunc timestamp_trunc datetime_trunc": (
        "Truncate a time with `date(t)`, `date(t, 'start of month')` or `strftime('%Y-%m-%d %H:00:00', t)`."
    ),
    "now getdate sysdate curdate today utc_timestamp": "The time is `datetime('now')` and the day is `date('now')`.",
    "dateadd date_add date_sub adddate subdate timestampadd timestamp_add timestamp_sub add_months": SHIFT,
    "extract date_part datepart year month day hour minute dayofweek": PART,
    "to_char date_format format_date": "Format a time with `strftime('%Y-%m-%d', t)`.",
    "to_date to_timestamp str_to_date timestamp": "Times are text here. Read one with `date(t)` or `datetime(t)`.",
    "unix_timestamp epoch": "Seconds since 1970 are `unixepoch(t)`.",
    "to_days": "A day's number is `julianday(date(t))`.",
    "concat concat_ws": "Join text with `a || b`.",
    "string_agg listagg array_agg": "Join a group's values with `group_concat(x, ', ')`.",
    "nvl": "Replace a NULL with `coalesce(x, 0)`.",
    "if iff decode": "Choose with `CASE WHEN test THEN a ELSE b END` or `iif(test, a, b)`.",
    "countif count_if": "Count some rows with `COUNT(*) FILTER (WHERE test)`.",
    "bool_or logical_or": "A test is 1 or 0, so write `MAX(test)`.",
    "bool_and logical_and every": "A test is 1 or 0, so write `MIN(test)`.",
    "greatest least": "`max(a, b)` and `min(a, b)` take several values.",
    "len char_length": "The length of a text is `length(x)`.",
    "convert try_cast safe_cast": "Convert with `CAST(x AS INTEGER)`.",
    "safe_divide div0": "Guard a division with `1.0 * a / NULLIF(b, 0)`.",
    "median percentile percentile_cont percentile_disc": "Number the rows with `ROW_NUMBER()` and pick the middle.",
    "generate_series generate_date_array": SERIES,
}
EQUIVALENT_OF = {name: way for names, way in SQLITE_EQUIVALENTS.items() for name in names.split()}
CALL = re.compile(r"\((?![\w ,]*\) AS \()")  # brackets after a name, unless they list the columns of a `WITH` query

# Matched against a statement's tokens in capitals, one space apart, with each string as '' and each number as 0.
PHRASES = {
    r"::": "SQLite has no `::`. Convert with `CAST(x AS INTEGER)` or `CAST(x AS REAL)`; take a day with `date(t)`.",
    r"INTERVAL (''|0)": f"SQLite has no `INTERVAL`. {SHIFT}",
    r"EXTRACT \(": f"SQLite has no `EXTRACT`. {PART}",
    r"(DATE|TIMESTAMP) ''": "SQLite has no date literals. Write the text alone: `'2026-03-14'`.",
    r"ILIKE": "SQLite has no `ILIKE`. Its `LIKE` already ignores letter case.",
    r"QUALIFY": "SQLite has no `QUALIFY`. Put the window function in a `WITH` query, and filter that with `WHERE`.",
    r"SELECT TOP|FETCH (FIRST|NEXT)": "SQLite keeps the first rows with `LIMIT 5`, at the end of the query.",
    r"DISTINCT ON": "SQLite has no `DISTINCT ON`. Number each group's rows with `ROW_NUMBER()` and keep the first.",
    r"AT TIME ZONE": "SQLite has no time zones. All times here are in UTC.",
    r"CURRENT_(DATE|TIMESTAMP) \(": "In SQLite, `CURRENT_DATE` and `CURRENT_TIMESTAMP` take no brackets.",
    r"^(SHOW|DESCRIBE)": "List the tables with `SELECT * FROM pragma_table_list`, or open the schema.",
    r"^TRUNCATE": "SQLite has no `TRUNCATE`. Empty a table with `DELETE FROM name`.",
    r"^MERGE": "SQLite has no `MERGE`. Write `INSERT ... ON CONFLICT (key) DO UPDATE SET ...`.",
}


def advice(tokens: list[Token]) -> Refusal | None:
    """The SQLite way, if a statement that failed has another dialect's words in it."""
    words = [{"string": "''", "number": "0", "quoted": '""'}.get(token.kind, token.key) for token in tokens]
    text = " ".join(words)
    for phrase, message in PHRASES.items():
        if match := re.search(rf"(?<!\S)(?:{phrase})(?!\S)", text):
            return Refusal(message, tokens[text.count(" ", 0, match.start())].line)
    for index, token in enumerate(tokens):
        if (way := EQUIVALENT_OF.get(token.text.lower())) and CALL.match(" ".join(words[index + 1 : index + 40])):
            return Refusal(f"This SQLite has no `{token.key}()`. {way}", token.line)
    return None


def refuse_unportable(tokens: list[Token]) -> None:
    """Refuse curly quotes, a cast to a date, and what only a newer SQLite than the browser's would run."""
    enclosing = nesting(tokens)
    commas = Counter(opener for token, opener in zip(tokens, enclosing, strict=True) if token.text == ",")
    for index, token in enumerate(tokens):
        opener = enclosing[index]
        function = tokens[opener - 1].text.lower() if opener > 0 else ""
        if token.text in CURLY_QUOTES:
            message = f"`{token.text}` is a curly quote, as word processors write. Type a straight one: `'failed'`."
        elif token.kind == "number" and "_" in token.text:
            message = f"Write `{token.text}` without underscores."
        elif function == "strftime" and index == opener + 1 and (code := _unknown_code(token)):
            known = " ".join(f"%{letter}" for letter in STRFTIME_CODES[:-1])
            message = f"This SQLite's `strftime` has no `{code}`. It knows `{known}`."
        elif token.key in NEWER_MODIFIERS and function in ("date", "time", "datetime", "julianday", "unixepoch"):
            message = f"This SQLite has no {token.text} modifier."
        elif token.key == "ORDER" and function in FUNCTIONS and tokens[opener + 1].key not in ("SELECT", "WITH"):
            message = f"This SQLite has no `ORDER BY` inside `{function}()`. Sort the rows in a subquery first."
        elif function == "cast" and token.key in TIME_TYPES and tokens[index - 1].key == "AS":
            message = (
                f"SQLite has no `{token.key}` type: `CAST(t AS {token.key})` reads the text as a number, and gives "
                f"only the year. Write `{TIME_TYPES[token.key]}(t)`."
            )
        elif token.key == "IIF" and commas[index + 1] not in (0, 2):
            message = "In this SQLite, `iif` takes exactly three values: `iif(test, a, b)`."
        else:
            continue
        raise Refusal(message, token.line)


def _unknown_code(token: Token) -> str | None:
    codes = re.findall(r"%.", token.text[1:-1]) if token.kind == "string" else []
    return next((code for code in codes if code[1] not in STRFTIME_CODES), None)
