"""Which guides could hold a place that a message names, told from their text, so that the others are never parsed."""

import re
from collections.abc import Mapping

_PROSE = re.compile(r"(?m)^[ -]*(?:note|theme|intro|booking|dishes|text|tags|hours|point|places|kind):.*$")
_OTHER_SECTIONS = re.compile(r"(?m)^(?:routes|cautions):.*(?:\n[ -].*|\n$)*")
_RUNS = re.compile(r"[\u4e00-\u9fff]{2,}|[a-z]{3,}(?:[ '-]+[a-z]+)*")
_UNITS = re.compile(r"[\u4e00-\u9fff]|[a-z]+")
_TOO_COMMON_FOR_A_NAME = 8
_LONGEST_NAME = 8


def names_of(guide_text: str) -> str:
    return _spaced(_PROSE.sub("", _OTHER_SECTIONS.sub("", guide_text)).lower())


def sharing_a_name(folded: str, names: Mapping[str, str]) -> set[str]:
    """For each stretch of the message, the guides that have the longest part of it."""
    found: set[str] = set()
    for run in set(_RUNS.findall(folded)):
        units, reached = _UNITS.findall(run), 0
        for start in range(len(units)):
            holders, end = list(names), start + (not run.isascii())
            while end < min(len(units), start + _LONGEST_NAME):
                words = f" {' '.join(units[start : end + 1])} "
                if not (still := [city for city in holders if words in names[city]]):
                    break
                holders, end = still, end + 1
            if end > max(reached, start + (not run.isascii())) and len(holders) <= _TOO_COMMON_FOR_A_NAME:
                found.update(holders)
                reached = end
    return found


def _spaced(text: str) -> str:
    return f" {' '.join(_UNITS.findall(text))} "
