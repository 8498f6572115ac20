"""Just enough reading of SQL text to split statements and point at a line. SQLite does the parsing."""

import re
from collections.abc import Iterator
from typing import NamedTuple

PATTERN = re.compile(
    r"""(?P<blank>\s+|--[^\n]*|/\*.*?(?:\*/|\Z))
      | (?P<string>'[^']*(?:''[^']*)*'?)
      | (?P<quoted>"[^"]*(?:""[^"]*)*"?|`[^`]*`?|\[[^\]]*\]?)
      | (?P<number>(?:\d+\.?\d*|\.\d+)(?:[eE][+-]\d+)?\w*)
      | (?P<word>\w+)
      | (?P<symbol><=|>=|<>|!=|==|\|\||::|->>|->|<<|>>|.)""",
    re.VERBOSE | re.DOTALL,
)


class Token(NamedTuple):
    kind: str
    text: str
    start: int
    line: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def key(self) -> str:
        """The text to compare with a keyword."""
        return self.text.upper()


class Statement(NamedTuple):
    """The offsets and lines of `tokens` are those of the whole script."""

    text: str
    tokens: list[Token]

    def between(self, first: Token, last: Token) -> str:
        offset = self.tokens[0].start
        return self.text[first.start - offset : last.end - offset]

    def replacing(self, first: Token, last: Token, text: str) -> "Statement":
        """This statement with other text from `first` to `last`. It keeps its old tokens, for the lines of errors."""
        offset = self.tokens[0].start
        return self._replace(text=f"{self.text[: first.start - offset]} {text} {self.text[last.end - offset :]}")


def tokenize(sql: str) -> list[Token]:
    """Every token but comments and white space."""
    tokens, line = [], 1
    for match in PATTERN.finditer(sql):
        if match.lastgroup != "blank":
            tokens.append(Token(str(match.lastgroup), match[0], match.start(), line))
        line += match[0].count("\n")
    return tokens


def clean(sql: str) -> str:
    """Undo what editors and web pages add: a byte-order mark, other line ends and spaces that SQLite does not know."""
    sql = re.sub(r"\r\n?", "\n", sql.removeprefix("\ufeff"))
    sql = re.sub("[\0\ud800-\udfff]", "\ufffd", sql)  # SQLite cannot be given these
    if sql.isascii():
        return sql
    odd_space = re.compile(r"[^\S\n]|[\u200b\ufeff]")
    return PATTERN.sub(lambda m: m[0] if m.lastgroup in ("string", "quoted") else odd_space.sub(" ", m[0]), sql)


def statements(script: str) -> Iterator[Statement]:
    """Each statement of a script, without the comments and the semicolon around it."""
    script = clean(script)
    held: list[Token] = []
    for token in tokenize(script):
        if token.text != ";" or _inside_trigger(held):
            held.append(token)
        elif held:
            yield Statement(script[held[0].start : held[-1].end], held)
            held = []
    if held:
        yield Statement(script[held[0].start : held[-1].end], held)


def _inside_trigger(tokens: list[Token]) -> bool:
    """The statements in a trigger's body have semicolons of their own."""
    first, last = [token.key for token in tokens[:3]], [token.key for token in tokens[-2:]]
    return first[:1] == ["CREATE"] and "TRIGGER" in first and last != [";", "END"]


def nesting(tokens: list[Token]) -> list[int]:
    """For each token, the index of the `(` that encloses it, or -1. A bracket is outside its own pair."""
    openers, enclosing = [-1], []
    for index, token in enumerate(tokens):
        if token.text == ")" and len(openers) > 1:
            openers.pop()
        enclosing.append(openers[-1])
        if token.text == "(":
            openers.append(index)
    return enclosing
