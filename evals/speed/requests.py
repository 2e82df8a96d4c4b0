"""Seeded requests in both languages. Each size is 1, or 10 for one that is ten times larger."""

from datetime import date, datetime, timedelta
from random import Random
from typing import NamedTuple

from ...trip.base import Language, Text

NOW = datetime.fromisoformat("2027-03-01T10:00+08:00")
CITIES = [
    Text(zh=zh, en=en)
    for zh, en in zip(
        "北京 天津 青岛 南京 苏州 上海 杭州 厦门 广州 长沙 武汉 重庆 成都 西安".split(),  # noqa: SIM905
        "Beijing Tianjin Qingdao Nanjing Suzhou Shanghai Hangzhou Xiamen Guangzhou Changsha Wuhan Chongqing "  # noqa: SIM905
        "Chengdu Xi'an".split(),
        strict=True,
    )
]
_DAYS_A_CITY = 4
_WISHES = [
    Text(zh="别太累", en="at a relaxed pace"),
    Text(zh="喜欢博物馆", en="we like museums"),
    Text(zh="不想爬山", en="no hiking"),
    Text(zh="尽量不赶早班车", en="no early trains"),
    Text(zh="住在老城区附近", en="staying near the old town"),
]


class Trip(NamedTuple):
    language: Language
    parts: dict[str, str]
    """The words for each thing that it says."""

    @property
    def text(self) -> str:
        zh = "{date}从{origin}去{destination}玩{length}，{party}，{budget}，{wish}"
        en = "From {origin} to {destination} on {date} for {length}, {party}, {budget}, {wish}"
        return self.language.pick(zh, en).format_map(self.parts)


def trip(chance: Random, size: int = 1) -> Trip:
    language = chance.choice(list(Language))
    origin, *destinations = _cities(chance, 1 + size, language)
    days, heads = _DAYS_A_CITY * size, chance.randint(2, 4)
    budget = 100 * chance.randint(5, 10) * days * heads
    parts = {
        "origin": origin,
        "destination": language.join(destinations),
        "date": _spelt(day_on_sale(chance), language),
        "length": language.count(days, "天", "day"),
        "party": language.count(heads, "个人", "adult"),
        "budget": language.pick(f"预算{budget}", f"budget {budget} yuan"),
        "wish": chance.choice(_WISHES)[language],
    }
    return Trip(language, parts)


def edit(chance: Random, language: Language, size: int) -> str:
    day, budget = chance.randint(2, _DAYS_A_CITY * size - 1), size * chance.randint(9000, 15000)
    edits = (
        (f"第{day}天轻松点", f"Make day {day} more relaxed"),
        (f"第{day}天不想去博物馆", f"No museums on day {day}"),
        (f"预算改成{budget}", f"Change the budget to {budget} yuan"),
    )
    return language.pick(*chance.choice(edits))


def disruption(chance: Random, language: Language, size: int) -> str:
    day = chance.randint(2, _DAYS_A_CITY * size - 1)
    return language.pick(f"第{day}天下雨", f"It will rain on day {day}")


def business_trip(chance: Random, size: int) -> str:
    """A meeting in each city, two days apart."""
    language, first = chance.choice(list(Language)), day_on_sale(chance)
    origin, *cities = _cities(chance, 1 + size, language)
    meeting = language.pick(
        "{day}{hour}点到{end}点在{city}开会", "a meeting in {city} on {day} from {hour}:00 to {end}:00"
    )
    meetings = (
        meeting.format(day=_spelt(first + timedelta(2 * number), language), hour=hour, end=hour + 2, city=city)
        for number, city in enumerate(cities)
        for hour in [chance.randint(13, 15)]
    )
    return language.pick("，", "; ").join((language.pick(f"从{origin}出发", f"From {origin}"), *meetings))


def trains(origin: Text, destination: Text, day: date, language: Language) -> str:
    on = _spelt(day, language)
    return language.pick(
        f"查一下{on}{origin.zh}到{destination.zh}的火车", f"Trains from {origin.en} to {destination.en} on {on}?"
    )


def day_on_sale(chance: Random) -> date:
    return NOW.date() + timedelta(chance.randint(2, 10))


def _cities(chance: Random, number: int, language: Language) -> list[str]:
    return [city[language] for city in chance.sample(CITIES, number)]


def _spelt(day: date, language: Language) -> str:
    return language.pick(f"{day.month}月{day.day}日", f"{day:%B} {day.day}")
