"""Loads a file that needs things which are not here, for `what-if` and the playground.

What is missing becomes a stand-in. Each such step leaves a note with its line, because the result rests on it.
`StandIns` is the only way in.
"""

from dagschool.loading.stand_ins.policy import StandIns

__all__ = ["StandIns"]
