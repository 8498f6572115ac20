DAYS = ["2025-03-11", "2025-12-31", "2026-01-01", "2026-02-11", "2026-03-11", "2026-03-12"]
# How far a purchase is from the right quantity. None is no purchase.
ERRORS = [0, 0, 0, None, None, 1, -1, 20, -20]


def generate(random, size):
    """Products share targets and counts, so that two errors can cancel out in a day's total."""
    products = [(f"product {number}", random.choice([40, 40, 80])) for number in range(2 + size // 3)]
    counts, purchases, stock = [], [], []
    for day in random.sample(DAYS, min(len(DAYS), 1 + size // 2)):
        for product, target in products:
            on_shelf, error = random.choice([0, 20, 20, 40, 60]), random.choice(ERRORS)
            if random.random() < 0.85:
                counts.append((day, product, on_shelf))
            if error is not None:
                purchases.append((day, product, target - on_shelf + error))
            if random.random() < 0.6:
                stock.append((day, product, on_shelf + random.choice([0, 0, 5])))
    return {"products": products, "counts": counts, "stock": stock, "purchases": purchases}


def extremes(random):
    """Many days with a missing purchase, and one with many."""
    products = [(f"product {number}", 40) for number in range(110)]
    days = [f"2025-{month:02}-{day}" for month in range(1, 13) for day in range(10, 20)]
    counts = [(day, "product 0", 5) for day in days] + [("2026-01-01", product, 5) for product, _ in products]
    yield {"products": products, "counts": counts}
