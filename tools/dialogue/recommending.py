"""The few trains or flights worth a look, each for a reason of its own."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...trip.brief import Brief
from ...trip.labels import label, part_of_day
from ...trip.offer import JourneyOffers
from ...trip.scheduler.journeys import Journey, usual_access
from ...trip.scheduler.spending import LADDER
from ...trip.scheduler.weighing import Weighed, weigh

_FEWEST = 3
_BEST_AT: dict[str, Callable[[Journey], float]] = {
    "fastest": lambda journey: journey.offer.arrives.timestamp() - journey.offer.departs.timestamp(),
    "cheapest": lambda journey: float(journey.fare.price.amount),
    "earliest": lambda journey: journey.offer.departs.timestamp(),
    "latest": lambda journey: -journey.offer.departs.timestamp(),
}


class Choice(NamedTuple):
    journey: Journey
    reason: str


def ranked(brief: Brief, leg: JourneyOffers) -> list[Weighed]:
    """Each offer that can still be caught, in the class that suits best, and the best offer first."""
    best: dict[int, Weighed] = {}
    for each in sorted(weigh(brief, leg, LADDER[0].hour_value, usual_access), key=lambda w: (w.hurt, w.burden)):
        if each.journey.be_there_by > brief.now:
            best.setdefault(id(each.journey.offer), each)
    return list(best.values())


def recommend(brief: Brief, best_first: Sequence[Weighed], most: int) -> list[Choice]:
    """The best on the whole, the fastest, the cheapest, then others through the day. They are in the order of the
    clock, unless the traveller asked for an order. One that breaks a wish only makes up the number."""
    language, pick, prefer = brief.language, brief.language.pick, brief.request.outbound.prefer
    fitting = [each.journey for each in best_first if each.hurt <= best_first[0].hurt]
    seated = [journey for journey in fitting if journey.fare.seat_class != "standing"] or fitting
    reasons: dict[int, list[str]] = {}
    journeys = {id(each.journey): each.journey for each in best_first}

    def add(journey: Journey, reason: str) -> None:
        if id(journey) in reasons or len(reasons) < most:
            reasons.setdefault(id(journey), []).append(reason)

    if prefer and seated:
        add(min(seated, key=_BEST_AT[prefer]), label(prefer, language))
    elif seated:
        add(seated[0], pick("最接近要求", "nearest match") if best_first[0].hurt else pick("首选", "best overall"))
    for merit in ("fastest", "cheapest"):
        if merit != prefer and len({*map(_BEST_AT[merit], seated)}) > 1:
            add(min(seated, key=_BEST_AT[merit]), label(merit, language))
    for journey in () if prefer else seated[: max(most, len(seated) * 2 // 3)]:
        when = part_of_day(journey.offer.departs, language)
        if all(part_of_day(journeys[each].offer.departs, language) != when for each in reasons):
            add(journey, pick(f"{when}出发", when))
    for journey in fitting:
        if id(journey) not in reasons:
            add(journey, _merit(journey, brief))
    others = [
        Choice(each.journey, pick("不全符合要求", "not quite as asked"))
        for each in best_first[len(fitting) : min(_FEWEST, most)]
    ]
    among = pick("中转：", "with a change: ") if fitting and fitting[0].offer.parts else ""
    chosen = [Choice(journeys[each], among + language.join(said)) for each, said in reasons.items()]
    return [*sorted(chosen, key=lambda choice: _BEST_AT[prefer or "earliest"](choice.journey)), *others]


def _merit(journey: Journey, brief: Brief) -> str:
    fare, language = journey.fare, brief.language
    if fare.seat_class == brief.request.seat_class:
        return language.pick("有", "has ") + label(fare.seat_class, language)
    if fare.plenty and fare.seat_class != "standing":
        return language.pick("余票充足", "easy to get")
    return language.pick("备选", "runner-up")
