"""The parts of a plan that can be booked, and a plan with what has been booked written into it."""

from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal

from ...memory.conversations import Planned, Trip
from ...trip.base import Language
from ...trip.held import Held
from ...trip.mishap import has_fallen_through
from ...trip.money import THE_TRAVELLER, Price
from ...trip.order import PLACED, Order
from ...trip.plan import Item, add_up
from ...trip.request import TripRequest

_ONCE_BOOKED: dict[str, object] = {
    "booked": True, "booking": None, "alternatives": (), "seats_left": None, "plenty_of_seats": False, "link": None,
    "tier": None,
}  # fmt: skip
_RELEASED: dict[str, object] = {"booked": False}


def parts_of(planned: Planned) -> list[Held]:
    """Each journey, stay and sight, in the order of the trip."""
    request, parts, base = planned.request, dict[object, Held](), ""
    party = request.party
    journeys = [item for item in planned.plan.items() if item.is_journey]
    comes_home = request.return_to or (request.origin and not request.one_way)
    ways = {item.id: "inbound" for item in journeys[-1:] if comes_home}
    ways |= {item.id: "outbound" for item in journeys[:1] if request.origin}
    for day, outline in zip(planned.plan.days, planned.skeleton.days, strict=True):
        base = base if day.city in request.day_trips else outline.city
        for item in (each for each in day.items if each.is_journey or each.kind in ("stay", "sight")):
            bare = item.model_copy(update={"alternatives": ()})
            held = Held(item=bare, day=item.start.date(), party=party, request=request)
            if item.kind == "stay":
                over = sum(
                    each.city == base and 0 < each.nights < (day.date - each.day).days for each in parts.values()
                )
                own = {"day": day.date, "city": base, "earlier_stays": over}
                first = parts.get((base, over)) or held.model_copy(update=own)
                parts[base, over] = first.model_copy(update={"nights": first.nights + 1})
            elif not item.continued:
                where = {"way": ways.get(item.id)} if item.is_journey else {"city": outline.city}
                parts[item.id] = held.model_copy(update=where)
    return list(parts.values())


def replaced_parts(last: Planned | None, request: TripRequest) -> tuple[Held, ...]:
    """Those of the last plan that the traveller has booked in their own way."""
    journeys = (request.outbound, request.inbound, *request.legs.values())
    if not last or (request.booked_hotel is None and not any(each.booked for each in journeys)):
        return ()
    return tuple(
        part
        for part in parts_of(last)
        if (request.booked_hotel is not None if part.nights else part.wishes_in(request).booked)
    )


def is_the_same(held: Held, part: Held) -> bool:
    """A journey that was booked from an estimate has no service to compare."""
    a, b = held.item, part.item
    same_seat = not (a.seat_class and b.seat_class) or a.seat_class == b.seat_class
    same_service = not a.code or (same_seat and (a.code, a.start) == (b.code, b.start))
    same_hotel = not held.nights or (a.name, a.supplier_id, a.rooms) == (b.name, b.supplier_id, b.rooms)
    facts = [(each.part, each.day, each.nights, each.party.size) for each in (held, part)]
    return facts[0] == facts[1] and same_service and same_hotel


def all_held(orders: Iterable[Order], trip: Trip) -> tuple[Held, ...]:
    """The newest first, so that an order outranks the one that it replaces."""
    standing = (o for o in orders if o.state in (*PLACED, "cancelling", "cancel_unknown"))
    held = (*reversed([as_ordered(order) for order in standing]), *reversed(trip.marked))
    return tuple(each for each in held if not has_fallen_through(trip.mishaps, each.item))


def as_ordered(order: Order) -> Held:
    """At the price that was agreed."""
    held, amount = order.held, order.terms.amount
    total = amount.amount + sum(each.amount for each in order.terms.due_later if each.currency == amount.currency)
    rooms = held.party.rooms
    each = (total / (held.nights * rooms)).quantize(Decimal("0.01")) * rooms if held.nights else total
    price = Price(
        amount=each, currency=amount.currency, basis="live", source=order.supplier, as_of=order.sent_at or held.day
    )
    item = held.item.model_copy(update=_ONCE_BOOKED | {"price": price, "note": None})
    return held.model_copy(update={"item": item, "order_id": order.id})


def as_marked(held: Held, language: Language) -> Held:
    """A supplier's offer keeps its price, and an estimate stays one."""
    item, price = held.item, held.item.price
    update: dict[str, object] = {"note": None, "band": None}
    if price and price.basis != "estimate":
        update["price"] = price.model_copy(update={"basis": "reference"})
    if item.band:
        update["name"] = language.pick("已订的酒店", "your booked hotel")
    return held.model_copy(update={"item": item.model_copy(update=_ONCE_BOOKED | update)})


def with_held(planned: Planned, held: Sequence[Held], released: Iterable[Held] = ()) -> Planned:
    """Without planning again."""
    changes: dict[str, dict[str, object]] = {}
    gone = list(released)
    for part in parts_of(planned):
        if own := next((each for each in held if is_the_same(each, part)), None):
            is_paid = part.item.price and part.item.price.source.startswith(THE_TRAVELLER)
            price = {} if part.item.kind == "sight" or is_paid else {"price": own.item.price, "note": None}
            changes |= dict.fromkeys(_ids(planned, part), _ONCE_BOOKED | price)
        elif any(is_the_same(each, part) for each in gone):
            changes |= dict.fromkeys(_ids(planned, part), _RELEASED)
    if not changes:
        return planned

    def changed(item: Item) -> Item:
        return item.model_copy(update=changes[item.id]) if item.id in changes else item

    days = [day.model_copy(update={"items": tuple(map(changed, day.items))}) for day in planned.plan.days]
    return planned.model_copy(update={"plan": add_up(days, planned.request)})


def part_with(planned: Planned, item_id: str) -> Held | None:
    return next((part for part in parts_of(planned) if item_id in _ids(planned, part)), None)


def _ids(planned: Planned, part: Held) -> Iterator[str]:
    yield part.item.id
    for day in (day for day in planned.plan.days if part.day <= day.date < part.check_out):
        yield from (item.id for item in day.items if item.kind == "stay")
