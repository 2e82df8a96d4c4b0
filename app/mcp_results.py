"""What the MCP tools return: only what is worth an assistant's context."""

from datetime import date
from decimal import Decimal
from typing import Any, Self

from pydantic import AwareDatetime, Field

from ..tools.dialogue.direct import LookedUp
from ..trip.base import Language, Value
from ..trip.guide import Guide
from ..trip.money import Money, Price
from ..trip.offer import Forecast, SeatClass, Timing
from ..trip.place import City
from ..trip.plan import Item
from ..trip.reply import Relaxed, Reply, Status
from ..trip.trains import Train

_MOST_PLACES = 15


class PlannedDay(Value):
    date: date
    city: str
    places: list[str]


class PlannedTrip(Value):
    status: Status = Field(description="With needs_input, put the question in `text` to the traveller.")
    thread_id: str = Field(description="Pass it back to change this trip, or to answer its question.")
    text: str = Field(description="The whole answer as Markdown, with the timetable, prices and assumptions.")
    days: list[PlannedDay]
    totals: tuple[Money, ...]
    within_budget: bool | None
    unapplied: tuple[str, ...] = Field(description="The words that were not understood.")
    relaxed: tuple[Relaxed, ...]
    degraded: tuple[str, ...]

    @classmethod
    def of(cls, reply: Reply) -> Self:
        plan = reply.plan
        return cls(
            days=[PlannedDay.model_validate(day, from_attributes=True) for day in (plan.days if plan else ())],
            totals=plan.totals if plan else (),
            within_budget=plan.within_budget if plan else None,
            **reply.model_dump(include={"status", "thread_id", "text", "unapplied", "relaxed", "degraded"}),
        )


class TrainRow(Value):
    number: str
    origin: str | None
    destination: str | None
    departs: AwareDatetime
    arrives: AwareDatetime
    on_sale: bool
    fares: dict[SeatClass, Decimal] = Field(description="For one adult.")
    seats_left: dict[SeatClass, int | str] = Field(description="A count, plenty, waiting_list or unknown.")

    @classmethod
    def of(cls, train: Train) -> Self:
        def left(count: int | None, *, plenty: bool, waiting_list: bool) -> int | str:
            if count is None:
                return "plenty" if plenty else "unknown"
            return "waiting_list" if waiting_list else count

        return cls(
            fares={c.seat_class: c.price.amount for c in train.classes},
            seats_left={
                c.seat_class: left(c.seats_left, plenty=c.plenty, waiting_list=c.waiting_list) for c in train.classes
            },
            **train.model_dump(exclude={"classes", "minutes"}),
        )


class TrainList(Value):
    code: str = Field(description="ok, sold_out, waiting_list, not_on_sale or no_service.")
    message: str
    trains: list[TrainRow]
    later: int = Field(description="How many more leave after these. Raise `leave_after` to see them.")
    lowest_fare: Price | None = Field(description="Of these trains. All fares share its currency, basis and age.")


class Answer(Value):
    text: str = Field(description="The answer as Markdown, with its caveats and links.")
    assumptions: tuple[str, ...]
    degraded: tuple[str, ...] = Field(description="The suppliers that could not be asked, and why.")

    @classmethod
    def of(cls, found: LookedUp, **rest: Any) -> Self:
        text = "\n".join((found.finding.title, *found.finding.lines))
        return cls(text=text, assumptions=found.assumptions, degraded=found.degraded, **rest)


class Offer(Value):
    kind: str
    name: str
    code: str | None = Field(description="A supplier's own number. An estimate has none.")
    timing: Timing
    start: AwareDatetime | None = Field(description="Null for a stay, and for an estimate, which has no timetable.")
    end: AwareDatetime | None
    price: Price | None = Field(description="For the whole party; a stay's is for one night.")

    @classmethod
    def of(cls, item: Item) -> Self:
        is_timed = item.is_journey and item.timing == "scheduled"
        hours = {"start": item.start, "end": item.end} if is_timed else {"start": None, "end": None}
        return cls.model_validate(item.model_dump(include={"kind", "name", "code", "timing", "price"}) | hours)


class Offers(Answer):
    offers: list[Offer]


class Weather(Answer):
    days: list[Forecast]


class Visit(Answer):
    hours: str | None = Field(description="In OpenStreetMap's opening_hours syntax; null if unknown.")
    ticket: Price | None = Field(description="For one adult; null if unknown.")


class CityGuide(Value):
    city: str
    intro: str
    usual_days: int
    cautions: list[str]
    sights: dict[str, tuple[str, ...]] = Field(description="The best known first, each with its kinds.")
    eateries: dict[str, tuple[str, ...]]
    areas: dict[str, tuple[str, ...]] = Field(description="To stay in.")
    routes: dict[str, list[list[str]]] = Field(description="Each day's sights.")
    source: str
    as_of: date

    @classmethod
    def of(cls, city: City, guide: Guide, language: Language) -> Self:
        sights = sorted(guide.sights, key=lambda sight: (sight.id not in guide.icons, -sight.fame))
        return cls(
            city=city.name[language],
            intro=guide.intro[language],
            usual_days=guide.usual_days,
            cautions=[caution.text[language] for caution in guide.cautions],
            sights={sight.name[language]: sight.tags for sight in sights[:_MOST_PLACES]},
            eateries={eatery.name[language]: eatery.tags for eatery in guide.eateries[:_MOST_PLACES]},
            areas={area.name[language]: area.tags for area in guide.areas},
            routes={
                route.name[language]: [[guide.sight[id].name[language] for id in day.places] for day in route.days]
                for route in guide.routes
            },
            source=guide.source,
            as_of=guide.as_of,
        )
