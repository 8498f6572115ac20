import os
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer
from playwright.sync_api import sync_playwright

from benchmarks.harness import Bench

HERE = Path(__file__).parent


def main(names: Annotated[list[str] | None, typer.Argument()] = None, rounds: int = 5) -> None:
    """Run the named benchmarks, or all of them, on site/ or on the folder in DAGSCHOOL_SITE."""
    known = sorted(file.stem.removeprefix("bench_") for file in HERE.glob("bench_*.py"))
    if unknown := set(names or ()) - set(known):
        raise typer.BadParameter(f"There is no benchmark named {min(unknown)}. Choose from {', '.join(known)}.")
    with sync_playwright() as playwright:
        bench = Bench(playwright, Path(os.environ.get("DAGSCHOOL_SITE", HERE.parent / "site")), rounds)
        for name in names or known:
            import_module(f"benchmarks.bench_{name}").run(bench)


typer.run(main)
