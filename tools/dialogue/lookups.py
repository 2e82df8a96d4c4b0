"""Answering one question without planning a trip. Everything here only reads."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta

from ...trip.base import Language
from ...trip.brief import Brief
from ...trip.hours import open_windows
from ...trip.labels import day_label, label
from ...trip.money import Money, Price
from ...trip.offer import Forecast, StayQuery
from ...trip.place import Eatery, Sight
from ...trip.plan import Item
from ...trip.request import TripRequest
from ...trip.scheduler.items import stay_item
from ...trip.scheduler.stays import rank_stays
from ..answer.days import stay_line
from ..answer.markdown import plain
from ..answer.prices import price_label
from ..briefing import Briefing
from ..library.drafting import area_asked_for
from ..suppliers.market import Market
from ..tracing import span
from .journey_lookup import JourneyLookup
from .questions import Question

_MOST_OFFERS = 5
_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Finding:
    title: str
    lines: list[str]
    items: list[Item] = field(default_factory=list[Item])
    forecasts: list[Forecast] = field(default_factory=list[Forecast])
    ticket: Price | None = None


@dataclass
class Lookups:
    market: Market
    request: TripRequest
    assumptions: list[str] = field(default_factory=list[str])

    @property
    def language(self) -> Language:
        return self.market.language

    async def answer(self, question: Question) -> Finding:
        origin, place = question.origin and question.origin.id, question.place and question.place.id
        with span("tool", question.topic, origin=origin, city=question.city.id, date=question.day, place=place):
            if question.place:
                return self._hours(question, question.place)
            ask = {"journeys": self._journeys, "hotels": self._hotels, "weather": self._weather}[question.topic]
            return await ask(question)

    def _brief(self, question: Question) -> Brief:
        day = question.day or self.market.now.date() + _DAY
        if not question.day:
            when = day_label(day, self.language)
            self.assumptions.append(
                self.language.pick(f"没说哪天，按明天{when}查", f"No date was given, so this is for tomorrow, {when}")
            )
        briefing = Briefing(self.request, self.market.library, self.language, self.market.now, None)
        return briefing.for_a_lookup(question.origin, question.city, day)

    async def _journeys(self, question: Question) -> Finding:
        found = await JourneyLookup.of(self.market, self._brief(question), question)
        return Finding(found.title, found.lines, found.items)

    async def _hotels(self, question: Question) -> Finding:
        brief, guide = self._brief(question), self.market.library.guide(question.city.id)
        asked = area_asked_for(brief, guide)
        self.assumptions += [guide.credit[self.language]] if guide.credit else []
        check_in = datetime.combine(brief.start, time(15), question.city.zone)
        items: list[Item] = []
        for area in [asked] if asked else guide.areas[:4]:
            query = StayQuery.of(brief.party, question.city, area, brief.start, max(question.days - 1, 1))
            ranked = rank_stays(
                await self.market.stays(query), brief.request, "budget" if brief.request.thrifty else "comfort"
            )
            # An area's estimates are all one band, so one of them says it all.
            shown = ranked[:1] if ranked[0].band else ranked[:_MOST_OFFERS]
            items += [stay_item(brief, area, offer, check_in, check_in + timedelta(hours=21)) for offer in shown]
        items = list({item.name: item for item in items}.values())[:_MOST_OFFERS]
        lines = [self._hotel_line(item) for item in items]
        limit = brief.request.nightly_budget
        if limit and all(item.price and item.price.amount > limit.amount * brief.party.rooms for item in items):
            lines.append(self.language.pick(f"- 没有每晚{limit}以内的。", f"- None is within {limit} a night."))
        if all(item.band for item in items):
            lines.append(
                self.language.pick(
                    "- 以上是各区域每晚的估算价，不是具体酒店的报价。",
                    "- These are estimates for a night in each area, and no hotel's own rate.",
                )
            )
        check_in, each = (
            day_label(brief.start, self.language),
            self.language.pick("每晚价格", "prices are for one night"),
        )
        return Finding(f"{question.city.name[self.language]} · {check_in} · {each}", lines, items)

    def _hotel_line(self, item: Item) -> str:
        link = item.link and f"[{self.language.pick('预订', 'Book')}](<{item.link}>)"
        return " · ".join(filter(None, (stay_line(item, self.language), item.note and plain(item.note), link)))

    async def _weather(self, question: Question) -> Finding:
        first = question.day or self.market.now.date()
        last = first + (question.days - 1 if question.day else 2) * _DAY
        known = await self.market.weather(question.city, [first + n * _DAY for n in range((last - first).days + 1)])
        days = [day for day in known if first <= day.date <= last]
        lines = [self._forecast_line(day) for day in days]
        if not known:
            lines.append(self.language.pick("- 现在查不到天气预报。", "- No forecast can be had right now."))
        elif last > known[-1].date:
            until = day_label(known[-1].date, self.language)
            lines.append(self.language.pick(f"- 预报只到{until}。", f"- The forecast goes only as far as {until}."))
        if days:
            source, link = plain(days[0].source), days[0].link
            lines.append(self.language.pick("- 来源：", "- Source: ") + (f"[{source}](<{link}>)" if link else source))
        title = self.language.pick(f"{question.city.name.zh}天气", f"Weather in {question.city.name.en}")
        return Finding(title, lines, forecasts=days)

    def _forecast_line(self, day: Forecast) -> str:
        rain = day.rain_chance is not None and self.language.pick(
            *(
                (f"{day.rain_chance}%的日子有降水", f"wet on {day.rain_chance}% of days")
                if day.typical
                else (f"降水概率{day.rain_chance}%", f"{day.rain_chance}% chance of rain")
            )
        )
        parts = (day.sky and label(day.sky, self.language), f"{day.low:.0f}–{day.high:.0f}°C", rain)
        typical = self.language.pick("往年同期，不是预报：", "Typical weather, not a forecast: ") if day.typical else ""
        return f"- **{day_label(day.date, self.language)}** {typical}" + " · ".join(part for part in parts if part)

    def _hours(self, question: Question, place: Sight | Eatery) -> Finding:
        language, guide = self.language, self.market.library.guide(question.city.id)
        first = question.day or self.market.now.date()
        days = [first + n * _DAY for n in range(1 if question.day else 7)] if place.hours else []
        lines = [f"- {day_label(day, language)} {self._open_on(place.hours or '', day)}" for day in days]
        lines = lines or [language.pick("- 资料里没有开放时间。", "- The guide does not have its hours.")]
        price = None
        if isinstance(place, Sight):
            ticket, source = place.ticket_on(first), guide.source
            price = (
                None
                if ticket is None
                else Price(amount=ticket, currency=guide.currency, basis="reference", source=source, as_of=guide.as_of)
            )
            lines.append(language.pick("- 成人票：", "- Adult ticket: ") + price_label(price, language))
            lines += self._entry_rules(place)
        elif place.per_head:
            each = Money(amount=place.per_head, currency=guide.currency)
            lines.append(language.pick(f"- 人均约{each}", f"- About {each} a head"))
        self.assumptions.append(
            guide.credit[language]
            if guide.credit
            else language.pick(
                f"来自内置指南（{guide.as_of}），节假日可能调整，出发前请核对",
                f"From the built-in guide ({guide.as_of}); holidays may differ, so check before you go",
            )
        )
        return Finding(place.name[language], lines, ticket=price)

    def _entry_rules(self, sight: Sight) -> Iterator[str]:
        pick, booking = self.language.pick, sight.booking
        if sight.last_entry:
            yield pick(
                f"- 关门前{sight.last_entry}分钟停止入场", f"- Last entry is {sight.last_entry} minutes before closing"
            )
        if booking:
            need = (
                pick("必须预约", "Booking is required") if booking.required else pick("建议预约", "Booking is advised")
            )
            ahead = booking.opens_days_before and pick(
                f"提前{booking.opens_days_before}天放票", f"sales open {booking.opens_days_before} days before"
            )
            yield "- " + pick("，", "; ").join(
                part for part in (need, ahead, booking.via and plain(booking.via[self.language])) if part
            )

    def _open_on(self, hours: str, day: date) -> str:
        windows = open_windows(hours, day)
        if windows and windows[0][1] - windows[0][0] >= 24 * 60:
            return self.language.pick("全天开放", "open all day")
        clocks = (
            f"{opens // 60:02}:{opens % 60:02}–{closes // 60 % 24:02}:{closes % 60:02}" for opens, closes in windows
        )
        return self.language.join(clocks) or self.language.pick("不开放", "closed")
