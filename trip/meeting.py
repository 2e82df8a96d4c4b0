"""A meeting: a fixed point that a business trip is planned round."""

from datetime import date, datetime, time, timedelta, tzinfo
from typing import Self

from pydantic import Field, model_validator

from .base import LocalTime, Value

MAX_MEETINGS = 30
USUAL_LENGTH = timedelta(hours=2)
WORKING_DAY = time(9), time(18)


class Meeting(Value):
    """A time with no offset is local to the meeting's city."""

    name: str | None = Field(default=None, max_length=200)
    place: str | None = Field(default=None, max_length=200, description="The venue, as the traveller wrote it.")
    city: str | None = Field(default=None, max_length=200, description="By default, the one that `place` names.")
    start: datetime
    end: datetime | None = Field(default=None, description="Two hours after the start, if it is not known.")
    all_day: bool = Field(default=False, description="Its hours are only the usual working day's.")

    @model_validator(mode="after")
    def _ends_after_it_starts(self) -> Self:
        if not 2000 <= self.start.year <= 2200:
            raise ValueError("start is not in this century")
        if self.end and (self.end.tzinfo is None) != (self.start.tzinfo is None):
            raise ValueError("start and end must both have an offset, or neither")
        if self.end and self.end <= self.start:
            raise ValueError("end must be after start")
        return self

    def times_in(self, zone: tzinfo | None) -> tuple[datetime, datetime]:
        start, end = (
            moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)
            for moment in (self.start, self.end or self.start + USUAL_LENGTH)
        )
        return start, end


class OpenMeeting(Value):
    """One that has been spoken of, and may still lack its day or its hour."""

    name: str | None = None
    place: str | None = None
    city: str | None = None
    day: date | None = None
    starts: LocalTime | None = None
    ends: LocalTime | None = None
    minutes: int | None = None
    all_day: bool = False
