"""The cards that sum up a trip's journeys, stays and weather: first as estimates, then live, then as planned."""

from collections.abc import Iterator, Mapping, Sequence

from ...trip.brief import Brief
from ...trip.guide import Guide
from ...trip.labels import day_label, label, length_label
from ...trip.money import Money
from ...trip.offer import Found, JourneyOffers, Outlook, StayOffers
from ...trip.own_money import in_own_money, item_in_own_money
from ...trip.plan import Plan
from ...trip.reply import CardEvent
from ...trip.scheduler.items import journey_item
from ...trip.scheduler.journeys import Journey
from ...trip.scheduler.spending import LADDER
from ...trip.scheduler.stays import rank_stays
from ...trip.scheduler.weighing import rank_journeys
from ...trip.skeleton import Skeleton, stay_queries
from .journeys import journey_line
from .markdown import plain
from .prices import price_label


def draft_cards(
    brief: Brief, skeleton: Skeleton, guides: Mapping[str, Guide], journeys: Sequence[Journey]
) -> Iterator[CardEvent]:
    language, pick, rate = brief.language, brief.language.pick, brief.budget_rate
    cities = {city.id: city.name[language] for city in brief.destinations}
    for item in (journey_item(brief, journey) for journey in journeys if not journey.offer.booked):
        way, length = label(item.way, language), length_label(item.minutes, language)
        fare = item.price and in_own_money(item.price, rate)
        about = pick(f"约{length} · 约{fare}", f"about {length} · about {fare}")
        text = f"- {plain(item.name)} · {way} · {about}"
        yield CardEvent(id=f"journey-{item.leg}", kind="journey", state="draft", text=text, items=(item,))
    for query in stay_queries(brief, skeleton, guides):
        bands = query.area.nightly
        ends = bands.get(brief.request.stay_tier or "comfort") or next(iter(bands.values()))
        low, high = (in_own_money(Money(amount=each, currency=query.currency), rate) for each in ends)
        band = f"{low}–{high.amount}"
        text = f"- {plain(query.area.name[language])} · " + pick(f"每间每晚约{band}", f"about {band} a room and night")
        yield CardEvent(id=f"stay-{query.city.id}", kind="stay", state="draft", text=text)
    for number, day in enumerate(skeleton.days, 1):
        sights = language.join(guides[day.city].sight[id].name[language] for id in day.places)
        text = plain(" · ".join(filter(None, (day_label(day.date, language), cities[day.city], sights))))
        yield CardEvent(id=f"day-{number}", kind="day", state="draft", text=f"- {text}")


def live_card(brief: Brief, found: Found) -> CardEvent | None:
    """The best of what a supplier has just given. The plan may yet take another."""
    language = brief.language
    if isinstance(found, JourneyOffers) and (real := tuple(offer for offer in found.offers if offer.code)):
        ranked = rank_journeys(brief, found.model_copy(update={"offers": real}), LADDER[0].hour_value)
        for item in (journey_item(brief, journey) for journey in ranked[:1]):
            text = journey_line(item_in_own_money(item, brief.budget_rate), language)
            return CardEvent(id=f"journey-{item.leg}", kind="journey", state="live", text=text, items=(item,))
    if isinstance(found, StayOffers) and any(offer.hotel for offer in found.offers):
        best = rank_stays(found, brief.request, "budget" if brief.request.thrifty else "comfort")[0]
        nightly = best.nightly and in_own_money(best.nightly, brief.budget_rate)
        each = language.pick("每间每晚", "a room and night")
        text = f"- {plain(best.hotel or '')} · {price_label(nightly, language)} {each}"
        return CardEvent(id=f"stay-{found.query.city.id}", kind="stay", state="live", text=text)
    if isinstance(found, Outlook) and found.days:
        return CardEvent(id=f"weather-{found.query.city.id}", kind="weather", state="live", weather=found.days)
    return None


def summary_cards(brief: Brief, plan: Plan) -> Iterator[CardEvent]:
    """They have no text, since each day's card tells its own part."""
    ids = {city.name[brief.language]: city.id for city in brief.destinations if not brief.is_day_trip(city)}
    for item in plan.items():
        if item.is_journey:
            yield CardEvent(id=f"journey-{item.leg}", kind="journey", items=(item,))
    for stay in plan.stays():
        days, items = zip(*stay, strict=True)
        yield CardEvent(id=f"stay-{ids.pop(days[0].city, items[0].id)}", kind="stay", items=items)
    for city in brief.destinations:
        if weather := [day.weather for day in plan.days if day.weather and day.city == city.name[brief.language]]:
            yield CardEvent(id=f"weather-{city.id}", kind="weather", weather=tuple(weather))
