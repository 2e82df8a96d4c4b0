"""The fixed edges of each day: where and when the traveller becomes free, and where they must be next."""

from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from ..brief import Brief
from ..guide import Guide
from ..hours import sunset
from ..place import City, Meal, Place
from ..request import DayWishes, Pace
from ..skeleton import CityDays
from .chains import SMALL_HOURS
from .journeys import CHECK_IN_MINUTES, EXIT_MINUTES, Journey
from .local import NO_HOP, Hop, Streets

BREAKFAST_MINUTES = 30
BAGS_MINUTES = 15
_DAWN, _LATE_MORNING, _LATEST_NIGHT = 7 * 60, 9 * 60 + 30, 23 * 60 + 30
_BREAKFAST_ON_ARRIVAL_BY = 8 * 60


class Rhythm(NamedTuple):
    sets_out: int
    back_by: int
    sights: int
    sightseeing_minutes: int


_RHYTHMS: dict[Pace | None, Rhythm] = {
    "relaxed": Rhythm(9 * 60, 20 * 60 + 45, 3, 330),
    "normal": Rhythm(8 * 60 + 30, 21 * 60 + 45, 5, 510),
    "packed": Rhythm(8 * 60, 22 * 60 + 30, 7, 630),
}


class Connection(NamedTuple):
    """The way between a journey's station or airport and the hotel."""

    journey: Journey
    terminal: Place
    hop: Hop
    starts: int
    with_bags: bool

    @property
    def ends(self) -> int:
        return self.starts + self.hop.minutes


@dataclass(frozen=True, eq=False)
class Frame:
    """One day in one city. Times are minutes after that day's midnight."""

    date: date
    city: City
    guide: Guide
    wishes: DayWishes
    rhythm: Rhythm
    hop: Callable[[Place, Place], Hop]
    start: Place
    free_from: int
    end: Place
    free_until: int
    arrival: Connection | None
    departure: Connection | None
    wakes_here: bool
    sleeps_here: bool
    has_breakfast: bool
    dusk: int
    has_begun: bool = False
    """It is the rest of a day, from wherever the traveller is."""
    eaten: tuple[Meal, ...] = ()

    @property
    def set_down_at(self) -> str | None:
        """The id of the sight on the way where the day's journey ended."""
        sight = self.arrival and self.arrival.journey.offer.sets_down_at
        return sight.id if sight else None

    def at(self, minute: int) -> datetime:
        return datetime.combine(self.date, time(), self.city.zone) + timedelta(minutes=minute)


