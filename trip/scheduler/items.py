"""Writing a timed day out as the plan's items."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal

from ..brief import Brief
from ..geo import distance_km
from ..labels import label
from ..money import Basis, Price
from ..offer import StayOffer, Timing
from ..place import Area, Booking, Eatery, Meal, Place, Sight
from ..plan import Item
from ..tickets import ticket_cost, tickets_needed
from .frames import BREAKFAST_MINUTES, Connection, Frame
from .journeys import Journey
from .local import Hop, Ride
from .stops import MEAL_MINUTES
from .timing import Slot, Timeline

_NOON = 12 * 60
_EARLIEST_BREAKFAST, _LATEST_BREAKFAST = 6 * 60 + 30, 10 * 60
_IN_THE_AREA_KM = 2.5


def journey_item(brief: Brief, journey: Journey) -> Item:
    offer, query, language = journey.offer, journey.leg.query, brief.language
    origin = offer.origin or query.origin.name[language]
    destination = offer.destination or (offer.sets_down_at or query.destination).name[language]
    kind = offer.mode if offer.mode in ("train", "flight") else "transfer"
    has_no_classes = offer.walk_on or kind == "transfer"
    is_seat_unknown = offer.booked and (not offer.paid or offer.paid.basis == "estimate")
    return Item(
        kind=kind,
        mode=offer.mode if kind == "transfer" else None,
        between_cities=kind == "transfer",
        walk_on=offer.walk_on,
        name=f"{origin} → {destination}",
        start=offer.departs,
        end=offer.arrives,
        timing=offer.timing,
        code=offer.code,
        price=journey.price(brief.party),
        leg=query.leg,
        origin=origin,
        destination=destination,
        seat_class=None if is_seat_unknown or has_no_classes else journey.fare.seat_class,
        seats_left=None if offer.booked else journey.fare.seats_left,
        airline=offer.airline,
        changes=offer.changes,
        parts=tuple(
            journey_item(brief, journey._replace(offer=part, fare=fare))
            for part, fare in zip(offer.parts, journey.fare.parts, strict=True)
        ),
        plenty_of_seats=journey.fare.plenty and not offer.booked,
        waiting_list=journey.fare.waiting_list,
        on_sale=offer.on_sale or offer.booked,
        reference_day=offer.reference_day,
        tags=("high_speed",) if offer.high_speed else (),
        booked=offer.booked,
        booking=None if offer.booked else offer.booking,
        link=offer.link,
        note=offer.note and offer.note[language],
    )


def transfer_item(
    brief: Brief,
    ride: Ride,
    start: Place,
    times: tuple[datetime, datetime],
    timing: Timing,
    price: Price | None,
    booking: Booking | None = None,
) -> Item:
    """A routing supplier's fare comes before `price`."""
    language, party, routed = brief.language, brief.party, ride.routed
    if routed and routed.fare:
        price = routed.fare.times(party.taxis if ride.mode == "taxi" else party.size)
    return Item(
        kind="transfer",
        name=f"{start.name[language]} → {ride.to.name[language]}",
        start=times[0],
        end=times[1],
        timing=timing,
        lat=ride.to.point.lat,
        lon=ride.to.point.lon,
        price=price,
        note=language.join(routed.lines) or None if routed else None,
        origin=start.name[language],
        destination=ride.to.name[language],
        mode=ride.mode,
        from_point=start.point,
        routed=bool(routed),
        booking=booking,
    )


def stay_item(brief: Brief, area: Area, offer: StayOffer, start: datetime, end: datetime) -> Item:
    in_the_area = distance_km(offer.point, area.point) <= _IN_THE_AREA_KM
    note = offer.note or (area.note if in_the_area else None)
    return Item(
        kind="stay",
        name=offer.hotel or area.name[brief.language],
        start=start,
        end=end,
        lat=offer.point.lat,
        lon=offer.point.lon,
        price=offer.nightly and offer.nightly.times(brief.party.rooms),
        supplier_id=offer.supplier_id,
        place_id=area.id,
        tags=(*(area.tags if in_the_area else ()), *offer.features),
        rooms=brief.party.rooms,
        tier=None if offer.booked else offer.tier,
        booked=offer.booked,
        band=offer.band,
        link=offer.link,
        note=note and note[brief.language],
    )


