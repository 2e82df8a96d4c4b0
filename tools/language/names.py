"""Finding cities and guide places in a message."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Iterator
from functools import cache, cached_property
from typing import NamedTuple

from ...trip.place import City, Eatery, Hotel, Place, Sight, Terminal
from ..library.library import Library
from .folding import fold
from .lexicon import Lexicon
from .message import CITY, PLACE, WAY, Message, Token, pattern
from .short_names import PROVINCIAL_MUSEUM, is_only_a_description, short_names, stem
from .terms import Terms, add_terms, is_inside_a_term
from .vocabulary import Companion, Term, vocabulary

_QUOTED = pattern(r"""(?<![a-z])['"「『《](?P<name>[^'"」』》\n]{2,60})['"」』》](?![a-z])""")
_NAMES_A_BUSINESS = pattern(r"店|馆|厅|楼|\(|\b(?:branch|restaurant)\b")
_ONLY_A_KIND = pattern(
    r"(?:[^\u4e00-\u9fff]*|.{2}市?)?(?:风景名胜区|风景区|景区|旅游区|公园|博物[馆院]|步行街|遗址)?(?<![a-z)])"
    r"|(?:the )?(?: (?:scenic|area|spot|park|museum|temple|street|pedestrian))*"
)
_AIRLINE = pattern(
    r"(?:中国)?(?:国际|东方|南方|海南|厦门|四川|深圳|山东|上海|春秋|吉祥|华夏|首都|天津|成都|昆明|西部|祥鹏|联合|国泰)航空"
    r"|[国东南海厦川深山]航|\b(?:air china|cathay pacific|china (?:eastern|southern)(?: airlines)?"
    r"|(?:china )?(?!(?:an?|the|any|with|which) )[a-z]+ (?:airlines|airways))\b"
)
_USING_A_BUSINESS = pattern(r"[吃尝喝餐饭住店]|\b(?:eat|try|dinner|lunch|stay)")
_GOING_THERE = pattern(r"(?:(?<![吃尝])到|[去在从]|\b(?:to|in|from) )$")
_BETWEEN_TOWNS = pattern(r"(?:玩?.天)?(?:[和跟与及、,+&/ -]|再|然后|[去到]|and|then|to)*")
_STUDENT = pattern(r"(?<=大学)生(?![物命态活])")


class Cities(NamedTuple):
    """More than one where the name is ambiguous."""

    options: list[City]


class GuidePlace(NamedTuple):
    city: City
    place: Place


class Places(NamedTuple):
    """One name can be a sight, a food street and an area to stay in."""

    options: list[GuidePlace]
    guessed: bool = False
    """The words are only part of its name."""


class Listed(NamedTuple):
    name: str
    """Folded."""
    entry: GuidePlace


class Region(NamedTuple):
    """A province or a country: too large to plan for."""


class Names:
    def __init__(self, library: Library) -> None:
        self.library = library
        self._places: dict[str, Lexicon[GuidePlace]] = {}
        self._listed: dict[str, list[Listed]] = {}

    @cached_property
    def _covered(self) -> Lexicon[City]:
        return _city_lexicon(self.library.guided.values())

    @cached_property
    def _everywhere(self) -> Lexicon[City]:
        return _city_lexicon(self.library.cities.by_id.values())

    def has_a_city(self, folded: str) -> bool:
        return any(self.cities_in(folded))

    def cities_in(self, folded: str) -> Iterator[Token[list[City]]]:
        return (t for t in self._everywhere.find(folded) if folded[t.start : t.end] not in vocabulary().everyday_names)

    @cached_property
    def _compounds(self) -> Lexicon[Term | Companion]:
        """Terms that hold what would otherwise be read as a city, a province or a time: 北京菜, 24小时前台."""

        def holds_one(word: str) -> bool:
            is_timed = any(part in word for part in ("24", "二十四", "下午"))
            return is_timed or any(self._everywhere.find(word)) or any(_regions().find(word))

        wishes = (t for t in vocabulary().terms if t.wanted.keys() & {"foods", "dishes", "stay_features", "stay_tier"})
        return Lexicon((word, term) for term in wishes for word in term.words if holds_one(word))

    def listed_in(self, city: City) -> list[Listed]:
        if city.id not in self._listed:
            places = self.library.guide(city.id).places
            self._listed[city.id] = [Listed(fold(place.name.zh), GuidePlace(city, place)) for place in places]
        return self._listed[city.id]

    def places_in(self, city: City) -> Lexicon[GuidePlace]:
        """Under each name, the places that are listed by it come before those that it is short for."""
        if city.id not in self._places:
            entries = [each.entry for each in self.listed_in(city)]
            own = ((name, entry) for entry in entries for name in entry.place.names)
            short = ((name, entry) for entry in entries for name in short_names(entry.place, city))
            self._places[city.id] = Lexicon((name, entry) for name, entry in (*own, *short) if name)
        return self._places[city.id]

    def scan_guide_names(self, message: Message, trip: Iterable[City], elsewhere: Collection[City] = ()) -> list[City]:
        """Before dates and numbers, so that 十三陵 is no count and 昆明天气 holds no 明天.

        Of the cities `elsewhere`, only the terminals count. Returns the others whose places were looked for.
        """
        covered = self.library.guided
        mentioned, trip = self._mentioned(message), list(trip)
        cities = [city for city in dict.fromkeys((*mentioned, *trip)) if city.id in covered]
        self._scan_places(message, cities, elsewhere, mentioned, trip)
        message.scan(
            _AIRLINE,
            lambda m: Terms([Term(wanted={"mode": "flight", "airline": message.original[slice(*m.span())]})]),
            WAY,
        )
        compounds = self._compounds.find(message.masked)
        add_terms(
            message, (t for t in compounds if not _GOING_THERE.search(message.masked, max(t.start - 6, 0), t.start))
        )
        # An unknown longer name, such as Suzhou (Anhui), is not the guide city that it starts with.
        longest = {token.start: token for token in self._everywhere.find(message.masked)}
        found = (
            t for t in self._covered.find(message.masked) if t.start not in longest or longest[t.start].end <= t.end
        )
        message.add((Token(Cities(token.value), token.start, token.end) for token in found), CITY)
        return [city for city in cities if city not in elsewhere]

    def _mentioned(self, message: Message) -> list[City]:
        """After 峨眉山, whose guide has the Buddha, 乐山大佛 brings up no other city."""
        cities: list[City] = []
        names: list[Token[list[GuidePlace]]] = []
        for token in self._covered.find(message.masked):
            if not any(name.start == token.start and name.end > token.end for name in names):
                new = [city for city in token.value if city not in cities]
                names += (name for city in new for name in self.places_in(city).find(message.masked))
                cities += new
        return cities

    def _scan_places(
        self,
        message: Message,
        cities: Iterable[City],
        elsewhere: Collection[City],
        named: Collection[City],
        trip: Collection[City],
    ) -> None:
        found = sorted(
            (
                Token(options, token.start, token.end)
                for city in cities
                for token in self.places_in(city).find(message.masked)
                if not self._is_the_town(message, token, trip) and (options := self._meant(message, token))
                if city not in elsewhere or isinstance(options[0].place, Terminal)
            ),
            key=lambda token: (token.start, -token.end),
        )
        tokens: list[Token[Places]] = []
        for token in found:
            if tokens and (token.start, token.end) == (tokens[-1].start, tokens[-1].end):
                tokens[-1].value.options.extend(token.value)
            elif not tokens or token.start >= tokens[-1].end:
                tokens.append(Token(Places(list(token.value)), token.start, token.end))
        for token in tokens:
            self._keep_the_best_known(token.value.options, named)
        strange = list(_strange_quotes(message, tokens))
        starts = [quote.start for quote in strange]
        outside = (t for t in tokens if not (at := bisect_right(starts, t.start)) or strange[at - 1].end <= t.start)
        message.add(outside, PLACE)
        message.add(strange)

    def _keep_the_best_known(self, options: list[GuidePlace], named: Collection[City]) -> None:
        """故宫 alone is Beijing's and 西湖 Hangzhou's, though other cities have one too."""
        if len({option.city for option in options}) > 1 and not any(option.city in named for option in options):
            icons = [option for option in options if option.place.id in self.library.guide(option.city.id).icons]
            famous = [o for o in icons if isinstance(o.place, Sight) and not o.place.name.zh.startswith(o.city.name.zh)]
            options[:] = famous or icons or options

    def _is_the_town(self, message: Message, token: Token[list[GuidePlace]], trip: Collection[City]) -> bool:
        """峨眉山 is a sight in 乐山's guide too. It is the town as a start, beside another, or once it is a stop."""
        text = message.text
        if not (towns := self._covered.meanings(text[token.start : token.end])):
            return False
        before, after = text[max(token.start - 24, 0) : token.start], text[token.end : token.end + 24]
        gaps = [before[other.end :] for other in self._covered.find(before)]
        gaps += [after[: other.start] for other in self._covered.find(after)]
        return (
            before.endswith(("从", "from "))
            or any(town in trip for town in towns)
            or any(map(_BETWEEN_TOWNS.fullmatch, gaps))
        )

    def _meant(self, message: Message, token: Token[list[GuidePlace]]) -> list[GuidePlace]:
        """A short name gives way to plain words and to cities. Two characters name a business only beside a verb."""
        said, options = message.text[token.start : token.end], token.value
        if _STUDENT.match(message.text, token.end):
            return []
        # 北京西安 is two cities, and not the station 北京西.
        if self._everywhere.meanings(said[:-1]) and any(
            self._everywhere.meanings(message.text[token.end - 1 : token.end + more])
            for more in (1, 2, 3)
            if token.end < len(message.text)
        ):
            return []
        around = message.text[max(token.start - 6, 0) : token.start] + message.text[token.end : token.end + 3]
        if len(said) <= 2 and not _USING_A_BUSINESS.search(around):
            options = [o for o in options if not isinstance(o.place, Eatery | Hotel) or said in o.place.aliases]
        if options and (self._covered.meanings(said) or is_only_a_description(said, options[0].city)):
            return [o for o in options if is_called(o.place, said) or _has_no_namesake(o.place, said)]
        return options

    def scan_other_cities(self, message: Message) -> None:
        found = (t for t in self._everywhere.find(message.masked) if not _is_a_coincidence(message, t))
        message.add((Token(Cities(t.value), t.start, t.end) for t in found), CITY)
        message.add(Token(Region(), token.start, token.end) for token in _regions().find(message.masked))


