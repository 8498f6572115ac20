"""Days of orders, and loads that went wrong in the usual ways: retried, cut short, or aimed at the wrong day."""

from datetime import datetime, timedelta

DAY, SECOND = timedelta(days=1), timedelta(seconds=1)
FIRST_DAYS = [(2026, 3, 1), (2026, 2, 26), (2025, 12, 29)]
SECONDS_OF_DAY = [0, 1, 30_000, 30_000, 45_000, 80_000, 86_399]
AMOUNTS = [1, 10, 10, 20, 30, 30, 75]


def generate(chance, size):
    first = datetime(*chance.choice(FIRST_DAYS))
    days = [first + offset * DAY for offset in range(2 + size // 5)] + [first + 365 * DAY] * (size % 4 == 0)
    runs, orders = [], []
    for day in days:
        started = day + DAY + timedelta(hours=chance.choice([0, 2, 2, 80]))
        if chance.random() < 0.9:
            runs.append((f"ds_{day:%Y_%m_%d}", day, chance.choice(["success"] * 4 + ["failed", "running"]), started))
        for _ in range(chance.choice([0, 1, 2, 3, 4])):
            ordered = day + chance.choice(SECONDS_OF_DAY) * SECOND
            arrived = chance.choice([ordered, started - SECOND, started, started + SECOND, started + 2 * DAY])
            orders.append((101 + len(orders), ordered, arrived, chance.choice(AMOUNTS)))
    sales = [row for run in runs for row in load(chance, run, orders)]
    kept = [order for order in orders if chance.random() < 0.9]  # the rest were cancelled at the source
    return {
        "orchestrator_runs": [run_row(*run) for run in runs],
        "orders": [(number, str(ordered), str(arrived), amount) for number, ordered, arrived, amount in kept],
        "sales": sales,
    }


def run_row(run_id, day, state, started):
    run_type = "backfill" if started > day + 2 * DAY else "scheduled"
    ended = None if state == "running" else str(started + 1200 * SECOND)
    return run_id, "daily_sales", str(day), str(day), str(day + DAY), run_type, state, str(started), ended


def load(chance, run, orders):
    run_id, day, _, _ = run
    slips = [(0, 0)] * 4 + [(0, 1), (-1, 0), (86_400, 86_400), (-86_400, 0)]
    start, end = (edge + slip * SECOND for edge, slip in zip((day, day + DAY), chance.choice(slips), strict=True))
    rows = [(number, str(ordered), amount, run_id) for number, ordered, _, amount in orders if start <= ordered < end]
    for _ in range(chance.choice([1, 1, 1, 2, 3])):
        yield from rows[: chance.choice([1, 9, 9, 9])]
