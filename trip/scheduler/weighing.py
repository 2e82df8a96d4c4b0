"""Weighing one journey: the wishes that it breaks, and its burden of fare and time."""

from collections.abc import Hashable, Iterator
from datetime import datetime, timedelta
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from ..brief import Brief
from ..offer import NO_SEATS, Fare, JourneyOffer, JourneyOffers, SeatClass
from ..place import City
from ..request import JourneyWishes, TripRequest
from .journeys import (
    FEW_SEATS,
    Access,
    Journey,
    check_in_minutes,
    exit_minutes,
    is_at_the_door,
    transit_serves,
    usual_access,
)
from .weights import weight_of

HOURS_A_DAY = 10.5

_A_NIGHT = timedelta(hours=6)
_SLEEPERS: set[SeatClass] = {"deluxe_sleeper", "soft_sleeper", "emu_sleeper", "hard_sleeper"}

# A burden is in yuan a head.
_WRONG_CLASS = 5_000
_PREFERRED = 300  # for each hour, or each 20 yuan, of what the traveller wants least of
_STANDING = 2_000
_UNCONFIRMED = 600  # an estimate, against a supplier's real offer
_FLOATING_AIR_FARE = 200
_SLOW_TRAIN = 200  # there are few of them, so one at the hour that suits is unlikely
_NIGHT_IN_A_SEAT = 300
_A_CHANGE_OF_TRAINS = 80
_LAST_FEW_SEATS = 15  # they may be gone before the traveller has paid
_HOME_A_DAY_LATE = 900
_UNSOCIAL_HOUR = 90
_LOST_HOUR_AT_LEAST = 20
_SLOW_HOURS_A_DAY, _TIRING_AFTER_HOURS = 2.5, 5.5


class Weighed(NamedTuple):
    journey: Journey
    hurt: float
    """The weight of the wishes that it breaks. No saving makes up for any."""
    burden: float
    cost: float
    """For the party, with the rides to and from it."""
    sets_out: float
    """When the traveller leaves one town for it, in local hours from the trip's first midnight."""
    in_town: float


class _Class(NamedTuple):
    """What one fare adds to the weight of its offer."""

    fare: Fare
    hurt: float
    burden: float
    burden_if_cheapest_is_wanted: float
    cost: float


def rank_journeys(brief: Brief, leg: JourneyOffers, hour_value: float) -> list[Journey]:
    """One leg on its own, the best first."""
    catchable = (each for each in weigh(brief, leg, hour_value, usual_access) if each.journey.be_there_by > brief.now)
    return [each.journey for each in sorted(catchable, key=lambda each: (each.hurt, each.burden))]


def weigh(brief: Brief, leg: JourneyOffers, hour_value: float, access: Access) -> Iterator[Weighed]:
    """Each offer that has enough seats, in the class that suits best, and in any other that costs less."""
    scales = _Scales(brief, leg, hour_value, access)
    for _, run in groupby(leg.offers, key=service_of):
        yield from scales.weigh(list(run))


def service_of(offer: JourneyOffer) -> Hashable:
    """The same for the estimates of one way to go, which are copies that differ only in their hours."""
    if offer.code or offer.booked or offer.timing == "scheduled":
        return id(offer)
    return id(offer.fares), offer.mode, offer.origin_code, offer.destination_code


