BATCHES = [f"2026-03-{day:02}" for day in range(9, 14)]


def generate(chance, size):
    """Orders that wait, come late or are picked in another batch, and vans that are missing, too small or roomy."""
    orders, picks = [], []
    for order_id in range(201, 203 + size):
        day = chance.randrange(4)
        batch = chance.choice([BATCHES[day], BATCHES[day], BATCHES[day + 1], None])
        orders.append((order_id, BATCHES[day], "mug", batch))
        if batch and chance.random() < 0.8:
            picks.append((order_id, batch if chance.random() < 0.85 else chance.choice(BATCHES)))
    picked = [batch for _, batch in picks]
    vans = [(batch, max(0, picked.count(batch) + chance.choice([-1, 0, 0, 1]))) for batch in BATCHES]
    return {"orders": orders, "picks": picks, "vans": chance.sample(vans, 4)}
