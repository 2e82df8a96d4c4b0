"""What a business trip asks suppliers: each leg on every day that could serve it, and a hotel by each venue."""

from datetime import date, timedelta
from itertools import pairwise
from typing import NamedTuple

from .agenda import Agenda, Visit
from .brief import Brief
from .geo import distance_km
from .offer import JourneyQuery, RailNeeds, SeatClass, StayQuery
from .place import City
from .skeleton import Nights, Skeleton

_DAY = timedelta(days=1)
_LONG_HAUL_KM = 4000


class Crossing(NamedTuple):
    """From home or a visit, to the next visit or home. It has no queries where the trip needs no such journey."""

    before: Visit | None
    after: Visit | None
    queries: list[JourneyQuery]


def crossings(brief: Brief, agenda: Agenda) -> list[Crossing]:
    brief, ends = without_held(brief), [None, *agenda.visits, None]
    found: list[Crossing] = []
    for before, after in pairwise(ends):
        origin, destination = before.city if before else brief.origin, after.city if after else brief.home
        queries: list[JourneyQuery] = []
        if origin and destination and origin != destination:
            days = _days(agenda, before, after, distance_km(origin.point, destination.point) > _LONG_HAUL_KM)
            today = brief.now.astimezone(origin.zone).date()
            queries = [_query(brief, origin, destination, day) for day in sorted({max(day, today) for day in days})]
            if brief.wishes_for(queries[0]).booked:
                queries = [query for query in queries if query.date == max(days[0], today)]
        found.append(Crossing(before, after, queries))
    return found


def without_held(brief: Brief) -> Brief:
    """A ticket in hand is one offer among the others, since a meeting that has moved may rule it out."""
    return brief.model_copy(update={"held": ()})


def hotel_queries(brief: Brief, agenda: Agenda, skeleton: Skeleton) -> dict[str, StayQuery]:
    """By visit. Until a plan has settled the nights, they are the ones between its meetings, or the one before."""
    queries: dict[str, StayQuery] = {}
    for visit in agenda.visits:
        between, today = (visit.last_day - visit.first_day).days, brief.now.astimezone(visit.city.zone).date()
        likely = Nights(check_in=max(visit.first_day - _DAY * (not between), today), count=max(between, 1))
        nights = skeleton.nights.get(visit.id, likely)
        if visit.city != brief.origin:
            queries[visit.id] = StayQuery.of(brief.party, visit.city, visit.area, nights.check_in, nights.count)
    return queries


def _days(agenda: Agenda, before: Visit | None, after: Visit | None, is_long_haul: bool) -> list[date]:
    """The likeliest first."""
    eves = [after.first_day - n * _DAY for n in range(3 if is_long_haul else 2)] if after else []
    if not before:
        return [*filter(None, [agenda.leave_on]), *eves]
    morrows = [before.last_day, before.last_day + _DAY]
    if not after:
        return [*filter(None, [agenda.return_on]), *morrows]
    return [before.last_day, *(day for day in (*morrows, *eves) if before.last_day < day <= after.first_day)]


def _query(brief: Brief, origin: City, destination: City, day: date) -> JourneyQuery:
    request = brief.request
    query = JourneyQuery(
        origin=origin,
        destination=destination,
        date=day,
        seats=brief.party.rail_seats,
        adults=brief.party.adults,
        child_ages=brief.party.child_ages,
        seat_class=request.seat_class or _cabin(brief),
        origin_terminal=brief.terminals.get(origin.id),
        destination_terminal=brief.terminals.get(destination.id),
    )
    wishes = brief.wishes_for(query)
    mode = wishes.mode or request.mode
    by_rail = not wishes.booked and mode in (None, "train")
    rail = RailNeeds(high_speed=request.high_speed, direct_only=request.direct_only) if by_rail else None
    return query.model_copy(update={"rail": rail, "by_coach": mode == "coach"})


def _cabin(brief: Brief) -> SeatClass | None:
    """A supplier of flights prices one cabin at a time."""
    cabin = brief.agenda and brief.agenda.allowance.seats.get("flight")
    return None if cabin == "economy" or brief.request.thrifty else cabin
