"""What a plan's journeys take for granted, and what the suppliers could not give."""

from collections.abc import Iterator, Sequence
from datetime import time

from ...trip.brief import Brief
from ...trip.offer import NO_SEATS, TERMINAL_KINDS, JourneyOffers
from ...trip.plan import Item
from ...trip.reply import Relaxed
from ...trip.scheduler.supply import Supply
from .door_to_door import door_to_door
from .rail_news import days_with_seats, when_seen, why_no_seat, why_not_this_train

_MEALTIMES = (time(12, 30), time(18, 30))


def journey_caveats(brief: Brief, journeys: Sequence[Item], supply: Supply) -> Iterator[str]:
    pick, legs = brief.language.pick, supply.legs
    if any(journey.timing == "approximate" and not (journey.code or journey.between_cities) for journey in journeys):
        yield pick(
            "没有班次号的行程是按距离估算的：时长、票价、车站和当天的时间，以买到的票为准",
            "A journey with no number is estimated from its distance; "
            "its length, fare, station and that day's times will follow the ticket you buy",
        )
    if any(journey.between_cities for journey in journeys):
        yield pick(
            "大巴和轮渡没有实时班次，时长和票价是常见值，出发前请核实；包车更贵",
            "Coaches and ferries are given at their usual length and fare, with no live timetable, "
            "so check before you go; a hired car costs more",
        )
    for leg, journey in zip(legs, journeys, strict=True):
        if journey.kind == "flight" and not journey.code and leg.shortages.get("flight") == "no_service":
            yield pick(
                f"{journey.name}当天没有直飞航班，坐飞机需中转或用邻近机场",
                f"{journey.name} has no direct flight that day; by air you would change, or use another airport",
            )
        if leg.query.rail and not journey.booked:
            news = pick("；", "; ").join(_rail_news(brief, leg, journey))
            route = " → ".join(city.name[brief.language] for city in (leg.query.origin, leg.query.destination))
            yield from [pick(f"{route}：{news}", f"{route}: {news}")] if news else []
    if legs and legs[-1].query.destination == brief.home and legs[-1].query.date < brief.dates[-1]:
        yield pick(
            "返程要过夜，所以提前一天动身，最后一天到家",
            "The way home takes a night, so it starts a day early, to have you home on the last day",
        )
    if legs and not (brief.request.mode or brief.wishes_for(legs[0].query).mode or journeys[0].booked):
        yield from filter(None, [door_to_door(brief, legs[0], supply.guides, journeys[0].way)])
    yield from filter(None, [when_seen(journeys, brief.now, brief.language)])
    if journeys:
        on_board = any(
            j.start.time() <= meal <= j.end.time() or j.minutes > 720 for j in journeys for meal in _MEALTIMES
        )
        yield pick(
            f"{'途中用餐、' if on_board else ''}家到车站或机场的交通未计入",
            "The way between home and the station or airport is not included"
            + (", nor are meals on the way" if on_board else ""),
        )


def _rail_news(brief: Brief, leg: JourneyOffers, journey: Item) -> Iterator[str]:
    language, pick, code = brief.language, brief.language.pick, brief.wishes_for(leg.query).code
    by_rail, shortage = journey.kind == "train", leg.shortages.get("train")
    if code and code != journey.code:
        yield from filter(None, [why_not_this_train(code, leg, language)])
    # Someone who flies anyway is told only what ruled the train out.
    if shortage in (*NO_SEATS, "no_service") or (by_rail and shortage):
        yield from filter(None, [why_no_seat(brief, leg)])
    if journey.parts:
        yield pick("已安排中转，两段要分别购票", "the plan has a change of trains, with a ticket for each")
    elif by_rail and shortage == "no_service":
        yield pick("坐火车需中转", "by rail you would have to change")
    if journey.parts or not journey.code:
        yield from days_with_seats(leg, language)
    others = (train for train in leg.elsewhere if train.mode == "train" and leg.query.terminals_missed_by(train))
    if by_rail and (other := min(others, key=lambda train: abs(train.departs - journey.start), default=None)):
        train = f"{other.code} {other.departs:%H:%M} {other.origin} → {other.destination}"
        yield pick(f"备选（别的车站）{train}", f"from or to another station, there is also {train}")


def unmet_by_the_journeys(brief: Brief, journeys: Sequence[Item], legs: Sequence[JourneyOffers]) -> Iterator[Relaxed]:
    for leg, journey in zip(legs, journeys, strict=True):
        if journey.kind == "train" and not journey.code and leg.shortages.get("train") in NO_SEATS:
            yield Relaxed(
                constraint="seats",
                asked=f"{journey.name} {brief.language.count(leg.query.seats, '张票', 'seat')}",
                got=why_no_seat(brief, leg) or "",
            )

        offers = [offer for offer in leg.offers if offer.mode == journey.way]
        for asked, ends in (
            (leg.query.origin_terminal, [(offer.origin, offer.origin_code) for offer in offers]),
            (leg.query.destination_terminal, [(offer.destination, offer.destination_code) for offer in offers]),
        ):
            if not asked or journey.booked:
                continue
            other_mode = all(asked.kind != TERMINAL_KINDS[offer.mode] for offer in offers)
            if other_mode or (journey.code and not any(asked.is_called(*end) for end in ends)):
                yield Relaxed(constraint="terminals", asked=asked.name[brief.language], got=journey.name)
