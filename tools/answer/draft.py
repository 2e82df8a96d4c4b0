"""The skeleton with its estimates, to show while the suppliers are being asked."""

from collections.abc import Mapping, Sequence

from ...trip.brief import Brief
from ...trip.guide import Guide
from ...trip.labels import day_label, label, length_label
from ...trip.money import Money
from ...trip.scheduler.items import journey_item
from ...trip.scheduler.journeys import Journey
from ...trip.skeleton import Skeleton, stay_queries
from .markdown import plain, section


def draft_text(brief: Brief, skeleton: Skeleton, guides: Mapping[str, Guide], journeys: Sequence[Journey]) -> str:
    language, pick, lines = brief.language, brief.language.pick, list[str]()
    cities = {city.id: city.name[language] for city in brief.destinations}
    for day in skeleton.days:
        sights = language.join(guides[day.city].sight[id].name[language] for id in day.places)
        lines.append(" · ".join(filter(None, (day_label(day.date, language), cities[day.city], sights))))
    for item in (journey_item(brief, journey) for journey in journeys if not journey.offer.booked):
        way, length = label(item.way, language), length_label(item.minutes, language)
        lines.append(
            f"{item.name} · {way} · " + pick(f"约{length} · 约{item.price}", f"about {length} · about {item.price}")
        )
    for query in stay_queries(brief, skeleton, guides):
        bands = query.area.nightly
        low, high = bands.get(brief.request.stay_tier or "comfort") or next(iter(bands.values()))
        band = f"{Money(amount=low, currency=query.currency)}–{high}"
        lines.append(f"{query.area.name[language]} · " + pick(f"每间每晚约{band}", f"about {band} a room and night"))
    return section(pick("草稿（价格是估算）", "Draft, with estimated prices"), [plain(line) for line in lines])