def is_called(place: Place, folded: str) -> bool:
    return any(fold(name) == folded for name in place.names)


def _is_a_coincidence(message: Message, token: Token[list[City]]) -> bool:
    """A far city's name can arise where two words meet: 海边和游乐园 holds 边和."""
    is_far = all(city.country != "CN" for city in token.value)
    return is_far and not message.text[token.start].isascii() and is_inside_a_term(message, token.start)


def _has_no_namesake(place: Place, folded: str) -> bool:
    """四川大学 is made of plain words, but all that it leaves out is the campus in brackets."""
    return isinstance(place, Terminal) or (
        isinstance(place, Sight) and folded in (stem(place.name.zh), *PROVINCIAL_MUSEUM)
    )


def _strange_quotes(message: Message, places: list[Token[Places]]) -> Iterator[Token[None]]:
    """A quoted name that only contains a known one, as a restaurant's branch may, is not that place."""
    starts = [place.start for place in places]
    for quote in _QUOTED.finditer(message.masked):
        start, end = quote.span("name")
        inside = places[bisect_left(starts, start) : bisect_left(starts, end)]
        rest = (
            message.masked[start : inside[0].start] + message.masked[inside[0].end : end] if inside else quote["name"]
        )
        if (inside or _NAMES_A_BUSINESS.search(rest)) and not _ONLY_A_KIND.fullmatch(rest):
            yield Token(None, start, end)


@cache
def _regions() -> Lexicon[bool]:
    return Lexicon(((word, True) for word in vocabulary().regions), vocabulary().not_names)


def _city_lexicon(cities: Iterable[City]) -> Lexicon[City]:
    names = ((name, city) for city in cities for name in (city.name.zh, city.name.en, *city.aliases))
    return Lexicon(names, vocabulary().not_names)
