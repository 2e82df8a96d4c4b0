"""Weighing a business trip's journeys and hotels, by the traveller's wishes, the policy, money and time."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta

from ..agenda import Agenda, Visit
from ..brief import Brief
from ..geo import distance_km
from ..offer import NO_SEATS, Fare, JourneyOffer, JourneyOffers, StayOffer
from ..place import BROADER
from ..policy import Allowance, rank_of
from ..request import TripRequest
from .journeys import Journey
from .passages import Bed, Option, Step
from .weighing import broken_wishes, doubt, fare_burden, hours_outside, is_wrong_class
from .weights import weight_of

_HOUR = timedelta(hours=1)
_A_CHANGE, _BELOW_THE_GRADE, _A_NIGHT_ON_THE_WAY = 80, 100, 400
_PREFERRED = 300  # for each hour, or each 20 yuan, of what the traveller wants least of
_ANOTHER_DAY = 2.8
# A hotel is weighed in yuan a room and night.
_A_KM, _UNPLACED_KM, _ANOTHER_TIER, _SHARE_OF_THE_PRICE, _NO_PRICE = 60, 2, 400, 0.5, 2000
_MOST_BEDS = 8


def fares_for(brief: Brief, agenda: Agenda, leg: JourneyOffers, offer: JourneyOffer, any_is_real: bool) -> list[Option]:
    """One for each class that has the seats. The grade's own class is booked, but its price decides no route."""
    request, party, allowance, mode = brief.request, brief.party, agenda.allowance, offer.mode
    wishes, seats = brief.wishes_for(leg.query), party.rail_seats if mode == "train" else party.air_seats
    fares = [fare for fare in offer.fares if fare.has_seats(seats)]
    hurt, burden = _hurt(brief, leg, offer, any_is_real), _burden(brief, allowance, leg, offer, any_is_real)
    overnight = _takes_a_night(offer)
    least = min((fare_burden(offer, fare, request, overnight) for fare in fares), default=0)
    is_frugal = request.thrifty or request.seat_class or wishes.prefer == "cheapest"
    entitled = None if is_frugal else allowance.seats.get(mode)

    def comfort(fare: Fare) -> float:
        if entitled and rank_of(mode, fare.seat_class) == rank_of(mode, entitled):
            return least + float(fare.price.amount) / 1000
        cheapest = _PREFERRED * float(fare.price.amount) / 20 * (wishes.prefer == "cheapest")
        return fare_burden(offer, fare, request, overnight) + cheapest + _BELOW_THE_GRADE * bool(entitled)

    def option(fare: Fare) -> Option:
        journey = Journey(leg, offer, fare)
        cost = float(price.amount) if (price := journey.price(party)) else 0
        return Option(
            hurt + weight_of("seat_class", request) * _is_another_class(offer, fare, request),
            not offer.booked and any(not allowance.allows_seat(mode, each.seat_class) for each in fare.parts or [fare]),
            burden + comfort(fare),
            cost,
            (Step(journey, None, None, offer.departs, offer.arrives, cost),),
        )

    return [option(fare) for fare in fares]


def _is_another_class(offer: JourneyOffer, fare: Fare, request: TripRequest) -> bool:
    """A flight in economy is no way round a wish for a higher class."""
    is_below = request.seat_class in ("business", "first") and fare.seat_class == "economy"
    return not offer.booked and (is_below or is_wrong_class(offer, fare, request))


def _hurt(brief: Brief, leg: JourneyOffers, offer: JourneyOffer, any_is_real: bool) -> float:
    query, request, wishes = leg.query, brief.request, brief.wishes_for(leg.query)
    departs, arrives = (_hours_into(query.date, moment) for moment in (offer.departs, offer.arrives))
    broken = broken_wishes(offer, wishes, request)
    if missed := hours_outside(wishes, departs, arrives):
        broken["inbound" if query.destination == brief.home else "outbound"] = 1 + missed / 100
    shortage = leg.shortages.get(offer.mode)
    if offer.timing == "approximate" and not offer.booked:
        broken["seats"] = shortage in NO_SEATS or (shortage == "no_service" and any_is_real)
    return sum(weight_of(name, request) * how_much for name, how_much in broken.items() if how_much)


