"""Answers an import that would fail, with whatever is here and a stand-in for the rest."""

from collections.abc import Callable, Sequence
from types import SimpleNamespace
from typing import Any

from dagschool.sdk import guest
from dagschool.sdk.assets import Asset
from dagschool.sdk.lenient import airflow2
from dagschool.sdk.lenient.unknown import Unknown
from dagschool.sdk.modules import REMOVED


def patched(name: str, wanted: Sequence[str], attempt: Callable[[str, Sequence[str]], Any]) -> Any:
    note = guest.current().note
    if not wanted:
        note(f"{name} is not here, so a stand-in takes its place.", kind="stand_in")
        return attempt("airflow", ()) if name.startswith("airflow.") else Unknown(name.partition(".")[0])
    if name in REMOVED:
        note(f"{name} was removed in Airflow 3. {REMOVED[name]}", kind="change")
    elif name.startswith("airflow.contrib."):
        note("airflow.contrib is gone. Import from the provider package.", kind="change")
    found: dict[str, object] = {}
    for each in wanted:
        if each == "*":
            note(f"{name} is not here, so the names that `import *` would bring are missing.", kind="not_simulated")
        elif each == "Dataset" and name.startswith("airflow"):
            note("Dataset is called Asset in Airflow 3. Import it from airflow.sdk.", kind="change")
            found[each] = Asset
        elif name in REMOVED and each in airflow2.NAMES:
            found[each] = airflow2.NAMES[each]
        else:
            try:
                found[each] = getattr(attempt(airflow2.MODULES.get(name, name), [each]), each)
            except (ImportError, AttributeError):
                note(f"{name}.{each} is not here, so a stand-in takes its place.", kind="stand_in")
                found[each] = Unknown(each)
    return SimpleNamespace(**found)
