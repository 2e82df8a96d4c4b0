"""What the traveller has already arranged. It takes the place of every offer, at what they paid or the plan had."""

from datetime import datetime, timedelta
from decimal import ROUND_DOWN, Decimal
from zoneinfo import ZoneInfo

from ...trip.base import Language, Text
from ...trip.brief import Brief
from ...trip.geo import Point
from ...trip.held import Held
from ...trip.labels import times_label
from ...trip.money import THE_TRAVELLER, Money, Price
from ...trip.offer import Fare, JourneyOffer, JourneyOffers, JourneyQuery, StayOffer, StayOffers, StayQuery
from ...trip.plan import Item
from ...trip.request import JourneyWishes
from ...trip.scheduler.journeys import Journey
from .rail.adapter import is_high_speed
from .rates import bundled_rate

_NOTHING = Money(amount=Decimal(0))
_SAME_TRAIN = timedelta(hours=1)  # 9点的车 may leave at 09:20
_A_SHARE = Decimal("0.0001")  # so that three nights of ¥1,000 in all still show as that


def own_journey(brief: Brief, leg: JourneyOffers, estimates: list[JourneyOffer]) -> JourneyOffers:
    """A supplier that lists the train knows its stations and its arrival. Otherwise only they are estimated."""
    wishes = brief.wishes_for(leg.query)
    if not wishes.booked:
        return leg
    if (held := brief.held_for(leg.query)) and held.item.code:
        paid = held.wishes_in(brief.request).paid
        price = _as_paid(brief, paid, (held.item.price or paid).currency) if paid else held.item.price
        return JourneyOffers(query=leg.query, offers=(_as_held(brief, held.item.model_copy(update={"price": price})),))
    mode, before = wishes.mode or brief.request.mode, held or _replaced(brief, leg.query)
    was = before.item if before else None
    offers = [offer for offer in leg.offers if wishes.code and offer.code == wishes.code and _agrees(offer, wishes)]
    if not offers:
        was_slow = bool(was and was.kind == "train" and "high_speed" not in was.tags)
        slow = not is_high_speed(wishes.code) if wishes.code else was_slow
        alike = [offer for offer in estimates if mode in (None, offer.mode)] or estimates
        alike = [offer for offer in alike if offer.mode != "train" or offer.high_speed != slow] or alike
        offers = [_at_the_hour(offer, wishes) for offer in alike]
    fare, paid = offers[0].fares[0].model_copy(update={"seats_left": None}), None
    if before and before.item.price and (alike := [offer for offer in offers if offer.mode == before.item.way]):
        fares = Journey(leg, alike[0], fare).fares
        offers, paid = alike, _as_an_estimate(before.item, Decimal(fares(brief.party)) / fares(before.party))
    if paid := _as_paid(brief, wishes.paid, fare.price.currency) if wishes.paid else paid:
        shares = Journey(leg, offers[0], fare).fares(brief.party)
        fare = fare.model_copy(update={"price": paid.times(Decimal(1) / shares)})
    own = {"booked": True, "code": wishes.code, "fares": (fare,), "paid": paid}
    return JourneyOffers(query=leg.query, offers=tuple(offer.model_copy(update=own) for offer in offers))


def own_stay(brief: Brief, query: StayQuery) -> StayOffers | None:
    request, pick = brief.request, brief.language.pick
    is_own = request.booked_hotel is not None and query.city == brief.destinations[0]
    before, paid = _replaced(brief, query), None
    if is_own and request.hotel_paid:
        # In mid-trip, only the nights that are left are asked about.
        nights = max(query.nights, before.nights if before and before.item.booked else 1)
        whole = _as_paid(brief, request.hotel_paid, query.currency)
        paid = whole.model_copy(update={"amount": _rounded(whole.amount / nights / query.rooms)})
    if held := brief.held_for(query):
        room = _room_as_held(held.item, query)
        return StayOffers(query=query, offers=(room.model_copy(update={"nightly": paid or room.nightly}),))
    if request.own_lodging:
        name = pick("自行安排的住处", "your own lodging")
        nightly = _as_paid(brief, _NOTHING, "CNY")
    elif is_own:
        name = request.booked_hotel or pick("已订的酒店", "your booked hotel")
        nightly = paid or (_as_an_estimate(before.item, Decimal(1) / (before.item.rooms or 1)) if before else None)
    else:
        return None
    offer = StayOffer(hotel=name, point=query.area.point, tier="comfort", nightly=nightly, booked=True)
    return StayOffers(query=query, offers=(offer,))


