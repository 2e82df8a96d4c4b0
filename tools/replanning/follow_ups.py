"""Which follow-ups mend the plan as it stands, and which plan the trip afresh."""

from typing import Any

from ...memory.conversations import Conversation
from ...trip.base import Language
from ...trip.problem import Problem
from ...trip.request import TripRequest
from ..dialogue.turn import Understood
from ..language.names import Names
from ..language.spelling import respell
from .progress import is_over, is_under_way

_OF_ITS_DAYS = {
    "day_wishes", "must_see", "would_like", "avoid", "avoid_kinds", "pace", "late_mornings", "avoid_foods", "meetings",
}  # fmt: skip
_OF_ANOTHER_TRIP = {
    "origin", "destinations", "days_by_city", "in_order", "first_city", "last_city", "day_trips", "return_to", "loop",
    "one_way", "adults", "children", "child_ages",
}  # fmt: skip


def wishes_to_mend(understood: Understood, conversation: Conversation, names: Names) -> dict[str, Any] | Problem | None:
    """The request's fields that the message has changed; or None if the trip is to be planned afresh."""
    trip, is_undo = understood.trip, understood.intent == "undo"
    if not (last := trip.planned) or understood.problem or understood.aside or understood.order:
        return None
    has_begun, has_met_trouble = is_under_way(last, understood.now), bool(trip.mishaps or conversation.trip.mishaps)
    if not (has_begun or has_met_trouble or last.request.meetings):
        return None
    language = last.language
    said_before = (conversation.earlier or trip if is_undo else conversation.trip).request
    now, said, before = (respell(r, names, language)[0] for r in (understood.request, trip.request, said_before))
    wishes = {
        name: getattr(now, name)
        for name in TripRequest.model_fields
        if getattr(now, name) != getattr(last.request, name)
        and (name == "meetings" or getattr(said, name) != getattr(before, name))
    }
    if "start_date" in wishes or is_over(last, understood.now):
        return None
    is_another_trip = bool(_OF_ANOTHER_TRIP.intersection(wishes)) or _venues(now) != _venues(last.request)
    if has_begun:
        has_left = any(item.start <= understood.now for item in last.plan.items())
        return wishes if not is_another_trip else _too_late(language) if has_left else None
    is_news = trip.mishaps != last.mishaps
    if is_another_trip or [m.start.date() for m in now.meetings] != [m.start.date() for m in last.request.meetings]:
        return None
    if has_met_trouble:
        return wishes if is_news or _OF_ITS_DAYS.issuperset(wishes) else None
    if now.meetings and now.meetings[0].start.time() < last.request.meetings[0].start.time():
        return None  # It may need the night before, which is no day of this plan.
    return wishes if set(wishes) == {"meetings"} or (is_undo and not wishes) else None


def _venues(request: TripRequest) -> list[tuple[str, str]]:
    return sorted((meeting.city or "", meeting.place or "") for meeting in request.meetings)


def _too_late(language: Language) -> Problem:
    return Problem.of(
        language,
        "under_way",
        "行程已经开始，城市、会场和人数不能再改；余下的景点、酒店、交通和天数可以。要另排一趟的话，请连同出发地和出发日期一起告诉我。",
        "The trip has begun, so its cities, venues and party are fixed; its sights, hotels, journeys and length are "
        "not. For another trip, tell me again with where and when it starts.",
    )
