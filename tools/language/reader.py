"""Reads one message into changes to the thread's request."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from ...trip.base import Language
from ...trip.place import City, Terminal, Tier
from ...trip.problem import Awaited
from ...trip.request import TripRequest
from .budget import read_budget, read_shares, scan_budget_words
from .corrections import scan_corrections
from .dates.scanning import scan_dates
from .day_swaps import read_day_swaps
from .described import scan_descriptions
from .form import Form, follow_counts, follow_route, scan_form
from .frailty import read_frailty, scan_frailty
from .gateways import mark_gateways
from .hints import Hint, apply_hints
from .journeys import GOING_HOME, read_journeys, scan_overland_ways, scan_service_numbers
from .leftovers import leftovers
from .loops import follow_loop, scan_loops, settle_loop
from .loose_names import scan_loose_names
from .message import CITY, Message, pattern
from .middle_legs import read_middle_legs
from .names import GuidePlace, Names, Places
from .namesakes import settle_namesakes
from .party import read_party
from .payments import claim_payments, read_bookings
from .priorities import read_priorities
from .quantities.amounts import scan_amounts
from .quantities.clocks import scan_clocks
from .quantities.days import scan_changes, scan_days
from .quantities.heads import scan_heads
from .reading import PlannedDay, Reading
from .route import Route, read_route
from .stance import is_unwanted
from .strangers import read_regions, strange_name, unknown_city
from .terms import scan_vocabulary
from .touring import read_touring
from .typos import meant_city
from .when import read_when
from .wishes import read_wishes

_MOST_TYPOS = 4
# These hold a date or a time of day that is none of the trip's.
_GREETINGS = pattern(
    r"(?:早上|上午|中午|下午|晚上)好|[今明后]天(?:再[说看聊定]|见|先(?:看看|这样|不))|\bmay (?:i|we)\b"
    r"|\bgood (?:morning|afternoon|evening)\b|\b(?:see|talk to|get back to) you(?: later| tomorrow| next week)?\b"
)
_MISSPELT_ORIGIN = pattern(rf"(?:^|[,;] ?)(?:[a-z]{{5,}} to |[\u4e00-\u9fff]{{2,3}}[到去]){CITY}")


@dataclass(frozen=True)
class Read:
    reading: Reading
    route: Route
    places: list[GuidePlace]
    """Every guide place that the message names, whatever it says about it."""
    homeward: bool


@dataclass(frozen=True)
class Reader:
    names: Names
    previous: TripRequest
    language: Language
    today_in: Callable[[City | None], date]
    awaiting: Awaited | None = None
    last_planned: TripRequest | None = None
    last_tier: Tier | None = None
    last_days: Sequence[PlannedDay] = ()
    understood: re.Pattern[str] | None = None
    """Words that have been dealt with already, such as 天气 in a look-up."""

    def read(self, text: str, hints: Sequence[Hint] = ()) -> Read:
        cities = self.names.library.cities
        before = Route(
            next(iter(cities.named(self.previous.origin or "")), None),
            [city for name in self.previous.destinations for city in cities.named(name)[:1]],
        )
        message, read = self._read(text, hints, before, before.destinations)
        blocked = any(problem.code.startswith("unknown") for problem in read.reading.problems)
        unread = read.reading.unapplied or read.reading.problems
        unsure = (read.route.tentative or not read.route.destinations) and unread
        before_a_city = not read.route.origin and _MISSPELT_ORIGIN.search(message.masked)
        if not (blocked or unsure or (before_a_city and read.reading.unapplied)):
            return read
        # Only now are other guides worth loading, since a sight may name the city, and slips worth looking for.
        everywhere = [*before.destinations, *self.names.library.may_hold_a_place_in(message.text)]
        message, read = self._read(text, hints, before, everywhere)
        slips = list(self._slips(message, read.reading))
        if not slips:
            return read
        mended = self._read(text, [*slips, *hints], before, everywhere)[1]
        mended.reading.respelt += [problem.stranger for problem in read.reading.problems if problem.stranger]
        return mended

    def _read(
        self, text: str, hints: Sequence[Hint], before: Route, guides: list[City], elsewhere: Sequence[City] = ()
    ) -> tuple[Message, Read]:
        message, form = self._scan(text, guides, elsewhere)
        reading = Reading(self.previous, self.language, self.last_planned, self.last_tier, self.last_days)
        apply_hints(message, hints, self.names, before.destinations, reading)
        mark_gateways(message, before.origin, self.today_in(before.origin))
        route = follow_route(form, message, read_route(message, reading, before, self.awaiting))
        route = follow_loop(message, reading, route, before, self.names.library.cities, self.awaiting)
        if reading.fields["loop"] and (stops := [city for city in route.destinations if city not in guides]):
            return self._read(text, hints, before, [*guides, *stops], elsewhere)  # it may name their sights
        if not elsewhere and route.origin and route.destinations and _names_a_place_at_home(message, route):
            return self._read(text, hints, before, guides, [route.origin])
        if before.destinations and not route.destinations:
            reading.fields["must_see"] = ()  # they go with their city
        if not self.understood:
            route = settle_namesakes(message, reading, route)
        reading.fields["origin"] = route.origin and route.origin.name[self.language]
        reading.fields["destinations"] = tuple(city.name[self.language] for city in route.destinations)
        today = self.today_in(route.origin or next(iter(route.destinations), None))
        read_regions(message, reading, route)
        read_touring(message, reading, route, before)
        read_middle_legs(message, reading, route)
        payments = claim_payments(message, reading)
        shares = read_budget(message, reading)
        read_when(message, reading, today)
        read_party(message, reading)
        read_frailty(message, reading)
        follow_counts(form, reading, today)
        read_shares(shares, message, reading)
        read_journeys(message, reading, today)
        read_day_swaps(message, reading)
        read_wishes(message, reading, route, today)
        read_bookings(payments, message, reading)
        read_priorities(message, reading)
        settle_loop(reading, self.names.library.cities)
        for leftover in leftovers(message, reading.read_spans):
            problem = unknown_city(message, leftover, before, route, self.awaiting, self.language)
            if problem and not form.has_a_route:
                reading.problems.append(problem)
            else:
                reading.unapplied.append(leftover.quote)
        places = [place for token in message.of(Places) for place in token.value.options]
        return message, Read(reading, route, places, homeward=bool(GOING_HOME.search(message.text)))

    def _scan(self, text: str, guides: list[City], elsewhere: Sequence[City]) -> tuple[Message, Form]:
        """Each scanner sees only what the earlier ones have left."""
        message = Message(text)
        message.skip(_GREETINGS)
        form = scan_form(message, self.names.library.cities)
        guides = self.names.scan_guide_names(
            message, (*form.destinations, *guides, *filter(None, [form.origin])), elsewhere
        )
        if self.understood:
            message.skip(self.understood)
        scan_service_numbers(message)
        scan_budget_words(message)
        scan_frailty(message)
        scan_changes(message)
        scan_dates(message)
        scan_heads(message)
        scan_days(message)
        scan_clocks(message)
        scan_corrections(message)
        self.names.scan_other_cities(message)
        if not self.understood:  # a look-up is about one town
            scan_loops(message)
        scan_overland_ways(message)
        scan_vocabulary(message)
        scan_amounts(message)
        scan_loose_names(message, [listed for city in guides for listed in self.names.listed_in(city)])
        scan_descriptions(message)
        return message, form

    def _slips(self, message: Message, reading: Reading) -> Iterator[Hint]:
        for leftover in list(leftovers(message, reading.read_spans))[:_MOST_TYPOS]:
            for word in strange_name(message, leftover):
                if city := meant_city(word, self.names.library.cities):
                    yield Hint(quote=word, field="city", value=city.name[self.language])


def _names_a_place_at_home(message: Message, route: Route) -> bool:
    """On the way from 成都 to 北京, 海洋馆 is not the one in 成都 that has that name."""
    return route.origin not in route.destinations and any(
        all(option.city == route.origin and not isinstance(option.place, Terminal) for option in token.value.options)
        and not is_unwanted(message, token)
        for token in message.of(Places)
    )
