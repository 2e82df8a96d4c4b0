"""A day of the plan as a timetable."""

from collections.abc import Iterator
from datetime import timedelta

from ...trip.base import Language
from ...trip.labels import day_label, label, length_label
from ...trip.money import Money
from ...trip.offer import Forecast
from ...trip.plan import Day, Item
from .journeys import journey_line
from .markdown import plain
from .prices import booked_label, price_label

_FREE_TIME = timedelta(minutes=75)
_BEYOND_THE_METRO = 135  # minutes


def day_heading(number: int, day: Day, language: Language, *, with_city: bool) -> str:
    parts = (
        language.pick(f"第{number}天", f"Day {number}"),
        day_label(day.date, language),
        day.city if with_city else "",
        day.theme,
    )
    return "## " + " · ".join(plain(part) for part in parts if part)


def timetable(day: Day, language: Language) -> str:
    lines = list(_lines(day, language)) or [language.pick("- 全天在途中", "- Travelling all day")]
    return "\n".join([_weather(day.weather, language), *lines] if day.weather else lines)


def _weather(day: Forecast, language: Language) -> str:
    kind = language.pick("往年同期", "Typical weather") if day.typical else language.pick("天气预报", "Forecast")
    sky = f"{label(day.sky, language)} " if day.sky else ""
    source = f"[{plain(day.source)}](<{day.link}>)" if day.link else plain(day.source)
    return _line(kind, f"{sky}{day.low:.0f}–{day.high:.0f}°C", source)


def _lines(day: Day, language: Language) -> Iterator[str]:
    items = day.items
    for before, item, after in zip((None, *items), items, (*items[1:], None), strict=False):
        if before and item.start - before.end >= _FREE_TIME and not item.is_journey and item.kind != "stay":
            yield f"- {before.end:%H:%M}–{item.start:%H:%M} " + language.pick("自由活动、休息", "Free time")
        if item.is_journey:
            yield journey_line(item, language)
        elif item.kind == "transfer":
            yield _transfer(item, before, after, language)
        elif item.kind == "stay":
            yield stay_line(item, language)
        else:
            yield stop_line(item, language)
        for other in item.alternatives:
            line = journey_line(other, language) if other.is_journey else _other_stay(other, language)
            yield f"  - {language.pick('备选：', 'Or: ')}{line.removeprefix('- ').replace('**', '')}"


def _transfer(item: Item, before: Item | None, after: Item | None, language: Language) -> str:
    is_out_of_town = item.mode == "transit" and item.minutes >= _BEYOND_THE_METRO
    way = language.pick("班车或火车", "bus or train") if is_out_of_town else label(item.mode or "walk", language)
    how = f"{way} {length_label(item.minutes, language)}"
    clock = f"{item.start:%H:%M} " if item.timing == "scheduled" and after and after.is_journey else ""
    paid = item.price is None or item.price.amount
    # Between two stops the timetable already says where from and where to.
    obvious = (
        item.mode != "ferry" and before and not before.is_journey and after and after.kind in ("sight", "meal", "stay")
    )
    # An island's pier has the island's name.
    within_one_place = len(set(item.name.split(" → "))) == 1
    return _line(
        f"{clock}↓ {how}",
        None if obvious or within_one_place else plain(item.name),
        price_label(item.price, language) if paid else None,
        item.note and plain(item.note),
    )


def stop_line(item: Item, language: Language) -> str:
    named_meal = item.meal and item.place_id
    meal = (
        language.pick(f"{label(item.meal, language)}：", f"{item.meal.capitalize()}: ")
        if item.meal and named_meal
        else ""
    )
    name = f"**{plain(item.name)}**" if item.kind in ("sight", "meeting") else plain(item.name)
    if item.kind == "meeting":
        return _line(f"**{item.start:%H:%M}–{item.end:%H:%M}** {name}", item.destination and plain(item.destination))
    return _line(
        f"**{item.start:%H:%M}–{item.end:%H:%M}** {meal}{name}",
        None if item.continued else price_label(item.price, language),
        language.pick("开放时间未核实", "hours unverified") if item.timing == "approximate" else None,
        item.note and plain(item.note),
        item.link and f"[{language.pick('购票', 'Tickets')}](<{item.link}>)",
    )


def stay_line(item: Item, language: Language) -> str:
    if item.booked:
        is_free = item.price and not item.price.amount
        night = language.pick("**住宿** ", "**Night** ") + plain(item.name)
        return _line(night, None if is_free else booked_label(item.price, language))
    band = item.band and item.price and f"{Money(amount=item.band[0], currency=item.price.currency)}–{item.band[1]:,}"
    return _line(
        language.pick("**住宿** ", "**Night** ") + plain(item.name),
        label(item.tier or "comfort", language)
        + (f" {language.count(item.rooms, '间', 'room')}" if item.rooms else ""),
        price_label(item.price, language) + (language.pick(f"（每间{band}）", f" ({band} a room)") if band else ""),
    )


def _other_stay(item: Item, language: Language) -> str:
    name = f"[{plain(item.name)}](<{item.link}>)" if item.link else plain(item.name)
    return _line(name, price_label(item.price, language))


def _line(*parts: str | None) -> str:
    return "- " + " · ".join(filter(None, parts))
