"""Writes a report as a code, and finds the codes in a text, whatever a chat program has done to them."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from zlib import crc32

from dagschool.errors import Refusal
from dagschool.workshop.packing import Malformed, UnknownIds, fixed_width_bits, pack, unpack
from dagschool.workshop.report import Report

VERSION = "1"
ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"  # Base32's. It has no 1, so one code never runs on into the next.
LENGTH_LETTERS = 3
CHECKSUM_LETTERS = 7
MAX_LETTERS = 20_000

DAMAGED = "It is damaged or cut short. Ask for it again."
NEWER = "It comes from a newer Dagschool than this one. Tally it there."
FOREIGN = "It comes from a newer or altered copy of Dagschool. Tally it there."

# Noise is whatever is no letter or digit: line breaks, Markdown's marks, invisible characters.
_NOISE = r"[\W_]{0,8}"
_DASH = r"[-\u2010-\u2015\u2212]"
_MARKER = re.compile(rf"(?i)D{_NOISE}S{_NOISE}R{_NOISE}([0-9]{{1,2}}?)(?:{_NOISE}?{_DASH}|(?=[A-Z][A-Z2-7]{{24}}))")
_LETTERS = re.compile(r"[\W_]*+((?:(?!(?i:DSR1))[A-Za-z2-7])++)")
_REST_OF_WORD = re.compile(r"(?i)(?:(?!DSR1)[A-Z0-9])*")
_BITS = str.maketrans({letter: fixed_width_bits(value, 5) for value, letter in enumerate(ALPHABET)})


class Found(NamedTuple):
    start: int
    end: int
    report: Report | None
    problem: str = ""


def encode(report: Report) -> str:
    body = _letters(pack(report))
    if len(body) > MAX_LETTERS:
        raise Refusal(f"That is too much for one result code, which holds {MAX_LETTERS:,} letters.")
    letters = _letters(fixed_width_bits(len(body), 5 * LENGTH_LETTERS)) + body
    return f"DSR{VERSION}-{letters}{_checksum(letters)}"


def count_codes(text: str) -> int:
    """Without opening them, so the damaged count too."""
    return len(_MARKER.findall(text))


def find_codes(text: str) -> Iterator[Found]:
    """Each code in order, with its report or the reason that it has none."""
    position = 0
    while marker := _MARKER.search(text, position):
        try:
            report, position = _read(text, marker)
            yield Found(marker.start(), position, report)
        except Refusal as refusal:
            word = _REST_OF_WORD.match(text, marker.end())
            position = word.end() if word else marker.end()
            yield Found(marker.start(), position, None, str(refusal))


def _read(text: str, marker: re.Match[str]) -> tuple[Report, int]:
    if marker[1] != VERSION:
        raise Refusal(NEWER if int(marker[1]) > int(VERSION) else DAMAGED)
    # A code gives its own length, so it can be followed across line breaks and told from the words after it.
    length, position = _take(text, marker.end(), LENGTH_LETTERS)
    body, position = _take(text, position, int(length.translate(_BITS), 2))
    checksum, position = _take(text, position, CHECKSUM_LETTERS)
    if checksum != _checksum(length + body):
        raise Refusal(DAMAGED)
    try:
        return unpack(body.translate(_BITS)), position
    except Malformed:
        raise Refusal(DAMAGED) from None
    except UnknownIds:
        raise Refusal(FOREIGN) from None


def _take(text: str, position: int, count: int) -> tuple[str, int]:
    """The next letters, without the noise between them, and where they end."""
    taken = ""
    while len(taken) < count and (run := _LETTERS.match(text, position)):
        wanted = run[1][: count - len(taken)]
        taken, position = taken + wanted, run.start(1) + len(wanted)
    if not 0 < len(taken) == count:
        raise Refusal(DAMAGED)
    return taken.upper(), position


def _letters(bits: str) -> str:
    return "".join(ALPHABET[int(bits[at : at + 5].ljust(5, "0"), 2)] for at in range(0, len(bits), 5))


def _checksum(letters: str) -> str:
    return _letters(fixed_width_bits(crc32(letters.encode()), 5 * CHECKSUM_LETTERS))
