from datetime import datetime, timedelta

NOW = datetime(2026, 3, 16, 12)
NAMES = ["sales", "returns", "daily_report", "events", "refunds", "stock", "ad_spend", "invoices"]


def generate(random, size):
    """Loads fall on a table's limit, a second to either side of it, and far from it."""
    promises, loads = [], []
    for name in random.sample(NAMES, min(size + 1, len(NAMES))):
        hours = random.choice([0, 1, 2, 6, 24, 26, 170, 9000])
        if random.random() < 0.85:
            promises.append((name, hours))
        for _ in range(random.randrange(4)):
            age = timedelta(hours=hours, seconds=random.choice([-3000, -1, 0, 1, 1800, 90_000, 40_000_000]))
            loaded = NOW - random.choice([timedelta(minutes=5), max(age - timedelta(minutes=5), timedelta(0))])
            loads.append((name, str(NOW - age), str(loaded), random.choice([0, 12, 400])))
    return {"promises": promises, "loads": loads}


def extremes(random):
    names = [f"table_{number}" for number in range(120)]
    loads = [(name, "2026-01-01 00:00:00", "2026-01-01 02:00:00", 5) for name in random.choices(names, k=120)]
    yield {"promises": [(name, 26) for name in names], "loads": loads}
