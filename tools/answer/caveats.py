"""What a finished plan takes for granted."""

from collections.abc import Iterator

from ...trip.brief import Brief
from ...trip.geo import Point, distance_km
from ...trip.labels import day_label
from ...trip.place import DIETS
from ...trip.plan import Item, Plan
from ...trip.reply import Relaxed
from ...trip.scheduler.supply import Supply
from ..language.dates.holidays import is_holiday
from ..library.loops import loop_of
from .journey_caveats import journey_caveats, unmet_by_the_journeys
from .peaks import peak_warning

_NEAR_KM = 3


def caveats(brief: Brief, plan: Plan, supply: Supply) -> Iterator[str]:
    pick, guides = brief.language.pick, supply.guides
    journeys = [item for item in plan.items() if item.is_journey]
    yield from journey_caveats(brief, journeys, supply)
    unplaced = {offer.hotel for stays in supply.stays.values() for offer in stays.offers if not offer.is_placed}
    if hotels := dict.fromkeys(item.name for item in plan.items() if item.kind == "stay" and item.name in unplaced):
        names = brief.language.join(hotels)
        yield pick(
            f"不知道{names}的确切位置，路程按所在区域估算",
            f"The exact spot of {names} is not known, so transfers are from the middle of the area",
        )
    yield from _for_this_party(brief, plan)
    if brief.party.child_ages:
        yield _children(brief, journeys, supply)
    yield from _rain(brief, supply)
    idle = [
        day for day in plan.days if day.items and not any(item.kind == "sight" or item.is_journey for item in day.items)
    ]
    if len(idle) > 1:
        yield pick(
            f"有{len(idle)}天是自由活动：资料里合适的景点已经排完",
            f"{len(idle)} days are free, as the guide has no more sights that suit",
        )
    yield from _icons_left_out(brief, plan, supply)
    in_china = any(city.country == "CN" for city in brief.destinations)
    if in_china and (holidays := [day for day in brief.dates if is_holiday(day)]):
        day = day_label(holidays[0], brief.language)
        zh, en = (
            "房价和机票通常高于这里的平日价，",
            "rooms and flights usually cost more than these everyday prices, and ",
        )
        zh, en = ("", "") if peak_warning(plan, brief.language) else (zh, en)
        yield pick(
            f"{day}起赶上法定假日：{zh}景点开放时间可能调整", f"{day} is a public holiday: {en}opening hours may change"
        )
    yield from _cautions(brief, supply)
    yield from _local_money(brief, supply)
    if compiled := min((g.as_of for g in guides.values() if g.provenance == "model-compiled"), default=None):
        yield pick(
            f"门票、开放时间和房价区间来自内置指南（模型整理，{compiled}），出发前请核对",
            f"Tickets, opening hours and room prices come from the built-in guide "
            f"(model-compiled, {compiled}); check them before you go",
        )


def _local_money(brief: Brief, supply: Supply) -> Iterator[str]:
    own, pick = brief.budget_rate, brief.language.pick
    for rate in dict.fromkeys(guide.rate for guide in supply.guides.values() if guide.rate):
        if not own:
            yield pick(
                f"当地的价格以{rate.base}计，按{rate.date}的参考汇率折成人民币（1 {rate.base} = ¥{rate.rate:.4g}）",
                f"Local prices are in {rate.base}, and shown in yuan at the reference rate of {rate.date} "
                f"(1 {rate.base} = ¥{rate.rate:.4g})",
            )
        elif own.base != rate.base:
            one = f"1 {rate.base} = {rate.rate / own.rate:.4g} {own.base}"
            yield pick(
                f"当地的价格以{rate.base}计，这里按{one}折算", f"Local prices are in {rate.base}, and shown at {one}"
            )


def _cautions(brief: Brief, supply: Supply) -> Iterator[str]:
    """One line for a city, and one for what several cities share."""
    language = brief.language
    if loop := loop_of(brief.request, brief.destinations):
        out_of_season = [loop.season.text] if brief.start.month not in loop.season.months else []
        for text in (*out_of_season, *loop.cautions):
            yield language.pick(f"{loop.name.zh}：{text.zh}", f"On {loop.name.en}, {text.en}")
    cities_of: dict[str, list[str]] = {}
    for city in brief.destinations:
        dates = [day.date for day in supply.skeleton.days if day.city == city.id]
        for caution in supply.guides[city.id].cautions:
            days = [day for day in dates if not caution.months or day.month in caution.months]
            if days and (caution.kind != "crowds" or any(map(is_holiday, days))):
                cities_of.setdefault(caution.text[language], []).append(city.name[language])
    texts_of: dict[str, list[str]] = {}
    for text, cities in cities_of.items():
        texts_of.setdefault(language.join(cities), []).append(text)
    for names, texts in texts_of.items():
        said = language.pick("", " ").join(texts)
        yield said if said.startswith(names) else names + language.pick("：", ": ") + said


