import itertools
import time

import pytest

from dagschool.time_limit import TimeUp, time_limit


def stopped_loops():
    """Which of these endless programs the limit stops. It runs under both Pythons."""
    from dagschool.time_limit import TimeUp, time_limit

    programs = {
        "loop": "while True: pass",
        "catches": "while True:\n    try:\n        for _ in range(1000): pass\n    except Exception: pass",
        "catches once": "try:\n    while True: pass\nexcept BaseException: pass\nwhile True: pass",
        "recursion": "def f(n): return n < 2 or f(n - 1) + f(n - 2)\nf(99)",
        "comprehension": "import itertools\nany(n < 0 for n in itertools.count())",
    }
    stopped = []
    for name, source in programs.items():
        try:
            with time_limit(0.02), time_limit(600):
                exec(compile(source, "dag.py", "exec"), {})
        except TimeUp:
            stopped.append(name)
    return stopped


def test_endless_programs_are_stopped_on_both_hosts(pyodide):
    assert stopped_loops() == ["loop", "catches", "catches once", "recursion", "comprehension"]
    assert pyodide.call(stopped_loops) == stopped_loops()


def test_a_limit_ends_with_its_block():
    with pytest.raises(TimeUp), time_limit(0.01):
        for _ in itertools.count():
            pass
    with time_limit(0.2):
        pass
    time.sleep(0.3)  # A watcher that lived on would raise here.
