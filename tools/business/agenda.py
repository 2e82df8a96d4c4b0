"""From a request's meetings to an agenda: a point for each venue, an area beside it, and the policy's limits."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from zlib import crc32

from ...trip.agenda import UNPLACED_MARGIN, Agenda, Appointment, Visit
from ...trip.base import Language, Text
from ...trip.geo import Point, distance_km
from ...trip.labels import day_label, length_label
from ...trip.meeting import USUAL_LENGTH, Meeting
from ...trip.place import Area, City, FoundPlace, Place
from ...trip.policy import Allowance
from ...trip.request import TripRequest
from ..language.names import Names
from ..suppliers.interfaces import PlaceSupplier
from ..suppliers.market import Market
from .policy_file import Policy
from .venues import known_place

_IN_THE_AREA_KM, _IN_TOWN_KM = 2, 70
_A_THRIFTY_HOUR = 30


@dataclass
class AgendaMaker:
    """For a request whose meetings each have a city, and are in order. Every such city must have a guide."""

    request: TripRequest
    names: Names
    language: Language
    policy: Policy | None
    assumptions: list[str] = field(default_factory=list[str])

    async def agenda(self, market: Market) -> Agenda:
        request = self.request
        found = await asyncio.gather(*(self._on_the_map(market, meeting) for meeting in request.meetings))
        visits: list[Visit] = []
        for city, pairs in groupby(zip(request.meetings, found, strict=True), lambda pair: self._city(pair[0])):
            held = [self._appointment(meeting, city, mapped) for meeting, mapped in pairs]
            area = self._area(city, next((place for _, place in held if place), None))
            appointments = tuple(appointment for appointment, _ in held)
            visits.append(Visit(id=f"{city.id}-{len(visits)}", city=city, appointments=appointments, area=area))
        allowance = self._allowance([visit.city for visit in visits])
        return Agenda(
            visits=tuple(visits), allowance=allowance, leave_on=request.start_date, return_on=request.end_date
        )

    def _city(self, meeting: Meeting) -> City:
        return self.names.library.cities.named(meeting.city or "")[0]

    async def _on_the_map(self, market: Market, meeting: Meeting) -> FoundPlace | None:
        city, venue = self._city(meeting), meeting.place
        if not venue or not (suppliers := market.serving(PlaceSupplier, city)):
            return None
        if (known := await asyncio.to_thread(known_place, venue, city, self.names)) and known.is_whole:
            return None
        place = await market.first(suppliers, lambda s: s.place(city, venue, market.now), city=city.id)
        return place if place and distance_km(place.point, city.point) <= _IN_TOWN_KM else None

    def _appointment(self, meeting: Meeting, city: City, mapped: FoundPlace | None) -> tuple[Appointment, Place | None]:
        pick, (start, end), said = self.language.pick, meeting.times_in(city.zone), meeting.place
        when = f"{day_label(start.date(), self.language)}{pick('', ' at ')}{start:%H:%M}"
        if meeting.all_day:
            self._assume(
                f"全天的会按{start:%H:%M}–{end:%H:%M}计", f"An all-day meeting is taken as {start:%H:%M}–{end:%H:%M}"
            )
        elif not meeting.end:
            length = length_label(USUAL_LENGTH.seconds // 60, self.language)
            self._assume(
                f"没说{when}的会几点结束，按{length}计", f"The meeting on {when} has no end, so it is taken as {length}"
            )
        known = known_place(said, city, self.names) if said and not mapped else None
        place, margin = mapped or (known and known.place), UNPLACED_MARGIN.seconds // 60
        if not place:
            why = f"查不到“{said}”的位置" if said else f"没说{city.name.zh}的会在哪里开"
            self._assume(
                f"{why}，按{city.name.zh}市中心估算，多留{margin}分钟",
                f"{f'“{said}” could not be placed' if said else f'No venue was given in {city.name.en}'}, so it is "
                f"taken to be in the centre of {city.name.en}, with {margin} more minutes in hand",
            )
        elif mapped or (known and not known.is_whole):
            source = pick(f"（{mapped.source}）", f" ({mapped.source})") if mapped else ""
            self._assume(
                f"“{said}”按{place.name.zh}的位置估算{source}", f"“{said}” is placed at {place.name.en}{source}"
            )
        venue = Place(
            id=f"venue-{crc32(f'{city.id}{said}'.encode())}",
            name=Text(zh=said or "会场", en=said or "the venue"),
            point=place.point if place else city.point,
            island=place.island if place else None,
        )
        name = meeting.name or pick("会议", "Meeting")
        return Appointment(name=name, venue=venue, is_placed=bool(place), start=start, end=end), place

    def _area(self, city: City, venue: Place | None) -> Area:
        """Its name and point may be shared by a link, so they never tell more of the venue than a district."""
        guide = self.names.library.guide(city.id)
        near = guide.place_named(self.request.stay_near, self.language) or venue
        point = near.point if near else city.point
        nearest = min(guide.areas, key=lambda area: (bool(area.island), distance_km(area.point, point)))
        if distance_km(nearest.point, point) <= _IN_THE_AREA_KM:
            return nearest.model_copy(update={"note": None})
        name = Text(zh=f"{city.name.zh}市区", en=f"{city.name.en}, in town")
        if near and not isinstance(near, FoundPlace):
            name = Text(zh=f"{near.name.zh}一带", en=f"{near.name.en} area")
        return Area(
            id="near-town", name=name, point=Point(round(point.lat, 2), round(point.lon, 2)), nightly=nearest.nightly
        )

    def _allowance(self, cities: Sequence[City]) -> Allowance:
        request, policy = self.request, self.policy
        allowance = policy.allowance(request.grade, cities, request.adults or 1) if policy else Allowance()
        if allowance.grade and not request.grade:
            self._assume(
                f"没说职级，按“{allowance.grade}”的差旅标准",
                f"No grade was given, so the policy's “{allowance.grade}” applies",
            )
        if request.grade and not policy:
            self._assume("没有设置差旅标准，职级不起作用", "No travel policy is set, so the grade changes nothing")
        if policy and policy.currency != "CNY":
            self._assume(
                f"差旅标准以{policy.currency}计，按欧洲央行参考汇率折成人民币",
                f"The policy is in {policy.currency}, and is taken in yuan at the European Central Bank's rate",
            )
        frugal = {"hour_value": min(allowance.hour_value, _A_THRIFTY_HOUR)} if request.thrifty else {}
        return allowance.model_copy(update=frugal)

    def _assume(self, zh: str, en: str) -> None:
        self.assumptions.append(self.language.pick(zh, en))
