"""Tries import statements."""


def answer(statements):
    """Those that fail."""
    failing = []
    for statement in statements:
        try:
            exec(statement, {})
        except ImportError:
            failing.append(statement)
    return failing
