"""Which places and cities a phrase could mean, with no regard yet to where the trip is."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from ...trip.place import City
from ..language.folding import fold
from ..language.lexicon import Lexicon
from ..language.message import Token, pattern
from ..language.names import GuidePlace, Names, is_called

_KIND = (
    r"(?:国家级?)?(?:自然|森林|地质|湿地|文化|生态|遗址)?(?:旅游)?(?:风景名胜区|风景区|景区|旅游区|度假区|保护区|公园)"
)
_ENDING = pattern(rf"(?<=..){_KIND}$")
_ANY_TOWN_HAS_ONE = pattern(
    rf"{_KIND}|国家|水上|夜市|石窟|大?峡谷|古[城镇]|老[街城]|步行街|.{{0,2}}[馆院]|.{{0,2}}教堂"
)
# A name inside longer words is that place only between words that cannot be part of another name: 西湖醋鱼 is a dish.
_MAY_PRECEDE = pattern(
    r"(?:^|[^\u4e00-\u9fff]|[去逛游览观看到在是和与及的了爬登玩往卡访赏步达从经走有再先后吃午晚着沿]|[早晚]上|[早晨]起?)$"
)
_MAY_FOLLOW = pattern(
    rf"(?:{_KIND})?(?:$|[^\u4e00-\u9fff]|[一半两][天日圈定个]|门票|游[览玩]|夜[景游]|日[出落]|散步|打卡|参观|骑行|徒步|漫步"
    r"|[看玩逛拍和与及后再需要是很真太里内的去到吃喝坐走也就都还比人最出必]|值得|可以|建议|提前|非常|然后)"
)
_ANOTHER_PLACE = pattern(
    r"的?(?:附近|旁|边|对面|门口|周边|地铁|站|酒店|民宿)|\(.{1,20}店"
    r"| (?:hotel|hostel|inn|station|stop|metro|road|area|restaurant|cafe)\b"
)
_NOT_GONE_TO = pattern(
    r"(?:远眺|眺望|俯瞰|靠近|住在?"
    r"|\b(?:near|overlooking|views? (?:of|over)|opposite|than|instead of|unlike)(?: the)? )$"
)
_A_BRANCH = pattern(r"^[^ ()去逛吃到在]{1,12}\([^()]{1,20}店\)$")
_REMEMBERED = 50_000


class Spot(NamedTuple):
    written: str
    options: list[GuidePlace]


class Spotted(NamedTuple):
    places: list[Spot]
    cities: list[City]
    is_only_cities: bool = False


class Spotter:
    def __init__(self, names: Names, cities: Iterable[City]) -> None:
        self._names = names
        known = [(name, entry) for city in cities for name, entry in names.places_in(city).entries()]
        taken = {(name, entry.city.id) for name, entry in known}
        bare = ((_ENDING.sub("", name), entry) for name, entry in known)
        entries = (*known, *(each for each in bare if (each[0], each[1].city.id) not in taken))
        self._places = Lexicon(
            each for each in entries if not _ANY_TOWN_HAS_ONE.fullmatch(each[0]) or _is_listed(*each)
        )
        self.spot = lru_cache(_REMEMBERED)(self._spot)

    def _spot(self, text: str) -> Spotted:
        folded = fold(text)
        if named := self._names.library.cities.named(folded):
            # 黄山 is a city and its mountain.
            options = [each for each in self._places.meanings(folded) if each.city in named]
            return Spotted([Spot(text, options)] if options else [], named, is_only_cities=True)
        cities = list(self._names.cities_in(folded))
        if options := self._called(folded) or self._called_after_its_city(folded, cities):
            return Spotted([Spot(text, options)], [])
        if _A_BRANCH.search(folded):
            return Spotted([], [])  # a shop that no guide has, whichever street or sight its name borrows
        inside = list(self._inside(folded, cities))
        apart = (t for t in cities if _is_apart(folded, t, inside) and not any(_overlap(t, p) for p in inside))
        named = [city for token in apart for city in token.value]
        places = [Spot(text[token.start : token.end], token.value) for token in inside]
        return Spotted(places, named, bool(named) and sum(t.end - t.start for t in cities) + 4 > len(text))

    def _called(self, folded: str) -> list[GuidePlace]:
        return self._places.meanings(folded) or self._places.meanings(_ENDING.sub("", folded))

    def _called_after_its_city(self, folded: str, cities: list[Token[list[City]]]) -> list[GuidePlace]:
        if not cities or cities[0].start:
            return []
        return [e for e in self._called(folded[cities[0].end :].removeprefix("市")) if e.city in cities[0].value]

    def _inside(self, folded: str, cities: list[Token[list[City]]]) -> Iterator[Token[list[GuidePlace]]]:
        found = list(self._places.find(folded))
        for token in found:
            before = next((city for city in cities if city.end == token.start), None)
            options = [each for each in token.value if not before or each.city in before.value]
            is_a_city = any((city.start, city.end) == (token.start, token.end) for city in cities)
            is_apart = _is_apart(folded, token, [*found, *cities], after_its_city=bool(before))
            # 大峡谷 may be what one town calls its own, but it also ends the name of every other.
            ends_a_name = _ANY_TOWN_HAS_ONE.fullmatch(folded, token.start, token.end) and not (
                before or _MAY_PRECEDE.search(folded[: token.start])
            )
            if options and is_apart and not is_a_city and not ends_a_name:
                yield Token(options, token.start, token.end)


def _is_listed(name: str, entry: GuidePlace) -> bool:
    return len(name) > 2 and is_called(entry.place, name)


def _is_apart(folded: str, token: Token[Any], others: Iterable[Token[Any]], *, after_its_city: bool = False) -> bool:
    before = folded[max(token.start - 20, 0) : token.start]
    others = [other for other in others if other is not token]
    begins = after_its_city or any(other.end == token.start for other in others) or _MAY_PRECEDE.search(before)
    ends = any(other.start == token.end for other in others) or _MAY_FOLLOW.match(folded, token.end)
    return bool(begins and ends) and not _ANOTHER_PLACE.match(folded, token.end) and not _NOT_GONE_TO.search(before)


def _overlap(one: Token[Any], other: Token[Any]) -> bool:
    return one.start < other.end and other.start < one.end