class _Scales:
    """For one leg."""

    def __init__(self, brief: Brief, leg: JourneyOffers, hour_value: float, access: Access) -> None:
        self._brief, self._leg, self._hour_value, self._access = brief, leg, hour_value, access
        self._wishes = brief.wishes_for(leg.query)
        self._request = brief.request.on_journey(self._wishes)
        self._homeward = leg.query.destination == brief.home
        self._days_in_hand = (brief.dates[-1] - leg.query.date).days if self._homeward else 0
        self._leaves_sights = self._homeward or brief.is_day_trip(leg.query.origin)
        self._any_is_real = any(offer.timing == "scheduled" for offer in leg.offers)
        self._any_is_fast = any(offer.high_speed for offer in leg.offers)

    def weigh(self, run: list[JourneyOffer]) -> Iterator[Weighed]:
        """What does not depend on the hours is worked out once for the run."""
        brief, leg, wishes, hour_value, first = self._brief, self._leg, self._wishes, self._hour_value, run[0]
        request, query, homeward, days_in_hand = self._request, leg.query, self._homeward, self._days_in_hand
        day, offset = query.date.toordinal(), (query.date - brief.start).days * 24
        mode, prefer, gets_up = first.mode, wishes.prefer, 8 if request.is_gentle else 7.5
        estimated = first.timing == "approximate" and not first.booked
        doubted, changing = estimated * doubt(first, self._any_is_real), _A_CHANGE_OF_TRAINS * bool(first.parts)
        by_transit = request.rides_only_one_way and request.local_transport == "transit" and brief.days > 1
        has_hours = any((wishes.leave_after, wishes.leave_by, wishes.arrive_after, wishes.arrive_by))
        is_a_slow_guess = estimated and self._any_is_fast and mode == "train" and not first.high_speed
        always_broken = self._broken_at_any_hour(first, estimated)
        ends: dict[tuple[bool, bool], tuple[float, float, int]] = {}
        classes: dict[bool, list[_Class]] = {}

        for offer in run:
            leaves_at, comes_at = offer.departs, offer.arrives
            departs, arrives = _hours_into(day, leaves_at), _hours_into(day, comes_at)
            by_day = transit_serves(mode, departs, arriving=False), transit_serves(mode, arrives, arriving=True)
            before, after, fares_at_the_ends = ends.get(by_day) or ends.setdefault(by_day, self._ends(first, *by_day))
            on_board = (comes_at.timestamp() - leaves_at.timestamp()) / 3600
            lost = HOURS_A_DAY - daytime(departs - before) if self._leaves_sights else daytime(arrives + after)
            days_late = max(arrives // 24 - days_in_hand, 0) if self._leaves_sights else 0
            least = {"earliest": departs, "latest": 24 - departs, "fastest": on_board}.get(prefer, 0) if prefer else 0
            burden = (
                hour_value * (before + on_board + after) / 2
                + max(hour_value, _LOST_HOUR_AT_LEAST) * lost
                + hour_value * max(on_board - _TIRING_AFTER_HOURS, 0) * (arrives < 24)
                + _UNSOCIAL_HOUR * _unsocial_hours(gets_up, departs - before, arrives + after)
                + _HOME_A_DAY_LATE * days_late
                + _PREFERRED * least
                + doubted
                + changing
            )

            broken = always_broken.copy()
            if has_hours and (missed := hours_outside(wishes, departs, arrives - 24 * days_in_hand)):
                broken["inbound" if homeward else "outbound"] = 1 + missed / 100
            # An estimate's hours are nominal, so only a real service is a reason to come home late.
            if days_late and (request.end_date or estimated or not homeward):
                broken["end_date"] = 1
            if by_transit and not ((by_day[0] or query.origin == brief.origin) and (by_day[1] or homeward)):
                broken["local_transport"] = 1
            # A short trip is not spent on a slow train that is only guessed to run, whatever it would save.
            if is_a_slow_guess and not request.slow_trains and on_board > _SLOW_HOURS_A_DAY * brief.days:
                broken["slow_guess"] = 1
            hurt = _hurt_of(broken, request) if broken else 0

            overnight = comes_at.toordinal() > leaves_at.toordinal() and comes_at - leaves_at > _A_NIGHT
            if overnight not in classes:
                classes[overnight] = list(_classes(brief, request, leg, offer, overnight))
            for fare, wrong_class, discomfort, if_cheapest, cost in classes[overnight]:
                yield Weighed(
                    Journey(leg, offer, fare),
                    hurt + wrong_class,
                    burden + discomfort + if_cheapest * (prefer == "cheapest"),
                    fares_at_the_ends + cost,
                    offset + departs - before,
                    offset + arrives + after,
                )

    def _broken_at_any_hour(self, offer: JourneyOffer, estimated: bool) -> dict[str, float]:
        broken, shortage = broken_wishes(offer, self._wishes, self._request), self._leg.shortages.get(offer.mode)
        broken["seats"] = estimated and (shortage in NO_SEATS or (shortage == "no_service" and self._any_is_real))
        return {name: how_much for name, how_much in broken.items() if how_much}

    def _ends(self, offer: JourneyOffer, leaves_by_day: bool, arrives_by_day: bool) -> tuple[float, float, int]:
        """The hours that it needs before and after, and the fares of its rides."""

        def ride(city: City, name: str | None, code: str | None, by_day: bool) -> tuple[int, int]:
            return (0, 0) if is_at_the_door(offer, city) else self._access(city, offer.mode, name, code, by_day)

        way_there, fare_there = ride(self._leg.query.origin, offer.origin, offer.origin_code, leaves_by_day)
        way_on, fare_on = ride(self._leg.query.destination, offer.destination, offer.destination_code, arrives_by_day)
        return (check_in_minutes(offer) + way_there) / 60, (exit_minutes(offer) + way_on) / 60, fare_there + fare_on


def _unsocial_hours(gets_up: float, sets_out: float, in_town: float) -> float:
    back = (in_town - 5) % 24 + 5
    return max(gets_up - sets_out, 0) + max(back - 22, 0) * 1.5 + max(7 - back, 0)


def _classes(
    brief: Brief, request: TripRequest, leg: JourneyOffers, offer: JourneyOffer, overnight: bool
) -> Iterator[_Class]:
    party, dearest = brief.party, float("inf")
    seats = party.rail_seats if offer.mode == "train" else party.air_seats
    rated = [(fare_burden(offer, fare, request, overnight), fare) for fare in offer.fares if fare.has_seats(seats)]
    for discomfort, fare in sorted(rated, key=lambda pair: pair[0]):
        if (amount := float(fare.price.amount)) < dearest:
            dearest = amount
            hurt = weight_of("seat_class", request) if is_wrong_class(offer, fare, request) else 0
            cost = 0 if offer.booked and not offer.paid else amount * float(Journey(leg, offer, fare).fares(party))
            yield _Class(fare, hurt, discomfort, _PREFERRED * amount / 20, cost)


def _hours_into(day: int, moment: datetime) -> float:
    return (moment.toordinal() - day) * 24 + moment.hour + moment.minute / 60


def _hurt_of(broken: dict[str, float], request: TripRequest) -> float:
    return sum(weight_of(name, request) * how_much for name, how_much in broken.items())


@lru_cache(maxsize=4096)
def daytime(hour: float) -> float:
    """Sightseeing hours from the first midnight until `hour`. An evening counts for half."""
    days, clock = divmod(max(hour, 0), 24)
    return days * HOURS_A_DAY + min(max(clock - 9, 0), 9) + min(max(clock - 18, 0), 3) / 2


def doubt(estimate: JourneyOffer, any_is_real: bool) -> float:
    if estimate.mode in ("coach", "ferry"):
        # No supplier sells these, so it says nothing that none has confirmed it.
        return _UNCONFIRMED * (not any_is_real)
    if estimate.mode == "flight":
        return _UNCONFIRMED + _FLOATING_AIR_FARE
    return _UNCONFIRMED + _SLOW_TRAIN * (not estimate.high_speed)


def fare_burden(offer: JourneyOffer, fare: Fare, request: TripRequest, overnight: bool) -> float:
    return (
        float(fare.price.amount)
        + _NIGHT_IN_A_SEAT * (overnight and fare.seat_class not in _SLEEPERS)
        + _LAST_FEW_SEATS * (fare.seats_left is not None and fare.seats_left <= FEW_SEATS)
        + _STANDING * (fare.seat_class == "standing")
        + _WRONG_CLASS * is_wrong_class(offer, fare, request)
    )


def is_wrong_class(offer: JourneyOffer, fare: Fare, request: TripRequest) -> bool:
    if request.seat_class in (None, fare.seat_class):
        return False
    return offer.mode == "train" or (offer.mode == "flight" and request.class_is_for_flights_too)


def broken_wishes(offer: JourneyOffer, wishes: JourneyWishes, request: TripRequest) -> dict[str, float]:
    return {
        "mode": (wishes.mode or request.mode) not in (None, offer.mode),
        "code": wishes.code not in (None, offer.code),
        "high_speed": request.high_speed and offer.mode == "train" and not offer.high_speed,
        "direct_only": request.direct_only and offer.changes > 0,
        "airline": bool(request.airline and offer.airline and not request.flies_with(offer.airline)),
    }


def hours_outside(wishes: JourneyWishes, departs: float, arrives: float) -> float:
    bounds = (
        (wishes.leave_after, departs, 1), (wishes.leave_by, departs, -1),
        (wishes.arrive_after, arrives, 1), (wishes.arrive_by, arrives, -1),
    )  # fmt: skip
    misses = (sign * (limit.hour + limit.minute / 60 - hour) for limit, hour, sign in bounds if limit)
    return sum(miss for miss in misses if miss > 1e-6)
