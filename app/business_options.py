"""The options of `tripwright plan` that make a business trip."""

import sys
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..trip.errors import UsageError

if TYPE_CHECKING:
    from ..trip.request import WordedEdit

MeetingsOption = Annotated[
    Path | None, typer.Option(metavar="FILE", description="An .ics file of the trip's meetings.")
]
PolicyOption = Annotated[Path | None, typer.Option(metavar="FILE", description="The company's travel policy.")]
GradeOption = Annotated[str | None, typer.Option(metavar="NAME", description="Your grade in the policy.")]

_LONGEST_GRADE = 60


def business_message(
    words: list[str] | None, calendar: Path | None, grade: str | None, now: datetime | None
) -> "str | WordedEdit":
    if not (calendar or grade):
        if words is None:
            raise UsageError("Say what you want, or give --meetings FILE.")
        return " ".join(words)
    from ..tools.answer.markdown import plain
    from ..tools.business.calendar_meetings import read_meetings
    from ..trip.request import WordedEdit

    given: dict[str, Any] = {"grade": grade[:_LONGEST_GRADE]} if grade else {}
    if calendar:
        given["meetings"], left_out = read_meetings(calendar, now)
        for line in left_out:
            print(f"tripwright: Left out {plain(line)}.", file=sys.stderr)
    return WordedEdit(text=" ".join(words or ()), **given)