@dataclass(frozen=True)
class DayItems:
    """Everything between waking or arriving, and sleeping or leaving."""

    brief: Brief
    frame: Frame
    timeline: Timeline

    def __iter__(self) -> Iterator[Item]:
        frame, timeline = self.frame, self.timeline
        if frame.arrival:
            yield from self._connection(frame.arrival, frame.arrival.terminal, ("放下行李", "drop your bags"))
        if frame.has_breakfast and not any(stop.meal == "breakfast" for stop in timeline.stops):
            yield from self._breakfast()
        here = frame.start
        for slot in timeline.slots:
            yield from self._transfers(slot.hop, here, slot.leaves)
            yield from self._stop(slot)
            here = slot.place
        if timeline.slots or not frame.sleeps_here or frame.start != frame.end:
            # On a day trip the way back is to the station, so it waits until it is time.
            back_at = frame.free_until if frame.departure and not frame.wakes_here else timeline.back_at
            if frame.sleeps_here or frame.departure or frame.wakes_here:
                yield from self._transfers(timeline.way_back, here, back_at - timeline.way_back.minutes)
        if frame.departure:
            yield from self._connection(frame.departure, frame.end, ("带上行李", "with your bags"))

    def _connection(self, connection: Connection, start: Place, bags: tuple[str, str]) -> Iterator[Item]:
        rides = list(self._transfers(connection.hop, start, connection.starts, connection.journey.offer.timing))
        note = self.brief.language.pick(*bags) if connection.with_bags else None
        yield from rides[:-1]
        yield from (
            ride.model_copy(update={"note": " · ".join(filter(None, (ride.note, note))) or None}) for ride in rides[-1:]
        )

    def _transfers(self, hop: Hop, start: Place, minute: int, timing: Timing = "scheduled") -> Iterator[Item]:
        for ride in hop.rides:
            fare = None if ride.fare is None else Decimal(ride.fare)
            price = self._price(fare, "reference" if ride.mode == "ferry" else "estimate")
            times = self.frame.at(minute), self.frame.at(minute + ride.minutes)
            yield transfer_item(self.brief, ride, start, times, timing, price, ride.island and ride.island.booking)
            start, minute = ride.to, minute + ride.minutes

    def _breakfast(self) -> Iterator[Item]:
        frame = self.frame
        ends = min(frame.free_from, frame.free_until, _LATEST_BREAKFAST)
        if ends - BREAKFAST_MINUTES >= max(_EARLIEST_BREAKFAST, frame.arrival.ends if frame.arrival else 0):
            yield self._plain_meal("breakfast", frame.start, ends - BREAKFAST_MINUTES, ends)

    def _stop(self, slot: Slot) -> Iterator[Item]:
        place, meal = slot.stop.place, slot.stop.meal
        if isinstance(place, Sight) and meal:
            lunch = max(_NOON, slot.begins + 90)
            yield self._visit(place, slot.begins, lunch)
            inside = self.brief.language.pick(f"{place.name.zh}内午餐", f"Lunch at {place.name.en}")
            yield self._plain_meal(meal, place, lunch, lunch + MEAL_MINUTES).model_copy(update={"name": inside})
            rest = self._visit(place, lunch + MEAL_MINUTES, slot.ends)
            name = rest.name + self.brief.language.pick("（续）", " (continued)")
            free = self._price(Decimal(0), "reference")
            yield rest.model_copy(
                update={"name": name, "continued": True, "price": free, "booking": None, "note": None}
            )
        elif isinstance(place, Sight):
            yield self._visit(place, slot.begins, slot.ends)
        elif place and meal:
            yield self._meal_out(place, meal, slot)
        elif meal:
            yield self._plain_meal(meal, slot.place, slot.begins, slot.ends)

    def _visit(self, sight: Sight, begins: int, ends: int) -> Item:
        language, party, guide = self.brief.language, self.brief.party, self.frame.guide
        cost = ticket_cost(sight, self.frame.date, party, guide)
        concession = cost and tickets_needed(sight, party, guide) < party.size
        return Item(
            kind="sight",
            name=sight.name[language],
            start=self.frame.at(begins),
            end=self.frame.at(ends),
            timing="scheduled" if sight.hours else "approximate",
            lat=sight.point.lat,
            lon=sight.point.lon,
            price=self._price(cost, "estimate" if concession else "reference"),
            place_id=sight.id,
            hours=sight.hours,
            last_entry=sight.last_entry,
            tags=sight.tags,
            booking=sight.booking,
            note=sight.note and sight.note[language],
        )

    def _meal_out(self, eatery: Eatery, meal: Meal, slot: Slot) -> Item:
        language = self.brief.language
        bill = None if eatery.per_head is None else eatery.per_head * self.brief.party.size
        return Item(
            kind="meal",
            name=eatery.name[language],
            start=self.frame.at(slot.begins),
            end=self.frame.at(slot.ends),
            timing="scheduled" if eatery.hours else "approximate",
            lat=eatery.point.lat,
            lon=eatery.point.lon,
            price=self._price(bill, "estimate"),
            place_id=eatery.id,
            hours=eatery.hours,
            tags=eatery.tags,
            meal=meal,
            note=eatery.dishes and eatery.dishes[language],
        )

    def _plain_meal(self, meal: Meal, near: Place, begins: int, ends: int) -> Item:
        language, where = self.brief.language, near.name[self.brief.language]
        per_head = self.frame.guide.costs.meal[meal]
        return Item(
            kind="meal",
            name=language.pick(f"{where}附近{label(meal, language)}", f"{meal.capitalize()} near {where}"),
            start=self.frame.at(begins),
            end=self.frame.at(ends),
            lat=near.point.lat,
            lon=near.point.lon,
            price=self._price(per_head * self.brief.party.size, "estimate"),
            meal=meal,
        )

    def _price(self, amount: Decimal | None, basis: Basis) -> Price | None:
        guide = self.frame.guide
        if amount is None:
            return None
        return Price(amount=amount, currency=guide.currency, basis=basis, source=guide.source, as_of=guide.as_of)
