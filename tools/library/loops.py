"""The classic loops of `loops.yaml`, and fitting one to a trip's length."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from ...trip.base import Language, Text, Value
from ...trip.place import City, Id, Month
from ...trip.request import TripRequest
from .gazetteer import Gazetteer

_FEWEST_TO_BE_A_LOOP = 3


class Stop(Value):
    city: Id
    days: tuple[int, int]
    """The fewest and the usual."""
    as_last: int = 2
    only_with: Id | None = None
    optional: bool = False
    day_trip: bool = False


class Season(Value):
    months: tuple[Month, ...]
    text: Text


class Loop(Value):
    id: Id
    name: Text
    regions: tuple[str, ...] = ()
    aliases: tuple[str, ...]
    stops: tuple[Stop, ...]
    drop_first: tuple[Id, ...]
    season: Season
    cautions: tuple[Text, ...] = ()

    @property
    def stop(self) -> dict[str, Stop]:
        return {stop.city: stop for stop in self.stops}

    def days_in(self, cities: Iterable[str], *, usual: bool) -> dict[str, int]:
        """For towns in their order. One that the traveller has added takes two, and the last has the way home too."""
        stops = [self.stop.get(id) or Stop(city=id, days=(2, 2)) for id in cities]
        return {stop.city: max(stop.days[usual], stop.as_last * (stop is stops[-1])) for stop in stops}


@cache
def loops() -> dict[str, Loop]:
    listed = yaml.load(Path(__file__).with_name("loops.yaml").read_bytes(), yaml.CSafeLoader)
    return {loop.id: loop for loop in map(Loop.model_validate, listed)}


def loop_of(request: TripRequest, cities: Collection[City]) -> Loop | None:
    """The one that was asked for, or else the one whose towns these are."""
    if request.loop or len(cities) < _FEWEST_TO_BE_A_LOOP:
        return loops().get(request.loop or "")
    return next((loop for loop in loops().values() if all(city.id in loop.stop for city in cities)), None)


def fit_loop(request: TripRequest, cities: Gazetteer, language: Language) -> TripRequest:
    """With as many of its loop's stops as there are days for. Those that the traveller named always stay."""
    if not (loop := loops().get(request.loop or "")):
        return request
    named = [city.id for city in cities.any_of(*request.loop_with)]
    kept = [id for id in dict.fromkeys((*loop.stop, *named)) if id not in _ruled_out(request, cities)]
    for id in loop.drop_first:
        optional = loop.stop[id].optional
        needed = sum(loop.days_in(kept, usual=optional).values())
        too_long = needed > request.days if request.days else optional and not loop.stop[id].day_trip
        leads_nowhere = loop.stop[id].only_with not in (None, *kept)
        if (too_long or leads_nowhere) and id in kept and id not in named and len(kept) > 1:
            kept.remove(id)
    outings = {id for id in kept if id in loop.stop and loop.stop[id].day_trip}
    has_a_base = len(outings) < len(kept) < (request.days or len(kept) + 1)
    names = {id: cities.by_id[id].name[language] for id in kept}
    day_trips = (name for id, name in names.items() if name in request.day_trips or (has_a_base and id in outings))
    fitted = {"destinations": tuple(names.values()), "day_trips": tuple(day_trips)}
    return request.model_copy(update=fitted | _flown_there_and_back(request))


def _flown_there_and_back(request: TripRequest) -> dict[str, Any]:
    """Whoever flies to a loop does not mean to fly round it."""
    if request.mode != "flight" or request.seat_class:
        return {}
    legs = {"outbound": request.outbound, "inbound": request.inbound}
    return {"mode": None} | {leg: each.model_copy(update={"mode": each.mode or "flight"}) for leg, each in legs.items()}


def about_the_fit(request: TripRequest, cities: Gazetteer, language: Language) -> Iterator[str]:
    """Names the loop, and what a fitted request leaves out of it."""
    if not (loop := loops().get(request.loop or "")):
        return
    settled = _ruled_out(request, cities) | {city.id for city in cities.any_of(*request.destinations)}
    dropped, extras = (
        language.join(
            cities.by_id[s.city].name[language] for s in loop.stops if s.city not in settled and s.optional is o
        )
        for o in (False, True)
    )
    route = " → ".join(request.destinations)
    parts = (
        language.pick(f"按{loop.name.zh}安排：{route}", f"The trip follows {loop.name.en}: {route}"),
        dropped and language.pick(f"天数有限，没排{dropped}", f"there are too few days for {dropped}"),
        extras and language.pick(f"再多几天还可以加上{extras}", f"a longer trip could add {extras}"),
    )
    yield language.pick("；", "; ").join(filter(None, parts))


def _ruled_out(request: TripRequest, cities: Gazetteer) -> set[str]:
    return {city.id for city in cities.any_of(request.origin, request.return_to, *request.loop_without)}
