TIMES = ["00:00:00", "09:30:00", "11:59:59", "12:00:00", "12:00:01", "17:45:00", "23:59:59"]
# What `sales` holds of an order, as differences from its amount.
COPIES = [[0], [0], [0], [], [0, 0], [5], [0, 5], [0, 0, 0]]


def generate(chance, size):
    """Orders share times and amounts, so that a lost one and a doubled one can cancel out in a total."""
    orders, sales = [], []
    for order_id in range(1, size + 3):
        sold_at, amount = f"2026-03-{chance.randint(11, 13)} {chance.choice(TIMES)}", chance.choice([20, 25])
        if chance.random() < 0.9:
            orders.append((order_id, sold_at, amount))
        sales += [(order_id, sold_at, amount + off, "2026-03-16 00:01:00") for off in chance.choice(COPIES)]
    return {"orders": orders, "sales": sales}
