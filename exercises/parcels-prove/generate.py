BATCHES = [f"2026-03-{day:02}" for day in range(9, 14)]


def generate(random, size):
    """Orders that wait, come late or are picked in another batch, and vans that are missing, too small or roomy."""
    orders, picks = [], []
    for order_id in range(201, 203 + size):
        day = random.randrange(4)
        batch = random.choice([BATCHES[day], BATCHES[day], BATCHES[day + 1], BATCHES[-1], None])
        orders.append((order_id, BATCHES[day], random.choice(["mug", "tray"]), batch))
        if random.random() < (0.8 if batch else 0.2):
            picks.append((order_id, batch if batch and random.random() < 0.85 else random.choice(BATCHES)))
    if size % 3 == 0:  # the pick of an order that was cancelled still takes room in the van
        picks.append((200, random.choice(BATCHES)))
    picked = [batch for _, batch in picks]
    vans = [(batch, max(0, picked.count(batch) + random.choice([-1, 0, 0, 1]))) for batch in BATCHES]
    notes = [(batch, random.choice([None, 0, parcels])) for batch, parcels in random.sample(vans, 3)]
    booked = random.sample(vans, random.choice([0, 3, 4, 4, 5]))
    return {"orders": orders, "picks": picks, "vans": booked, "notes": notes}


def extremes(random):
    yield generate(random, 500)
