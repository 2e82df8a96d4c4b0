"""What the traveller has already arranged. It takes the place of every offer, at the price that the plan last had."""

from datetime import datetime, timedelta
from decimal import Decimal
from zoneinfo import ZoneInfo

from ...trip.base import Language, Text
from ...trip.brief import Brief
from ...trip.geo import Point
from ...trip.labels import times_label
from ...trip.money import Price
from ...trip.offer import Fare, JourneyOffer, JourneyOffers, JourneyQuery, StayOffer, StayOffers, StayQuery
from ...trip.plan import Item
from ...trip.request import JourneyWishes
from ...trip.scheduler.journeys import Journey
from .rail.adapter import is_high_speed

_SAME_TRAIN = timedelta(hours=1)  # 9点的车 may leave at 09:20


def own_journey(brief: Brief, leg: JourneyOffers, estimates: list[JourneyOffer]) -> JourneyOffers:
    """A supplier that lists the train knows its stations and its arrival. Otherwise only they are estimated."""
    wishes = brief.wishes_for(leg.query)
    if not wishes.booked:
        return leg
    if (held := brief.held_for(leg.query)) and held.item.code:
        return JourneyOffers(query=leg.query, offers=(_as_held(brief, held.item),))
    mode, was = wishes.mode or brief.request.mode, held.item if held else _replaced(brief, leg.query)
    offers = [offer for offer in leg.offers if wishes.code and offer.code == wishes.code and _agrees(offer, wishes)]
    if not offers:
        was_slow = bool(was and was.kind == "train" and "high_speed" not in was.tags)
        slow = not is_high_speed(wishes.code) if wishes.code else was_slow
        alike = [offer for offer in estimates if mode in (None, offer.mode)] or estimates
        alike = [offer for offer in alike if offer.mode != "train" or offer.high_speed != slow] or alike
        offers = [_at_the_hour(offer, wishes) for offer in alike]
    fare, paid = offers[0].fares[0].model_copy(update={"seats_left": None}), None
    if was and (alike := [offer for offer in offers if offer.mode == was.way]) and (paid := _as_an_estimate(was)):
        shares = Journey(leg, alike[0], fare).fares(brief.party)
        offers, fare = alike, fare.model_copy(update={"price": paid.times(Decimal(1) / shares)})
    own = {"booked": True, "code": wishes.code, "fares": (fare,), "paid": paid}
    return JourneyOffers(query=leg.query, offers=tuple(offer.model_copy(update=own) for offer in offers))


def own_stay(brief: Brief, query: StayQuery) -> StayOffers | None:
    request, pick = brief.request, brief.language.pick
    if held := brief.held_for(query):
        return StayOffers(query=query, offers=(_room_as_held(held.item, query),))
    if request.own_lodging:
        name = pick("自行安排的住处", "your own lodging")
        nightly = Price(amount=Decimal(0), basis="reference", source="the traveller", as_of=brief.now)
    elif request.booked_hotel is not None and query.city == brief.destinations[0]:
        name, was = request.booked_hotel or pick("已订的酒店", "your booked hotel"), _replaced(brief, query)
        nightly = _as_an_estimate(was, was.rooms or 1) if was else None
    else:
        return None
    offer = StayOffer(hotel=name, point=query.area.point, tier="comfort", nightly=nightly, booked=True)
    return StayOffers(query=query, offers=(offer,))


def _replaced(brief: Brief, query: JourneyQuery | StayQuery) -> Item | None:
    return next((part.item for part in brief.replaced if part.is_for(query, brief.request)), None)


def _as_an_estimate(was: Item, shares: int = 1) -> Price | None:
    """Whatever its basis was, it is only a guess at what the traveller paid."""
    if not (was.price and was.price.amount):
        return None
    return was.price.model_copy(update={"amount": was.price.amount / shares, "basis": "estimate"})


def _as_held(brief: Brief, item: Item) -> JourneyOffer:
    unknown = Price(amount=Decimal(0), basis="reference", source="the traveller", as_of=brief.now)
    each = (
        item.price.times(1 / brief.party.rail_fares if item.kind == "train" else Decimal(1) / brief.party.air_seats)
        if item.price
        else unknown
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
