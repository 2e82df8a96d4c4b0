"""A journey as a line of text."""

from collections.abc import Iterator
from datetime import date, timedelta

from ...trip.base import Language
from ...trip.labels import day_label, label, length_label, part_of_day
from ...trip.plan import Item
from ...trip.scheduler.journeys import FEW_SEATS
from .markdown import plain
from .prices import booked_label, price_label

_MOST_SEATS_COUNTED = 20


def journey_line(item: Item, language: Language) -> str:
    kind = label("high_speed" if "high_speed" in item.tags else item.way, language)
    parts = (
        f"**{hours_label(item, language)}** {plain(item.code or kind)} {plain(item.name)}",
        item.reason and f"**{item.reason}**",
        item.minutes_late and language.pick("晚点{}", "{} late").format(length_label(item.minutes_late, language)),
        item.timing == "scheduled" and length_label(item.minutes, language),
        *(_two_trains(*item.parts, language=language) if item.parts else _seat(item, language)),
        item.airline and plain(item.airline),
        _changes(item, language),
        _fare(item, language),
        item.note and plain(item.note),
        not item.booked and item.link and f"[{language.pick('购票', 'Buy')}](<{item.link}>)",
    )
    return "- " + " · ".join(part for part in parts if part)


def seats_label(item: Item, language: Language) -> str | None:
    """None where nobody has counted them."""
    left, pick = item.seats_left, language.pick
    if not item.on_sale:
        opens = sales_open(item, language)
        return (
            pick(f"未开售，{opens}开售", f"not on sale until {opens}") if opens else pick("暂不售票", "not on sale now")
        )
    if left == 0:
        return pick("可候补", "waiting list") if item.waiting_list else pick("已售完", "sold out")
    if left is not None and left <= FEW_SEATS:
        return pick(f"仅剩{left}张", f"only {left} left")
    if left is not None and left <= _MOST_SEATS_COUNTED:
        return pick(f"余{left}张", f"{left} left")
    return pick("有票", "plenty of seats") if left or item.plenty_of_seats else None


def opening_day(item: Item) -> date | None:
    """When its sales or reservations open."""
    if not item.booking or item.booking.opens_days_before is None:
        return None
    return item.start.date() - timedelta(days=item.booking.opens_days_before)


def sales_open(item: Item, language: Language) -> str | None:
    if not (item.booking and (day := opening_day(item))):
        return None
    return day_label(day, language) + (f" {item.booking.opens_at:%H:%M}" if item.booking.opens_at else "")


def hours_label(item: Item, language: Language) -> str:
    later = (item.end.date() - item.start.date()).days
    if item.timing == "scheduled":
        return f"{item.start:%H:%M}–{item.end:%H:%M}" + (f" ({later:+d})" if later else "")
    length, when = length_label(item.minutes, language), part_of_day(item.start, language)
    arrives = day_label(item.end.date(), language)
    hours = language.pick(f"{when}，约{length}", f"{when.capitalize()}, about {length}")
    return hours + (language.pick(f"，{arrives}到", f", arriving {arrives}") if later else "")


def _seat(item: Item, language: Language) -> list[str]:
    return list(filter(None, (item.seat_class and label(item.seat_class, language), seats_label(item, language))))


def _two_trains(first: Item, second: Item, *, language: Language) -> Iterator[str]:
    def train(part: Item) -> str:
        return " ".join((plain(part.code or ""), hours_label(part, language), *_seat(part, language), str(part.price)))

    here, there = plain(first.destination or ""), plain(second.origin or "")
    wait = length_label((second.start - first.end) // timedelta(minutes=1), language)
    yield train(first)
    yield (
        language.pick(f"{here}同站换乘，{wait}", f"{wait} to change at {here}")
        if here == there
        else language.pick(
            f"{here}换到{there}，{wait}，市内车费另计", f"{wait} to get from {here} to {there}, at your own cost"
        )
    )
    yield train(second)


def _changes(item: Item, language: Language) -> str | None:
    """An estimate's note says so itself, and two trains show their change."""
    if item.changes and item.timing == "scheduled" and not item.parts:
        return language.pick(f"中转{item.changes}次", language.count(item.changes, "", "change"))
    return None


def _fare(item: Item, language: Language) -> str:
    if item.booked:
        return booked_label(item.price, language)
    total = language.pick("合计", "in all ") if item.parts else ""
    if item.reference_day and item.price:
        day, source = day_label(item.reference_day, language), plain(item.price.source)
        return total + language.pick(
            f"参考价{item.price}（参考{day}的车次，{source}）", f"{item.price} (reference train of {day}, {source})"
        )
    return total + price_label(item.price, language)
