TIMES = ["00:00:00", "09:30:00", "11:59:59", "12:00:00", "12:00:01", "17:45:00", "23:59:59"]
# What `sales` holds of an order, as differences from its amount.
COPIES = [[0], [0], [0], [], [0, 0], [5], [0, 5], [0, 0, 0], [-5, 5], [5, 5]]
DAYS = ["2025-03-11", "2025-12-31", "2026-01-01", "2026-02-11", "2026-02-28", "2026-03-01", "2026-03-11"]


def generate(random, size):
    """Orders share times and amounts, so that a lost one and a doubled one can cancel out in a total."""
    orders, sales, days = [], [], random.sample(DAYS, 3)
    for order_id in range(1, size + 3):
        sold_at, amount = f"{random.choice(days)} {random.choice(TIMES)}", random.choice([0, 20, 20, 25, 25])
        if random.random() < 0.9:
            orders.append((order_id, sold_at, amount))
        for off in random.choice(COPIES):
            sales.append((order_id, sold_at, amount + off, f"2026-03-{random.choice([15, 16])} 00:01:00"))
    return {"orders": orders, "sales": sales}


def extremes(random):
    """Many intervals with a lost order, and one with many."""
    times = [f"2025-{month:02}-{day} {random.choice(TIMES)}" for month in range(1, 13) for day in range(10, 20)]
    yield {"orders": [(order_id, sold_at, 20) for order_id, sold_at in enumerate(times + times[:1] * 110)]}
