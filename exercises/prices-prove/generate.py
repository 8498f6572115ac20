ITEMS = ["kettle", "teapot", "mug", "tray", "caddy", "cosy"]


def generate(chance, size):
    """Few distinct prices, so that the tills are often right by chance. Items come, go and come back."""
    items = ITEMS[: 2 + size // 6]

    def priced():
        return [(item, chance.choice([8, 9, 10])) for item in chance.sample(items, chance.randint(1, len(items)))]

    days = [f"2026-03-{day:02}" for day in chance.sample(range(1, 16), 1 + size // 5)]
    kinds = ["full", *chance.choices(["full", "changes", "CHANGES"], k=len(days) - 1)]
    return {
        "files": list(zip(days, kinds, strict=True)),
        "file_rows": [(day, *row) for day in days for row in priced()],
        "prices": priced(),
        "offers": [(*row, "2026-03-22") for row in priced()[1:3]],
        "tills": priced(),
    }
