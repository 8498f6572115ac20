ITEMS = ["kettle", "teapot", "mug", "tray", "caddy", "cosy"]
PRICES = [0, 8, 8, 9, 9, 10]
DAYS = ["2025-03-10", "2025-12-31", "2026-01-01", "2026-02-28", *(f"2026-03-{day:02}" for day in range(1, 12))]


def generate(random, size):
    """Few distinct prices, so that the tills are often right by chance. Items come, go and come back."""
    items = [*ITEMS, "Mug", "mug_xl"][-2 - size // 5 :]

    def priced(least=1):
        return [(item, random.choice(PRICES)) for item in random.sample(items, random.randint(least, len(items)))]

    days = random.sample(DAYS, 1 + size // 5)
    kinds = ["full", *random.choices(["full", "changes", "CHANGES", "delta"], k=len(days) - 1)]
    return {
        "files": list(zip(days, kinds, strict=True)),
        "file_rows": [(day, *row) for day in days for row in priced(least=0)],
        "prices": priced(),
        "offers": [(*row, "2026-03-22") for row in priced()[1:3]],
        "tills": priced(least=0),
    }


def extremes(random):
    """Many items, after one full file and many changes."""
    days = sorted(DAYS)
    rows = [(random.choice(days), f"item_{number}", random.choice(PRICES)) for number in range(120)]
    yield {"files": [(day, "changes" if day > days[0] else "full") for day in days], "file_rows": rows}
