"""Something that the traveller must put right before there can be a plan."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal, Self

from .base import Language, Value
from .place import City

Awaited = Literal["origin", "destination"]

_REFUSALS = {"empty_message", "message_too_long", "trip_too_long", "party_too_large", "no_guide", "no_valid_plan"}
_DATES = ("start_date", "end_date", "days", "days_by_city")
_PARTY = ("adults", "children", "child_ages", "rooms", "budget")
_AT_FAULT = {
    "trip_too_long": _DATES[1:],
    "conflicting_dates": _DATES[1:],
    "too_few_days": _DATES[1:],
    "ambiguous_date": _DATES[:2],
    "past_date": _DATES[:2],
    "date_too_far": _DATES[:2],
    "party_too_large": _PARTY,
    "no_adult": _PARTY,
    "too_few_rooms": ("rooms",),
    "unknown_grade": ("grade",),
    "meeting_at_home": ("origin",),
    "unknown_origin": ("origin",),
    "unknown_destination": ("destinations",),
    "no_guide": ("destinations",),
    "same_place": ("origin", "destinations"),
}
_AWAITS: dict[str, Awaited] = {
    "unknown_origin": "origin",
    "ambiguous_origin": "origin",
    "unknown_destination": "destination",
    "ambiguous_destination": "destination",
    "no_origin": "origin",
    "meeting_at_home": "origin",
    "meeting_city": "destination",
    "which_destination": "destination",
    "no_destination": "destination",
    "no_guide": "destination",
    "same_place": "destination",
}


class Problem(Value):
    code: str
    message: str
    options: tuple[str, ...] = ()
    stranger: str | None = None
    """The name that no city has."""
    meeting: datetime | None = None
    """The start of the one that it asks to have moved."""

    @classmethod
    def of(cls, language: Language, code: str, zh: str, en: str) -> Self:
        return cls(code=code, message=language.pick(zh, en))

    @property
    def is_refusal(self) -> bool:
        """Otherwise it is a question."""
        return self.code in _REFUSALS

    @property
    def fields(self) -> tuple[str, ...]:
        """The request's fields whose new values are not worth remembering."""
        return _AT_FAULT.get(self.code, ())

    @property
    def awaits(self) -> Awaited | None:
        return _AWAITS.get(self.code)


def no_such_city(role: Awaited, name: str, language: Language) -> Problem:
    message = language.pick(f"没有找到叫“{name}”的城市。", f"I don't know a city called “{name}”.")
    return Problem(code=f"unknown_{role}", message=message, stranger=name)


def which_city(role: Awaited, options: Sequence[City], language: Language) -> Problem:
    zh = "还是".join(city.name.zh for city in options)
    en = " or ".join(f"{city.name.en} {city.name.zh}" for city in options)
    message = language.pick(f"你说的是{zh}？", f"Do you mean {en}?")
    return Problem(code=f"ambiguous_{role}", message=message, options=tuple(city.name.zh for city in options))