def _replaced(brief: Brief, query: JourneyQuery | StayQuery) -> Held | None:
    """A night's price holds for any number of nights."""
    if isinstance(query, StayQuery):
        return next((part for part in brief.replaced if part.city == query.city.id), None)
    return next((part for part in brief.replaced if part.is_for(query, brief.request)), None)


def _as_paid(brief: Brief, paid: Money, currency: str) -> Price:
    price = Price(amount=paid.amount, currency=paid.currency, basis="reference", source=THE_TRAVELLER, as_of=brief.now)
    rate = paid.currency != currency and bundled_rate(paid.currency, currency)
    return price.at(rate) if rate else price


def _rounded(amount: Decimal) -> Decimal:
    return amount if amount == round(amount, 2) else amount.quantize(_A_SHARE, ROUND_DOWN)


def _as_an_estimate(was: Item, factor: Decimal) -> Price | None:
    """Whatever its basis was, it is only a guess at what the traveller paid."""
    if not (was.price and was.price.amount):
        return None
    amount = was.price.amount if factor == 1 else Decimal(round(was.price.amount * factor))
    return was.price.model_copy(update={"amount": amount, "basis": "estimate"})


def _as_held(brief: Brief, item: Item) -> JourneyOffer:
    each = (
        item.price.times(1 / brief.party.rail_fares if item.kind == "train" else Decimal(1) / brief.party.air_seats)
        if item.price
        else _as_paid(brief, _NOTHING, "CNY")
    )
    return JourneyOffer.model_validate(
        item.model_dump(include={"timing", "code", "origin", "destination", "airline", "changes"})
        | {
            "mode": item.way,
            "departs": item.start.astimezone(ZoneInfo(item.start_zone)) if item.start_zone else item.start,
            "arrives": item.end.astimezone(ZoneInfo(item.end_zone)) if item.end_zone else item.end,
            "fares": (Fare(seat_class=item.seat_class or "second", price=each),),
            "high_speed": "high_speed" in item.tags,
            "booked": True,
            "paid": item.price,
        }
    )


def _room_as_held(night: Item, query: StayQuery) -> StayOffer:
    return StayOffer(
        hotel=night.name,
        point=Point(night.lat, night.lon) if night.lat and night.lon else query.area.point,
        tier=night.tier or "comfort",
        nightly=night.price and night.price.model_copy(update={"amount": night.price.amount / query.rooms}),
        supplier_id=night.supplier_id,
        booked=True,
    )


def _agrees(offer: JourneyOffer, wishes: JourneyWishes) -> bool:
    said = wishes.leave_after if wishes.leave_after == wishes.leave_by else None
    return (
        not said
        or abs(datetime.combine(offer.departs.date(), said, offer.departs.tzinfo) - offer.departs) < _SAME_TRAIN
    )


def _at_the_hour(offer: JourneyOffer, wishes: JourneyWishes) -> JourneyOffer:
    leaves = wishes.leave_after if wishes.leave_after == wishes.leave_by else None
    lands = wishes.arrive_after if wishes.arrive_after == wishes.arrive_by else None
    takes, day = offer.arrives - offer.departs, offer.departs.date()
    departs = datetime.combine(day, leaves, offer.departs.tzinfo) if leaves else offer.departs
    arrives = (
        datetime.combine(day, lands, offer.arrives.tzinfo)
        if lands
        else (departs + takes).astimezone(offer.arrives.tzinfo)
    )
    if lands and not leaves:
        departs = max((arrives - takes).astimezone(departs.tzinfo), departs.replace(hour=0, minute=0))
    arrives += timedelta(days=arrives <= departs)
    known = Text(zh=times_label(wishes, Language.ZH), en=times_label(wishes, Language.EN))
    update = {"departs": departs, "arrives": arrives, "changes": 0, "note": known if known.en else None}
    return offer.model_copy(update=update | {"timing": "scheduled" if leaves and lands else "approximate"})
