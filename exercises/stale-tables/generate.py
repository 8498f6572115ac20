from datetime import datetime, timedelta

NOW = datetime(2026, 3, 16, 12)
NAMES = ["sales", "returns", "daily_report", "events", "refunds", "stock", "ad_spend", "invoices"]


def generate(chance, size):
    """Loads fall on a table's limit, a second to either side of it, and far from it."""
    promises, loads = [], []
    for name in chance.sample(NAMES, min(size + 1, len(NAMES))):
        hours = chance.choice([1, 2, 6, 26, 170])
        if chance.random() < 0.85:
            promises.append((name, hours))
        for _ in range(chance.randrange(4)):
            age = timedelta(hours=hours, seconds=chance.choice([-3000, -1, 0, 1, 1800, 90_000, 4_000_000]))
            loaded = NOW - chance.choice([timedelta(minutes=5), age - timedelta(minutes=5)])
            loads.append((name, str(NOW - age), str(loaded), chance.choice([0, 12, 400])))
    return {"promises": promises, "loads": loads}