def may_not_run(leg: JourneyOffers, offer: JourneyOffer) -> bool:
    """An estimate that a supplier has ruled out, or one of a slow train, whose hour is only a guess."""
    if offer.timing == "scheduled" or offer.booked:
        return False
    is_slow = offer.mode == "train" and not offer.high_speed and any(other.high_speed for other in leg.offers)
    return is_slow or leg.shortages.get(offer.mode) in (*NO_SEATS, "no_service")


def on_another_day(wished: date | None, day: date) -> float:
    return _ANOTHER_DAY + abs((day - wished).days) / 100 if wished and wished != day else 0


def _burden(brief: Brief, allowance: Allowance, leg: JourneyOffers, offer: JourneyOffer, any_is_real: bool) -> float:
    on_board, departs = (offer.arrives - offer.departs) / _HOUR, _hours_into(leg.query.date, offer.departs)
    prefer = brief.wishes_for(leg.query).prefer or ""
    return (
        allowance.hour_value * on_board / 2
        + _PREFERRED * {"earliest": departs, "latest": 24 - departs, "fastest": on_board}.get(prefer, 0)
        + _A_CHANGE * offer.changes
        + (_A_NIGHT_ON_THE_WAY + 4 * allowance.hour_value) * _takes_a_night(offer)
        + (doubt(offer, any_is_real) if offer.timing == "approximate" and not offer.booked else 0)
    )


def _takes_a_night(offer: JourneyOffer) -> bool:
    return _hours_into(offer.departs.date(), offer.arrives) >= 24 + 3


def _hours_into(day: date, moment: datetime) -> float:
    return (moment.replace(tzinfo=None) - datetime.combine(day, time())) / _HOUR


def beds_for(brief: Brief, agenda: Agenda, visit: Visit, offers: Sequence[StayOffer]) -> list[Bed]:
    """The best, the best that the policy allows, then each that is the cheapest so near the venue."""
    request, venue = brief.request, visit.area.point

    def km(offer: StayOffer) -> float:
        return distance_km(offer.point, venue) + _UNPLACED_KM * (not offer.is_placed)

    def bed(offer: StayOffer) -> Bed:
        price = float(offer.nightly.amount) if offer.nightly else _NO_PRICE * (not offer.booked)
        if request.thrifty or request.cheapest_room:
            burden = price
        else:
            # A band's bottom is seldom to be had, so its middle is planned for where the limits allow.
            usual = float(sum(offer.band)) / 2 if offer.band else price
            burden = _SHARE_OF_THE_PRICE * (2 * usual - price) + _ANOTHER_TIER * (offer.tier == "budget")
        breaches = not (offer.booked or agenda.allowance.allows_room(visit.city.id, offer.nightly))
        hurt = 0 if offer.booked else sum(weight_of(name, request) for name in _unmet(offer, request))
        return Bed(offer, hurt, breaches, burden + _A_KM * km(offer))

    beds = sorted(map(bed, offers), key=lambda each: (each.hurt, each.breaches, each.burden))
    chosen, nearest = [beds[0], *[each for each in beds if not each.breaches][:1]], float("inf")
    for each in sorted(beds, key=lambda each: (each.offer.price, km(each.offer))):
        if km(each.offer) < nearest:
            chosen, nearest = [*chosen, each], km(each.offer)
    return [each for number, each in enumerate(chosen) if each not in chosen[:number]][:_MOST_BEDS]


def _unmet(offer: StayOffer, request: TripRequest) -> Iterator[str]:
    if request.nightly_budget and offer.price > request.nightly_budget.amount:
        yield "nightly_budget"
    if request.stay_tier not in (None, offer.tier):
        yield "stay_tier"
    if not offer.band:
        has = {*offer.features, *map(BROADER.get, offer.features)}
        yield from ("stay_features" for feature in request.hotel_features if feature not in has)
        if (request.hotel_brand or "").lower() not in (offer.hotel or "").lower():
            yield "hotel_brand"
