"""The skeleton that a traveller has written themselves."""

from collections import Counter
from collections.abc import Mapping
from datetime import date

from ...trip.brief import Brief
from ...trip.guide import Guide
from ...trip.skeleton import CityDays, SkeletonDay, city_days


def written_cities(brief: Brief, guides: Mapping[str, Guide]) -> list[CityDays] | None:
    """None unless every day is written, and the trip comes back to a city only from a day trip."""
    wishes = [brief.request.on_day(number) for number in range(1, brief.days + 1)]
    if not all(day.as_written for day in wishes):
        return None
    cities = [brief.destinations[0].id]
    for day in wishes:
        here = (id for id, guide in guides.items() for s in guide.sights if s.name[brief.language] in day.must_see)
        [(city, _)] = Counter((*here, cities[-1]) if day.must_see else cities[-1:]).most_common(1)
        cities.append(city)
    stops = city_days(brief, cities[1:])
    bases = [stop.city for stop in stops if not brief.is_day_trip(stop.city)]
    visits = [city for city, before in zip(bases, [None, *bases], strict=False) if city != before]
    is_whole = {stop.city for stop in stops} == set(brief.destinations) and not brief.is_day_trip(stops[-1].city)
    return stops if is_whole and len(visits) == len(set(visits)) and stops[0].city in bases else None


def written_days(brief: Brief, cities: list[CityDays], guides: Mapping[str, Guide]) -> dict[date, SkeletonDay]:
    days: dict[date, SkeletonDay] = {}
    for city, day in ((stop.city.id, day) for stop in cities for day in stop.dates):
        if (wishes := brief.request.on_day(brief.day_number(day))).as_written:
            ids = {sight.name[brief.language]: sight.id for sight in guides[city].sights}
            days[day] = SkeletonDay(date=day, city=city, places=tuple(ids[n] for n in wishes.must_see if n in ids))
    return days
