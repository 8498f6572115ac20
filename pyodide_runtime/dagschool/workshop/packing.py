"""A report as a string of bits. Nearly all its numbers are small, so they are written in Elias's gamma code."""

import re
from collections.abc import Iterable, Iterator
from zlib import crc32

from dagschool.errors import Refusal
from dagschool.workshop import known_ids
from dagschool.workshop.report import Report, Work

NAME = re.compile(r"[\w.-]{1,100}")
WORD_BITS = 32
DIGEST_BITS = 12


class Malformed(Exception):
    """These bits were not written by `pack`."""


class UnknownIds(Exception):
    """These bits number their names by a list that is longer than ours, or differs from it."""


def pack(report: Report) -> str:
    return "".join(_pieces(report))


def unpack(bits: str) -> Report:
    """The name is optional, and comes last: without one, only the zeros of the padding are left."""
    reader = _Reader(bits)
    sender, made_at = reader.fixed(WORD_BITS), reader.fixed(WORD_BITS)
    exercises = {name: reader.work() for name in reader.names(known_ids.EXERCISES)}
    if reader.fixed(DIGEST_BITS) != _digest(exercises):
        raise UnknownIds
    return Report(sender, made_at, exercises, reader.text() if "1" in bits[reader.at :] else "")


def fixed_width_bits(value: int, width: int) -> str:
    """The lowest `width` bits."""
    return f"{value % 2**width:0{width}b}"


def _pieces(report: Report) -> Iterator[str]:
    yield fixed_width_bits(report.sender, WORD_BITS) + fixed_width_bits(report.made_at, WORD_BITS)
    yield from _names(report.exercises, known_ids.EXERCISES)
    for name in _in_order(report.exercises, known_ids.EXERCISES):
        work = report.exercises[name]
        yield (
            fixed_width_bits(work.solved, 1)
            + fixed_width_bits(work.solution_seen, 1)
            + _number(work.attempts)
            + _number(work.hints)
        )
        yield from _names(work.beliefs, known_ids.BELIEFS)
    yield fixed_width_bits(_digest(report.exercises), DIGEST_BITS)
    if report.name:
        yield _text(report.name)


def _text(text: str) -> str:
    return _number(len(text.encode())) + "".join(fixed_width_bits(byte, 8) for byte in text.encode())


def _number(value: int) -> str:
    """0 takes one bit, 1 and 2 take three, and 3 to 6 take five."""
    digits = f"{value + 1:b}"
    return "0" * (len(digits) - 1) + digits


def _in_order(names: Iterable[str], listed: list[str]) -> list[str]:
    return sorted(names, key=lambda name: (listed.index(name) if name in listed else len(listed), name))


def _names(names: Iterable[str], listed: list[str]) -> Iterator[str]:
    """How many there are, how many are not known ids, the gaps between those that are, and the others in full."""
    ordered = _in_order(names, listed)
    places = [listed.index(name) for name in ordered if name in listed]
    yield _number(len(ordered))
    if ordered:
        yield _number(len(ordered) - len(places))
    yield from (_number(place - before - 1) for before, place in zip([-1, *places], places, strict=False))
    for name in ordered[len(places) :]:
        if not NAME.fullmatch(name):
            raise Refusal(f"A result code cannot hold the name {name!r}. Use up to 100 letters, digits and hyphens.")
        yield _text(name)


def _digest(exercises: dict[str, Work]) -> int:
    """A digest of the names themselves, so that a number is never read as the wrong name."""
    names = sorted(" ".join([name, *sorted(work.beliefs)]) for name, work in exercises.items())
    return crc32("\n".join(names).encode()) & (1 << DIGEST_BITS) - 1


class _Reader:
    def __init__(self, bits: str) -> None:
        self.bits = bits
        self.at = 0

    def fixed(self, width: int) -> int:
        start, self.at = self.at, self.at + width
        if self.at > len(self.bits):
            raise Malformed
        return int(self.bits[start : self.at], 2)

    def number(self) -> int:
        first_one = self.bits.find("1", self.at, self.at + 2 * WORD_BITS)
        self.at = 2 * first_one - self.at + 1  # As many digits follow that one as there are zeros before it.
        if first_one < 0 or self.at > len(self.bits):
            raise Malformed
        return int(self.bits[first_one : self.at], 2) - 1

    def work(self) -> Work:
        solved, seen = divmod(self.fixed(2), 2)
        return Work(bool(solved), bool(seen), self.number(), self.number(), frozenset(self.names(known_ids.BELIEFS)))

    def names(self, listed: list[str]) -> list[str]:
        if not (count := self.number()):
            return []
        spelt, names, place = self.number(), [], -1
        for _ in range(count - spelt):
            if (place := place + 1 + self.number()) >= len(listed):
                raise UnknownIds
            names.append(listed[place])
        return names + [self.spelt_name() for _ in range(spelt)]

    def text(self) -> str:
        return bytes(self.fixed(8) for _ in range(self.number())).decode(errors="replace")

    def spelt_name(self) -> str:
        if not NAME.fullmatch(name := self.text()):
            raise Malformed
        return name