def _for_this_party(brief: Brief, plan: Plan) -> Iterator[str]:
    request, pick = brief.request, brief.language.pick
    stays = [item for item in plan.items() if item.kind == "stay"]
    if any(s.booked and not (s.price and s.price.amount and s.price.basis != "estimate") for s in stays):
        yield pick(
            "不知道你住处的确切位置，路程按所在区域估算；告诉我它在哪附近会更准",
            "Your lodging's exact spot is not known, so transfers are from the likely area; tell me what it is near",
        )
    if (request.hotel_features or request.hotel_brand) and any(stay.band for stay in stays):
        yield pick(
            "房价是该档次的区间，没有核实具体酒店的星级、品牌和设施",
            "The room price is a band; no hotel's stars, brand or features have been checked",
        )
    if request.avoid_foods or DIETS.intersection(request.foods):
        yield pick(
            "推荐的店按招牌菜避开了你的忌口，点菜时仍请告知",
            "Named eateries are chosen by their best-known dishes, so still mention your diet when ordering",
        )
    if not brief.origin and (request.inbound.leave_by or request.inbound.arrive_by):
        yield pick(
            "最后一天已留出去车站或机场和候车候机的时间",
            "The last day ends in time for the way to the station or airport, and for check-in",
        )


def _icons_left_out(brief: Brief, plan: Plan, supply: Supply) -> Iterator[str]:
    language = brief.language
    left_out = sorted(supply.icons(brief) - {item.name for item in plan.items()} - {*brief.request.named_places})
    if left_out and brief.days > 1:
        names = language.join(left_out)
        yield language.pick(
            f"{names}这次没排上；一定要去的话告诉我",
            f"The plan leaves out {names}; tell me if that is a must",
        )


def _rain(brief: Brief, supply: Supply) -> Iterator[str]:
    wet = [forecast for day in supply.skeleton.days if (forecast := supply.wet_days(day.city).get(day.date))]
    if wet:
        days, source = brief.language.join(day_label(each.date, brief.language) for each in wet), wet[0].source
        yield brief.language.pick(
            f"{days}预报有雨雪（{source}），尽量安排了室内的去处",
            f"Rain or snow is forecast for {days} ({source}), so indoor sights come first then",
        )


def unmet_by_the_offers(brief: Brief, plan: Plan, supply: Supply) -> Iterator[Relaxed]:
    """What only the suppliers' answers show: no seats, no train at the station asked for, or no hotel near enough.

    And a written order that the day's hours do not allow, which is no reason to give up another wish."""
    yield from _too_far(brief, plan, supply)
    yield from _out_of_order(brief, plan)
    yield from unmet_by_the_journeys(brief, [item for item in plan.items() if item.is_journey], supply.legs)


def _out_of_order(brief: Brief, plan: Plan) -> Iterator[Relaxed]:
    language = brief.language
    for number, day in enumerate(plan.days, 1):
        if (wishes := brief.request.on_day(number)).as_written:
            sights = dict.fromkeys(item.name for item in day.items if item.kind == "sight")
            got = [name for name in sights if name in wishes.must_see]
            if got != (written := [name for name in wishes.must_see if name in sights]):
                asked = language.pick(f"第{number}天依次去", f"day {number} in the order ") + language.join(written)
                how = language.pick("时间排不开，改为", "the hours allow only ") + language.join(got)
                yield Relaxed(constraint="day_wishes", asked=asked, got=how)


def _too_far(brief: Brief, plan: Plan, supply: Supply) -> Iterator[Relaxed]:
    asked, language = brief.request.stay_near, brief.language
    places = (guide.place_named(asked, language) for guide in supply.guides.values())
    hotels = [item for item in plan.items() if item.kind == "stay" and not item.band and not item.booked]
    if hotels and asked and (near := next(filter(None, places), None)):
        km, name = min((distance_km(near.point, Point(each.lat or 0, each.lon or 0)), each.name) for each in hotels)
        if km > _NEAR_KM:
            got = language.pick(f"{name}，相距{km:.0f}公里", f"{name}, {km:.0f} km away")
            yield Relaxed(constraint="stay_near", asked=asked, got=got)


def _children(brief: Brief, journeys: list[Item], supply: Supply) -> str:
    pick = brief.language.pick
    parts = [pick("儿童的餐费按成人计", "Children's meals are counted at adult prices")]
    together = {offer.code for leg in supply.legs for offer in leg.offers if offer.fares[0].for_the_party}
    if any(journey.kind == "flight" and journey.code not in together for journey in journeys):
        parts.append(pick("2岁起的机票也按成人计", "so are air fares from the age of 2"))
    if all(guide.costs.child_tickets for guide in supply.guides.values()):
        parts.append(
            pick(
                "门票按6岁以下免票、其余儿童半价估算，乐园、演出、游船等按成人计",
                "tickets are estimated as free under 6 and half price for other children, "
                "but at full price for theme parks, shows, boats and the like",
            )
        )
    if any(offer.mode == "train" and offer.child_fares for leg in supply.legs for offer in leg.offers) and any(
        journey.kind == "train" for journey in journeys
    ):
        unknown = None in brief.party.child_ages
        parts.append(
            pick("没说年龄的儿童按半价火车票计", "a child of unstated age is counted at half the train fare")
            if unknown
            else pick(
                "火车票6岁以下免票不占座，6至13岁半价",
                "on trains, under-6s ride free with no seat, and 6 to 13 pay half",
            )
        )
    return pick("；", "; ").join(parts)
