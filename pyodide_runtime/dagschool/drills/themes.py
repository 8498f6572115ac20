"""The words that pipelines are made of."""

from typing import NamedTuple


class Theme(NamedTuple):
    dag_id: str
    sources: tuple[str, ...]
    product: str
    part: str  # what a mapped task has one instance for
    parts: tuple[str, ...]


THEMES = (
    Theme("nightly_sales", ("orders", "returns", "prices", "stock"), "report", "store", ("hill", "port", "mill")),
    Theme("daily_billing", ("usage", "plans", "credits", "taxes"), "invoices", "region", ("eu", "uk", "us")),
    Theme("churn_model", ("logins", "tickets", "payments", "surveys"), "scores", "plan", ("free", "pro", "team")),
    Theme("ad_spend", ("clicks", "costs", "signups", "budgets"), "dashboard", "channel", ("mail", "radio", "web")),
    Theme("depot_routes", ("parcels", "vans", "shifts", "closures"), "routes", "depot", ("east", "north", "west")),
    Theme(
        "power_demand", ("readings", "weather", "tariffs", "outages"), "forecast", "zone", ("city", "coast", "hills")
    ),
    Theme("bank_close", ("transfers", "rates", "fees", "balances"), "ledger", "currency", ("eur", "gbp", "usd")),
    Theme("music_payouts", ("plays", "artists", "contracts", "claims"), "royalties", "market", ("br", "de", "jp")),
    Theme("clinic_rota", ("bookings", "staff", "rooms", "absences"), "rota", "site", ("annex", "main", "mobile")),
    Theme("site_search", ("products", "reviews", "queries", "synonyms"), "index", "language", ("en", "es", "fr")),
    Theme("fraud_watch", ("charges", "devices", "disputes", "refunds"), "cases", "network", ("atm", "shop", "web")),
    Theme("rail_delays", ("arrivals", "timetables", "faults", "crews"), "league", "line", ("blue", "green", "red")),
)

# What goes wrong, and why a task may have nothing to do, by the verb in its name.
_FETCHING = (
    ('ConnectionError("The API did not answer")', 'PermissionError("The token has expired")'),
    ("No file today", "The source is closed today"),
)
_WORKING = (
    ('ValueError("A column has changed its type")', 'KeyError("customer_id")', 'ValueError("Duplicate keys")'),
    ("Nothing has changed", "No new rows"),
)
_DELIVERING = (
    ('TimeoutError("The server did not answer")', 'PermissionError("Access denied")'),
    ("Nobody needs it today", "Switched off for the holidays"),
)


def errors_and_skips(task_id: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The errors that would suit this task, and its reasons to skip."""
    verb = task_id.partition("_")[0]
    if verb in ("pull", "fetch", "extract"):
        return _FETCHING
    return _WORKING if verb in ("build", "clean", "dedupe", "enrich", "merge", "reload", "validate") else _DELIVERING
