"""A business trip made definite: each meeting at a real place and moment, and what the policy allows."""

from datetime import date, datetime, timedelta

from .base import Value
from .place import Area, City, Place
from .policy import Allowance

UNPLACED_MARGIN = timedelta(minutes=30)
"""Added before a meeting whose venue is only known to be somewhere in town. Half of it is added after."""
LEAST_BUFFER = timedelta(minutes=15)


class Appointment(Value):
    name: str
    venue: Place
    is_placed: bool
    """If not, the venue's point is the town centre."""
    start: datetime
    end: datetime


class Visit(Value):
    """One unbroken time in a city."""

    id: str
    city: City
    appointments: tuple[Appointment, ...]
    area: Area
    """Where to stay, near the venue."""

    @property
    def first_day(self) -> date:
        return self.appointments[0].start.date()

    @property
    def last_day(self) -> date:
        return self.appointments[-1].end.date()


class Agenda(Value):
    visits: tuple[Visit, ...]
    allowance: Allowance
    leave_on: date | None = None
    """The day on which the traveller wishes to set out."""
    return_on: date | None = None