@dataclass(frozen=True)
class Framing:
    """Makes a frame for each day that the traveller is in one city, from arriving to leaving."""

    brief: Brief
    city: City
    streets: Streets
    hotel: Place
    early_days: Container[date] = ()
    """Days that must start at dawn for a wanted sight to fit."""

    def frames(self, stops: Sequence[CityDays], journeys: Sequence[Journey]) -> list[Frame]:
        """With no journeys, every day is whole."""
        edges = [*(() if self.brief.origin else (None,)), *journeys, *[None] * (len(stops) + 1)]
        return [
            frame
            for stop, inward, onward in zip(stops, edges, edges[1:], strict=False)
            if stop.city == self.city and (stop.dates or inward)
            for frame in self.between(stop.dates, inward, onward)
        ]

    def between(self, dates: list[date], inward: Journey | None, onward: Journey | None) -> Iterator[Frame]:
        first = max((inward.out_at - SMALL_HOURS).date(), inward.leg.query.date) if inward else dates[0]
        last = max((onward.be_there_by - SMALL_HOURS).date(), first) if onward else dates[-1]
        overnight = first < last
        for day in (first + timedelta(days=offset) for offset in range((last - first).days + 1)):
            yield self._frame(
                day,
                self._connection(inward, day, overnight, arriving=True) if inward and day == first else None,
                self._connection(onward, day, overnight, arriving=False) if onward and day == last else None,
                wakes_here=day > first,
                sleeps_here=day < last,
            )

    def _connection(self, journey: Journey, day: date, overnight: bool, *, arriving: bool) -> Connection:
        query = journey.leg.query
        terminal, way = journey.ride(self.streets, self.hotel, arriving=arriving)
        way = way if overnight else NO_HOP  # with no night here, the day goes straight from the station to a sight
        minute = _minute(day, journey.out_at if arriving else journey.be_there_by)
        with_bags = not any(map(self.brief.is_day_trip, (query.origin, query.destination)))
        return Connection(journey, terminal, way, minute if arriving else minute - way.minutes, with_bags)

    def _frame(
        self,
        day: date,
        arrival: Connection | None,
        departure: Connection | None,
        *,
        wakes_here: bool,
        sleeps_here: bool,
    ) -> Frame:
        brief, city = self.brief, self.city
        wishes = brief.request.on_day(brief.day_number(day))
        slept_badly = arrival and arrival.journey.leg.query.date < day and wishes.pace == "normal"
        rhythm = _RHYTHMS["relaxed" if slept_badly else wishes.pace]
        overnight = wakes_here or sleeps_here
        on_the_way = arrival and arrival.journey.offer.sets_down_at
        bags = BAGS_MINUTES if overnight and not on_the_way else 0
        free_until = departure.starts - bags if departure else self._own_departure(day)
        if arrival:
            free_from = max(arrival.ends + bags, _DAWN)
            has_breakfast = free_from <= _BREAKFAST_ON_ARRIVAL_BY and arrival.with_bags
            free_from += BREAKFAST_MINUTES * has_breakfast
        else:
            usual = _LATE_MORNING if brief.request.late_mornings else rhythm.sets_out
            sets_out = _DAWN if day in self.early_days else usual
            free_from = max(sets_out, _minute(day, brief.now.astimezone(city.zone)) + 30, self._own_arrival(day))
            has_breakfast = wakes_here
        return Frame(
            date=day,
            city=city,
            guide=self.streets.guide,
            wishes=wishes,
            rhythm=rhythm,
            hop=self.streets.hop,
            start=arrival.terminal if arrival and (on_the_way or not overnight) else self.hotel,
            free_from=free_from,
            end=departure.terminal if departure and not overnight else self.hotel,
            free_until=free_until,
            arrival=arrival,
            departure=departure,
            wakes_here=wakes_here,
            sleeps_here=sleeps_here,
            has_breakfast=has_breakfast,
            dusk=sunset(city.point, city.zone, day) // 5 * 5,
        )

    def _own_arrival(self, day: date) -> int:
        """With no origin there is no journey to plan, but its hour may still be known."""
        wishes = self.brief.request.outbound
        arrives = wishes.arrive_by or wishes.arrive_after
        if self.brief.origin or day != self.brief.start or not arrives:
            return 0
        mode = wishes.mode or self.brief.request.mode or "train"
        way = self.streets.hop(self.streets.terminal(mode) or self.hotel, self.hotel)
        return arrives.hour * 60 + arrives.minute + EXIT_MINUTES[mode] + way.minutes + BAGS_MINUTES

    def _own_departure(self, day: date) -> int:
        wishes = self.brief.request.inbound
        leaves = wishes.leave_by or wishes.arrive_by
        if self.brief.origin or day != self.brief.dates[-1] or not leaves:
            return _LATEST_NIGHT
        mode = wishes.mode or self.brief.request.mode or "train"
        way = self.streets.hop(self.hotel, self.streets.terminal(mode) or self.hotel)
        return leaves.hour * 60 + leaves.minute - CHECK_IN_MINUTES[mode] - way.minutes - BAGS_MINUTES


def _minute(day: date, moment: datetime) -> int:
    return (moment.date() - day).days * 24 * 60 + moment.hour * 60 + moment.minute
