"""What stand-ins guess in one import of a file, and what they keep track of."""

from typing import Any, cast

from dagschool.sdk.environment import Environment, Note, StrictPolicy, current


class StandInState(StrictPolicy):
    """The data of `StandIns`, apart from it so that the modules which it uses need not import it."""

    # What a value that is not here is taken to be.
    is_true, passes_tests, length, has_defaults = True, False, 1, True

    def __init__(self) -> None:
        self.calls: list[Any] = []  # of functions that are not here
        self.results: dict[str, dict[str, int]] = {}  # for each such function, a number for each set of arguments
        self.guesses: dict[Note, str] = {}  # each note of a guess at a value, and what it says if that was harmless
        self.fixed_guesses: set[Note] = set()  # those that another import would make in the same way
        self.from_airflow: set[str] = set()  # the stand-ins for names of Airflow and its providers


def stand_in_state(environment: Environment | None = None) -> StandInState:
    """Of a file that is loaded with stand-ins: by default, the one that is running."""
    return cast(StandInState, (environment or current()).policy)
