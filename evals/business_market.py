"""The `business` suite's own trains, flights, hotels and streets. They are invented, and the same for the same seed."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal

from ..tools.library.library import Library
from ..tools.suppliers.interfaces import JourneyAnswer
from ..trip.geo import Point, distance_km
from ..trip.guide import Guide
from ..trip.money import Price
from ..trip.offer import Fare, JourneyOffer, JourneyQuery, Mode, SeatClass, StayOffer, StayQuery
from ..trip.place import City, Place
from ..trip.scheduler.local import Habits, Ride
from .clock import NOW

RIDE_MINUTES, RIDE_FARE = 40, 40
_SOURCE = "the suite"
_LEAST_FLIGHT_KM = 500
# Each class's fare for a kilometre, and how often it has seats.
_CLASSES: dict[Mode, dict[SeatClass, tuple[float, float]]] = {
    "train": {"second": (0.5, 0.7), "first": (0.8, 0.8), "business": (1.6, 0.9)},
    "flight": {"economy": (0.7, 0.8), "business": (2.2, 0.9)},
}


def services(seed: str, mode: Mode, origin: City, destination: City, day: date) -> list[JourneyOffer]:
    chance, km = (
        random.Random(f"{seed}{mode}{origin.id}{destination.id}{day}"),
        distance_km(origin.point, destination.point),
    )
    runs = (
        origin.country == destination.country
        if mode == "train"
        else km > _LEAST_FLIGHT_KM and origin.air and destination.air
    )
    offers: list[JourneyOffer] = []
    for number in range(chance.randint(3, 8) if runs else 0):
        departs = datetime.combine(day, time(chance.randint(6, 21), chance.randrange(60)), origin.zone)
        minutes = 20 + km / chance.uniform(3, 4.5) if mode == "train" else 55 + km / 12
        level = chance.uniform(0.8, 1.2) * km
        fares = [
            Fare(seat_class=seat, price=_price(level * rate))
            for seat, (rate, has_seats) in _CLASSES[mode].items()
            if chance.random() < has_seats
        ]
        if fares:
            arrives = (departs.astimezone(UTC) + timedelta(minutes=int(minutes))).astimezone(destination.zone)
            code = f"{'G' if mode == 'train' else 'XX'}{day.day}{number}"
            offers.append(
                JourneyOffer(
                    mode=mode,
                    code=code,
                    departs=departs,
                    arrives=arrives,
                    fares=tuple(fares),
                    high_speed=mode == "train",
                )
            )
    return offers


def room_rates(seed: str, city: City) -> list[int]:
    chance = random.Random(f"{seed}{city.id}")
    return [chance.randint(280, 900) for _ in range(5)]


@dataclass
class Timetable:
    seed: str
    mode: Mode
    name: str = _SOURCE

    async def journeys(self, query: JourneyQuery, now: datetime) -> JourneyAnswer:
        offers = services(self.seed, self.mode, query.origin, query.destination, query.date)
        return JourneyAnswer(tuple(offers), None if offers else "no_service")


@dataclass
class Hotels:
    seed: str
    name: str = _SOURCE

    async def stays(self, query: StayQuery, now: datetime) -> tuple[StayOffer, ...]:
        lat, lon = query.area.point
        return tuple(
            StayOffer(
                hotel=f"Hotel {number}", nightly=_price(rate), point=Point(lat + number / 100, lon), tier="comfort"
            )
            for number, rate in enumerate(room_rates(self.seed, query.city), 1)
        )


class EvenStreets(Library):
    """In a city with a guide every ride is the same, and meals are free, so a plan's cost is known to the yuan."""

    def guide(self, city: str) -> Guide:
        guide = super().guide(city)
        costs = guide.costs.model_copy(update={"meal": dict.fromkeys(guide.costs.meal, Decimal(0))})
        return guide.model_copy(update={"costs": costs})

    def ways(self, guide: Guide, start: Place, end: Place, habits: Habits) -> Sequence[Ride]:
        return () if start.id == end.id else (Ride("taxi", RIDE_MINUTES, RIDE_FARE, end),)


def _price(amount: float) -> Price:
    return Price(amount=Decimal(round(amount)), basis="live", source=_SOURCE, as_of=NOW)
