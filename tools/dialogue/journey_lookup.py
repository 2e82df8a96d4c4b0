"""Journeys between two cities on one day."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime

from ...trip.brief import Brief
from ...trip.labels import day_label, label
from ...trip.offer import NO_SEATS, JourneyOffer, JourneyOffers, Mode, TrainStop
from ...trip.plan import Item
from ...trip.scheduler.items import journey_item
from ...trip.scheduler.journeys import Journey
from ...trip.scheduler.weighing import Weighed
from ...trip.skeleton import CityDays, journey_queries
from ..answer.door_to_door import door_to_door, is_ruled_out
from ..answer.journeys import journey_line
from ..answer.markdown import plain
from ..answer.rail_news import days_with_seats, waitlisted, when_seen, why_no_seat, why_not_this_train
from ..suppliers.legs import find_journeys
from ..suppliers.market import Market
from ..suppliers.rail_extras import stops_of
from .questions import Question
from .recommending import Choice, ranked, recommend

_MOST, _MOST_OF_A_KIND, _MOST_ELSEWHERE = 5, 3, 2


@dataclass
class JourneyLookup:
    market: Market
    brief: Brief
    question: Question
    leg: JourneyOffers
    lines: list[str] = field(default_factory=list[str])
    items: list[Item] = field(default_factory=list[Item])

    @classmethod
    async def of(cls, market: Market, brief: Brief, question: Question) -> "JourneyLookup":
        query = journey_queries(brief, [CityDays(question.city, [brief.start])])[0]
        lookup = cls(market, brief, question, await find_journeys(market, query, question.mode, question.extras))
        await lookup._answer()
        return lookup

    @property
    def title(self) -> str:
        query, language = self.leg.query, self.brief.language
        route = f"{query.origin.name[language]} → {query.destination.name[language]}"
        people = language.count(self.brief.party.size, "人", "person", "people")
        return f"{route} · {day_label(query.date, language)} · {people}"

    async def _answer(self) -> None:
        brief, leg, extras, language = self.brief, self.leg, self.question.extras, self.brief.language
        code, by_rail = brief.request.outbound.code, self.question.mode in (None, "train")
        numbers = self._numbers(code)
        named = [train for train in self._trains() if train.code in numbers]
        if by_rail:
            self._say((code and why_not_this_train(code, leg, language)) or why_no_seat(brief, leg))
        if self.question.mode in (None, "flight") and leg.shortages.get("flight") == "no_service":
            self._say(language.pick("当天没有查到航班", "No flight was found that day"))
        if named:
            classes = (Journey(leg, train, fare) for train in named for fare in train.fares)
            self._show(Choice(j, "") for j in sorted(classes, key=lambda j: (j.offer.departs, j.fare.price.amount)))
        if named and "stops" in extras:
            for train in {train.code: train for train in named}.values():
                await self._stops(train)
        elif all(train in leg.full for train in named):
            self._list()
        if by_rail:
            self._other_ways()
        if self.question.mode is None:
            self._compare()
        if any(item.between_cities or item.walk_on for item in self.items):
            zh = "没有班次号的是常见的时长和票价，不是实时报价"
            self._say(language.pick(zh, "What has no number is given at its usual length and fare, which is not live"))
        elif any(item.timing == "approximate" for item in self.items):
            zh = "没有班次号的是按距离估算的，不是实时报价"
            self._say(language.pick(zh, "What has no number is estimated from the distance, and is no live fare"))
        self._say(when_seen(self.items, brief.now, language))

    def _numbers(self, code: str | None) -> list[str | None]:
        """Stops are those of the train that was named, or else of the best."""
        if code or "stops" not in self.question.extras:
            return [code]
        offers = (each.journey.offer for each in ranked(self.brief, self.leg))
        best = next((offer for offer in offers if offer.mode == "train" and offer.code), None)
        return [train.code for train in best.parts or [best]] if best else []

    def _trains(self) -> list[JourneyOffer]:
        """Every real one, whether or not it has seats."""
        leg = self.leg
        found = [train for offer in (*leg.offers, *leg.elsewhere, *leg.full) for train in offer.parts or [offer]]
        return [train for index, train in enumerate(found) if train.code and train not in found[:index]]

    def _list(self) -> None:
        request, leg, pick = self.brief.request, self.leg, self.brief.language.pick
        # The train that was asked for has been dealt with, and the others are not the worse for not being it.
        wishes = {"outbound": request.outbound.model_copy(update={"code": None})}
        brief = self.brief.model_copy(update={"request": request.model_copy(update=wishes)})
        asked = self.question.mode
        of_that_kind = tuple(offer for offer in leg.offers if offer.mode == asked)
        best_first = ranked(brief, leg.model_copy(update={"offers": of_that_kind or leg.offers}))
        kinds: dict[tuple[Mode, bool], list[Weighed]] = {}
        for each in best_first:
            if (offer := each.journey.offer).timing == "scheduled":
                kinds.setdefault((offer.mode, bool(offer.parts)), []).append(each)
        real, before = [each.journey for kind in kinds.values() for each in kind], len(self.items)
        elsewhere = [each.journey for each in ranked(brief, leg.model_copy(update={"offers": leg.elsewhere}))]
        if "all" in self.question.extras:
            full = [Journey(leg, t, t.fares[0]) for t in leg.full if all(j.offer.code != t.code for j in real)]
            everything = (*real, *elsewhere, *(j for j in full if j.be_there_by > brief.now))
            self._show(Choice(journey, "") for journey in sorted(everything, key=lambda each: each.offer.departs))
        else:
            for kind in kinds.values():
                self._show(recommend(brief, kind, _MOST if len(kinds) == 1 else _MOST_OF_A_KIND))
            self._waiting_lists()
            others = [journey for journey in elsewhere if leg.query.terminals_missed_by(journey.offer)]
            self._show(Choice(each, pick("备选：别的车站", "another station")) for each in others[:_MOST_ELSEWHERE])
            shown = {item.code for item in self.items}
            if rest := len({journey.offer.code for journey in (*real, *elsewhere)} - shown):
                more = (
                    pick("更多航班", "more flights")
                    if self.question.mode == "flight"
                    else pick("更多车次", "more trains")
                )
                self._say(pick(f"另有{rest}班，说“{more}”看全部", f"For the other {rest}, say “{more}”"))
        guesses = (each.journey for each in reversed(best_first) if each.journey.offer.timing == "approximate")
        estimates = {journey.offer.mode: journey for journey in guesses if not is_ruled_out(journey)}
        if asked and not leg.shortages and all(offer.mode != asked for offer in leg.offers):
            way = label(asked, self.brief.language)
            self._say(pick(f"资料里这段路没有合适的{way}", f"No {way} that suits this route is known"))
            asked = None
        self._show(Choice(e, "") for mode, e in estimates.items() if asked in (None, mode))
        if len(self.items) == before and not leg.shortages:
            self._say(pick("当天没有合适的班次", "Nothing suitable runs that day"))

    def _waiting_lists(self) -> None:
        """When no direct train has seats, or none in the class that was asked for."""
        leg, wanted = self.leg, self.brief.request.seat_class
        has_the_class = any(fare.seat_class == wanted for offer in leg.offers if offer.code for fare in offer.fares)
        if leg.shortages.get("train") in NO_SEATS or (wanted and not has_the_class):
            trains = [t for t in waitlisted(leg) if not leg.query.rail or leg.query.rail.suits(t)] or waitlisted(leg)
            journeys = (
                Journey(leg, train, min(fares, key=lambda fare: fare.price.amount))
                for train in trains
                if (fares := [f for f in train.fares if f.waiting_list and wanted in (None, f.seat_class)])
            )
            shown = {(item.code, item.seat_class) for item in self.items}
            new = [j for j in journeys if (j.offer.code, j.fare.seat_class) not in shown]
            self._show([Choice(j, "") for j in new if j.be_there_by > self.brief.now][:_MOST_OF_A_KIND])

    async def _stops(self, train: JourneyOffer) -> None:
        pick = self.brief.language.pick
        if stops := await stops_of(self.market, self.leg.query, train):
            self.lines.append(pick(f"- {train.code}经停：", f"- {train.code} calls at:"))
            self.lines += (self._stop_line(stop, train) for stop in stops)
        else:
            self._say(pick(f"暂时查不到{train.code}的经停站", f"The stops of {train.code} cannot be had now"))

    def _stop_line(self, stop: TrainStop, train: JourneyOffer) -> str:
        def clock(moment: datetime) -> str:
            later = (moment.date() - train.departs.date()).days
            return f"{moment:%H:%M}" + (f" ({later:+d})" if later else "")

        name = plain(stop.station)
        hours = "–".join(map(clock, filter(None, (stop.arrives, stop.departs))))
        return f"  - {f'**{name}**' if stop.station in (train.origin, train.destination) else name} {hours}"

    def _other_ways(self) -> None:
        leg, extras, language, pick = self.leg, self.question.extras, self.brief.language, self.brief.language.pick
        hubs = language.join(hub.name[language] for hub in leg.hubs)
        if any(item.parts for item in self.items):
            self._say(pick("中转的两段要分别购票", "The two trains of a change need a ticket each"))
        elif hubs:
            self._say(pick(f"经{hubs}也没有合适的中转", f"Nor does a change at {hubs} work"))
        elif "changes" in extras:
            self._say(pick("没有查到顺路的中转", "No change of trains on the way could be looked up"))
        for line in days_with_seats(leg, language):
            self._say(line)
        if "other_days" in extras and not leg.other_days:
            self._say(pick("前后一天没有查到现在能买的直达车", "No direct seat on sale was found a day either side"))

    def _compare(self) -> None:
        query, language = self.leg.query, self.brief.language
        comparison = door_to_door(self.brief, self.leg, self.market.library.guides((query.origin, query.destination)))
        modes = {item.way for item in self.items if item.seats_left != 0}
        if not comparison and "compare" in self.question.extras and modes:
            way = label(modes.pop(), language)
            comparison = language.pick(f"这段路当天只有{way}可选", f"Only a {way} is to be had that day")
        self._say(comparison)

    def _show(self, choices: Iterable[Choice]) -> None:
        for journey, reason in choices:
            item = journey_item(self.brief, journey)
            self.items.append(item.model_copy(update={"reason": reason or None}))
            self.lines.append(journey_line(self.items[-1], self.brief.language))

    def _say(self, sentence: str | None) -> None:
        if sentence:
            self.lines.append(f"- {plain(sentence)}{self.brief.language.pick('。', '.')}")
