"""The plan alone, in the answer's own words. Every format is made from these parts."""

from dataclasses import dataclass
from datetime import date, datetime

from ...trip.base import Language
from ...trip.plan import Plan
from ...trip.request import TripRequest
from ..answer.bookings import booking_list
from ..answer.costs import cost_table
from ..answer.days import day_heading, timetable
from ..answer.heading import trip_heading, trip_title
from .markup import as_text
from .price_sources import price_sources


@dataclass(frozen=True)
class Document:
    plan: Plan
    request: TripRequest | None
    """None for a public copy."""
    language: Language
    now: datetime

    @property
    def wishes(self) -> TripRequest:
        return self.request or TripRequest()

    @property
    def today(self) -> date:
        """Where the trip starts, whatever the zone of the computer that exports it."""
        first = next(self.plan.items(), None)
        return self.now.astimezone(first.start.tzinfo if first else self.now.tzinfo).date()

    @property
    def title(self) -> str:
        return as_text(trip_title(self.plan, self.request, self.language))

    def parts(self) -> list[tuple[str, str]]:
        """Each part's kind, and its Markdown."""
        plan, language = self.plan, self.language
        several = len({day.city for day in plan.days}) > 1
        days = (
            f"{day_heading(number, day, language, with_city=several)}\n\n{timetable(day, language)}"
            for number, day in enumerate(plan.days, 1)
        )
        parts = (
            ("heading", trip_heading(plan, self.request, language, budget_rate=None, year=True)),
            *(("day", day) for day in days),
            ("bookings", booking_list(plan, self.wishes, language, self.today)),
            ("cost", cost_table(plan, self.wishes, language, budget_rate=None)),
            ("sources", price_sources(plan, language, self.today)),
        )
        return [(kind, text) for kind, text in parts if text]

    def markdown(self) -> str:
        return "\n\n".join(text for _, text in self.parts()) + "\n"
