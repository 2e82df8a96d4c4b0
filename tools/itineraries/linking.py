"""Linking a written trip to the guides. A name is linked only if the rest of the trip bears out where it is."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ...trip.geo import distance_km
from ...trip.guide import Style
from ...trip.itinerary import Destination, Itinerary, Mention
from ...trip.place import City, Eatery, Sight
from ..language.folding import fold
from ..language.message import pattern
from ..language.names import GuidePlace, Names, is_called
from .spotting import Spotter
from .written import Phrase, Written

_AN_OUTING_KM, _A_LEG_KM = 150, 500
_STYLES: dict[Style, str] = {
    "family": r"亲子|[带遛溜]娃|孩子|宝宝|\b(?:family|kids?|children)\b",
    "slow": r"慢游|慢节奏|休闲|悠闲|躺平|不累|父母|爸妈|老人|\b(?:slow|relax\w*|leisurely|easy|parents|seniors?)\b",
}
_SEASONS = {
    r"春[季天日游]|[赏看]樱|樱花|踏青|\b(?:spring|cherry)\b": (3, 4, 5),
    r"夏[季天日]|避暑|暑[假期]|\bsummer\b": (6, 7, 8),
    r"秋[季天日色游]|赏秋|红叶|赏枫|\b(?:autumn|fall)\b": (9, 10, 11),
    r"冬[季天日游]|滑雪|冰雪|寒假|\b(?:winter|ski\w*)\b": (12, 1, 2),
}
_NOT_A_SEASON = pattern(r"summer palace|hot spring")


class _Candidate(NamedTuple):
    written: str
    options: list[GuidePlace]
    stated: Sequence[City] = ()
    """The city that the source gives for it."""
    whole: str | None = None
    """What to keep if it cannot be linked. Prose is not kept."""


class Linker:
    def __init__(self, names: Names, cities: Iterable[City]) -> None:
        """Only the guides of `cities` are searched."""
        self._names, self._spotter = names, Spotter(names, cities)

    def link(self, written: Written) -> Itinerary:
        about = fold(f"{written.name} {written.about}")
        titled = [city for token in self._names.cities_in(about) for city in token.value]
        days = [[each for phrase in day for each in self._candidates(phrase)] for day in written.days]
        named = [[city for phrase in day for city in self._cities_of(phrase)] for day in written.days]
        anchors = _anchors([each for day in days for each in day], {*titled, *(c for day in named for c in day)})
        overall = Counter(titled) + _votes((each for day in days for each in day), anchors)
        linked = [_link_day(day, anchors, overall) for day in days]
        cities = _city_of_each_day(linked, named, titled)
        stops = groupby(zip(cities, linked, strict=True), lambda pair: pair[0])
        in_season = (
            months for words, months in _SEASONS.items() if pattern(words).search(_NOT_A_SEASON.sub("", about))
        )
        styles: list[Style] = [style for style, words in _STYLES.items() if pattern(words).search(about)]
        return Itinerary(
            name=written.name,
            style=styles[0] if styles else "classic",
            months=tuple(month for months in in_season for month in months),
            destinations=tuple(Destination(city=city, days=tuple(day for _, day in stop)) for city, stop in stops),
        )

    def holds_a_place(self, phrase: Phrase) -> bool:
        return any(candidate.options for candidate in self._candidates(phrase))

    def _candidates(self, phrase: Phrase) -> Iterator[_Candidate]:
        spotted, stated = self._spotter.spot(phrase.text), self._stated(phrase)
        for spot in spotted.places:
            # A station, a hotel or an area is known, but is no visit.
            if options := [each for each in spot.options if isinstance(each.place, Sight | Eatery)]:
                yield _Candidate(spot.written, options, stated, phrase.text if phrase.is_a_name else None)
        if phrase.is_a_name and not spotted.places and not spotted.is_only_cities:
            yield _Candidate(phrase.text, [], (), phrase.text)

    def _cities_of(self, phrase: Phrase) -> Sequence[City]:
        return self._stated(phrase) or self._spotter.spot(phrase.text).cities

    def _stated(self, phrase: Phrase) -> Sequence[City]:
        return self._spotter.spot(phrase.city).cities if phrase.city else ()


def _anchors(candidates: list[_Candidate], named: set[City]) -> set[City]:
    """The cities that the trip is known to be in: it names them, or several of their places, or a very famous one."""
    agreeing, telling = defaultdict[City, set[str]](set), defaultdict[City, set[str]](set)
    famous: set[City] = set()
    for candidate in candidates:
        is_one_place = len({each.place.name.zh for each in candidate.options}) == 1
        for city, place in candidate.options:
            agreeing[city].add(place.name.zh)
            if is_one_place and len(candidate.written) > 2:
                telling[city].add(place.name.zh)
            is_famous = isinstance(place, Sight) and place.fame == 5 and is_called(place, fold(candidate.written))
            if city.name.zh in candidate.written or (is_one_place and is_famous):
                famous.add(city)
    known = named | {city for city, names in agreeing.items() if len(names) > 2 or len(telling[city]) > 1}
    likely = famous | {city for city, names in agreeing.items() if len(names) > 1}
    if not known:
        return likely
    return known | {city for city in likely if any(distance_km(city.point, k.point) <= _A_LEG_KM for k in known)}


def _possible(candidate: _Candidate, anchors: set[City]) -> list[GuidePlace]:
    around = candidate.stated or anchors
    own = [each for each in candidate.options if each.city in around]
    # A neighbour's well-known sight may be an outing. Its 人民公园 is more likely a namesake.
    return own or [
        each
        for each in candidate.options
        if isinstance(each.place, Sight)
        and each.place.fame > 3
        and any(distance_km(each.place.point, city.point) <= _AN_OUTING_KM for city in around)
    ]


def _votes(candidates: Iterable[_Candidate], anchors: set[City]) -> Counter[City]:
    return Counter(city for each in candidates for city in dict.fromkeys(o.city for o in _possible(each, anchors)))


def _link_day(day: list[_Candidate], anchors: set[City], overall: Counter[City]) -> tuple[Mention, ...]:
    today = _votes(day, anchors)
    mentions: dict[object, Mention] = {}
    for candidate in day:
        entry = _the_one(candidate, anchors, today, overall)
        if entry and not candidate.whole and _is_far_from_the_rest(entry, today):
            mentions.setdefault(candidate.written, Mention(written=candidate.written))
        elif entry:
            mention = Mention(written=candidate.written, city=entry.city.id, place=entry.place.id)
            mentions.setdefault((mention.city, mention.place), mention)
        elif candidate.whole:
            mentions.setdefault(candidate.whole, Mention(written=candidate.whole))
    return tuple(mentions.values())


def _is_far_from_the_rest(entry: GuidePlace, today: Counter[City]) -> bool:
    """Prose brings up far places, to compare or to recall them."""
    [(city, _)] = today.most_common(1)
    return city != entry.city and distance_km(entry.place.point, city.point) > _AN_OUTING_KM


def _the_one(
    candidate: _Candidate, anchors: set[City], today: Counter[City], overall: Counter[City]
) -> GuidePlace | None:
    def standing(entry: GuidePlace) -> tuple[int, int, bool, bool]:
        is_its_name = is_called(entry.place, fold(candidate.written))
        return today[entry.city], overall[entry.city], isinstance(entry.place, Sight), is_its_name

    options = _possible(candidate, anchors)
    if len(options) < 2:
        return next(iter(options), None)
    best, second, *_ = sorted(options, key=standing, reverse=True)
    is_the_same_place = distance_km(best.place.point, second.place.point) < 1 and best.city != second.city
    return best if is_the_same_place or standing(best) > standing(second) else None


def _city_of_each_day(days: list[tuple[Mention, ...]], named: list[list[City]], titled: list[City]) -> list[str | None]:
    """Where most of its places are. A day with none stays where the day before was, unless it names a city."""
    own = [Counter(mention.city for mention in day if mention.city).most_common(1) for day in days]
    visited = [most[0][0] for most in own if most]
    cities: list[str | None] = []
    for most, day, day_names in zip(own, days, named, strict=True):
        said = [city.id for city in day_names if day or city.id in visited]
        before = cities[-1:] or visited[:1] or [city.id for city in titled[-1:]] or [None]
        cities.append(most[0][0] if most else said[-1] if said else before[0])
    return cities
