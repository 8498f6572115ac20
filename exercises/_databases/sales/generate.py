"""Orders, and loads that went wrong in the usual ways: retried, cut short, or aimed at the wrong interval."""

from datetime import datetime, timedelta

DAY, HOUR, SECOND = timedelta(days=1), timedelta(hours=1), timedelta(seconds=1)
FIRST_DAYS = [(2026, 2, 24), (2025, 12, 29), (2024, 2, 26)]
SECONDS_OF_DAY = [0, 1, 21_600, 30_000, 30_000, 30_000, 43_200, 80_000, 86_399]
AMOUNTS = [1, 10, 10, 20, 30, 30, 30, 75, 100_000]
STATES = ["success"] * 6 + ["failed", "running", "queued"]
# Besides its daily run, a day may have a manual one: where it starts and how long it is, in hours.
MANUAL = [(0, 24), (0, 12), (6, 24), (12, 6), (-24, 72)]


def generate(random, size):
    first = datetime(*random.choice(FIRST_DAYS))
    days = [first + offset * DAY for offset in range(2 + size // 5)]
    same_day_number = [first.replace(year=2023), first.replace(month=1)] * (size % 4 == 0)
    return history(random, days + same_day_number, counts=[0, 1, 2, 3, 4], tries=[1, 1, 1, 2, 3])


def extremes(random):
    first = datetime(2025, 6, 1)
    yield history(random, [first], counts=[120], tries=[2])
    yield history(random, [first, first + DAY], counts=[2], tries=[12])
    # Many days, and each one is wrong.
    days = [first + offset * DAY for offset in range(105)]
    orders = [(number, str(day), str(day + 2 * DAY), 10) for number, day in enumerate(days)]
    runs = [run_row(f"run_{number}", day, day + DAY, "success", day + DAY) for number, day in enumerate(days)]
    sales = [(number, at, amount, f"run_{(number + 1) % len(days)}") for number, at, _, amount in orders]
    yield {"orchestrator_runs": runs, "orders": orders, "sales": sales * 2}


def history(random, days, counts, tries):
    runs, orders = [], []
    for day in days:
        started = day + DAY + random.choice([0, 2, 2, 80]) * HOUR
        if random.random() < 0.9:
            runs.append((f"ds_{day:%Y_%m_%d}", day, day + DAY, random.choice(STATES), started))
        if random.random() < 0.3:
            offset, length = random.choice(MANUAL)
            start, began = day + offset * HOUR, random.choice([started, day + 12 * HOUR, day + 3 * DAY])
            runs.append((f"manual_{len(runs)}", start, start + length * HOUR, random.choice(STATES), began))
        for _ in range(random.choice(counts)):
            ordered = day + random.choice(SECONDS_OF_DAY) * SECOND
            delay = random.choice([-1, 0, 1, 600, 2 * 86_400]) * SECOND
            arrived = random.choice([ordered, *[started + delay] * 4])
            orders.append((101 + len(orders), ordered, arrived, random.choice(AMOUNTS)))
    sales = [row for run in runs for row in load(random, run, orders, tries)]
    # Since the load, some orders were cancelled at the source, and some amounts corrected.
    kept = [
        (number, str(ordered), str(arrived), amount + random.choice([0] * 9 + [1]))
        for number, ordered, arrived, amount in orders
        if random.random() < 0.9
    ]
    return {"orchestrator_runs": [run_row(*run) for run in runs], "orders": kept, "sales": sales}


def run_row(run_id, start, end, state, started):
    """A queued run was cleared, so it may have written rows."""
    run_type = "manual" if run_id.startswith("manual") else "backfill" if started > end + DAY else "scheduled"
    began = None if state == "queued" else str(started)
    ended = str(started + 1200 * SECOND) if state in ("success", "failed") else None
    return run_id, "daily_sales", str(start), str(start), str(end), run_type, state, began, ended


def load(random, run, orders, tries):
    run_id, start, end, *_ = run
    errors = [(0, 0)] * 4 + [(0, 1), (-1, 0), (86_400, 86_400), (-86_400, 0), (-86_400, 86_400)]
    start, end = (edge + error * SECOND for edge, error in zip((start, end), random.choice(errors), strict=True))
    rows = [(number, str(ordered), amount, run_id) for number, ordered, _, amount in orders if start <= ordered < end]
    for _ in range(random.choice(tries)):
        yield from rows[: random.choice([1, None, None, None])]
