"""What to book ahead, and when."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta

from ...trip.base import Language
from ...trip.held import Held
from ...trip.labels import day_label, label
from ...trip.place import Booking
from ...trip.plan import Item, Plan
from ...trip.request import TripRequest
from .journeys import opening_day, sales_open
from .markdown import plain, section
from .query import hotel_label

_COACHES_SELL = timedelta(days=7)  # and ferries


def booking_list(plan: Plan, request: TripRequest, language: Language, today: date) -> str:
    tickets = (part for item in plan.items() for part in item.parts or [item])
    lines = [booking_line(item, request, language, today) for item in tickets if needs_booking(item)]
    stays = ([night for _, night in stay] for stay in plan.stays())
    wanted = plain(hotel_label(request, language))
    look_for = language.pick(f" · 订的时候选：{wanted}", f" · look for: {wanted}") if wanted else ""
    lines += [
        _rooms(nights, language) + (look_for if nights[0].band else "") for nights in stays if not nights[0].booked
    ]
    return section(language.pick("提前预订", "Book ahead"), lines)


def checklist(parts: Sequence[Held], request: TripRequest, language: Language, today: date) -> str:
    """In the order to book: the journeys, then the hotels, then the sights, each by when it goes on sale."""
    tickets = [each for part in parts for each in part.item.parts or [part.item] if needs_booking(each)]
    tickets.sort(key=lambda item: max(opening_day(item) or today, today))
    lines = [
        *(booking_line(item, request, language, today) for item in tickets if item.is_journey),
        *(_rooms([part.item] * part.nights, language) for part in parts if part.nights),
        *(booking_line(item, request, language, today) for item in tickets if not item.is_journey),
    ]
    title = language.pick("按这个顺序去订", "Book these, in this order")
    return "\n".join([f"## {title}\n", *(f"{n}. {line}" for n, line in enumerate(lines, 1))]) if lines else ""


def still_to_book(plan: Plan, now: datetime) -> Plan:
    """In mid-trip: without what is over."""
    days = (day.model_copy(update={"items": tuple(i for i in day.items if i.end > now)}) for day in plan.days)
    return plan.model_copy(update={"days": tuple(days)}) if any(i.end <= now for i in plan.items()) else plan


def needs_booking(item: Item) -> bool:
    return bool(item.booking) or (item.is_journey and not item.booked and not item.walk_on)


def has_opened(item: Item, today: date) -> bool:
    opens = opening_day(item) or date.min
    # A supplier that offers seats today has begun to sell them.
    return item.on_sale and (opens < today or (opens == today and bool(item.code)))


def booking_line(item: Item, request: TripRequest, language: Language, today: date) -> str:
    day, booking = item.start.date(), item.booking or Booking(required=True)
    kind = item.code or (label(item.way, language) if item.kind != "sight" else "")
    steps = [
        language.pick("必须预约", "booking required")
        if booking.required
        else language.pick("建议预约", "booking advised")
    ]
    if item.is_journey:
        steps = []
    if booking.opens_days_before is not None:
        when = sales_open(item, language)
        on_sale = language.pick("已开售，尽快订", "on sale now, so book soon")
        steps.append(on_sale if has_opened(item, today) else language.pick(f"{when}开售", f"sales open {when}"))
    elif item.between_cities and day - today > _COACHES_SELL:
        steps.append(language.pick("出发前一周内订即可", "book in the week before"))
    elif item.is_journey:
        steps.append(language.pick("现在就办", "do it now"))
    if booking.closes_days_before:
        last = day_label(day - timedelta(days=booking.closes_days_before), language)
        steps.append(language.pick(f"最晚{last}", f"by {last} at the latest"))
    if item.kind == "flight" and request.airline and not item.code:
        steps.append(language.pick("选", "look for ") + plain(request.airline))
    if booking.via:
        steps.append(_link(plain(booking.via[language]), item.link))
    elif item.link:
        steps.append(_link(language.pick("购票", "buy"), item.link))
    what = f"{plain(kind)} {plain(item.name)}".strip()
    return language.pick(
        f"**{what}**，{day_label(day, language)}：{'；'.join(steps)}",
        f"**{what[0].upper()}{what[1:]}**, {day_label(day, language)}: {'; '.join(steps)}",
    )


def _rooms(nights: list[Item], language: Language) -> str:
    first = nights[0]
    check_in = day_label((first.start - timedelta(hours=6)).date(), language)
    where = _link(plain(first.name), first.link)
    rooms = language.count(first.rooms, "间", "room") + language.pick("", " for ") if first.rooms else ""
    length = language.count(len(nights), "晚", "night")
    return language.pick(
        f"**住宿 {where}**，{check_in}入住：{rooms}{length}，买好车票或机票就订",
        f"**Hotel, {where}**, from {check_in}: {rooms}{length}; book once the journeys are fixed",
    ) + (f" · {plain(first.note)}" if first.note else "")


def _link(text: str, url: str | None) -> str:
    return f"[{text}](<{url}>)" if url else text
