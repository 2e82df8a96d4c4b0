"""Reading what has gone wrong from a message, and finding what in the plan it is about."""

from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import Any

from ...memory.conversations import Planned
from ...trip.base import Language
from ...trip.labels import day_label
from ...trip.mishap import Closed, Delayed, Full, Lost, Mishap, Rain, due_out
from ...trip.place import Sight
from ...trip.plan import Item
from ...trip.problem import Problem
from ..answer.difference import called
from ..language.dates.forms import DateWords
from ..language.dates.scanning import scan_dates
from ..language.message import Message
from ..language.names import Names
from ..language.numbers import count
from ..language.quantities.clocks import Clock, scan_clocks
from . import words
from .beds import tonight

_USUAL_DELAY, _LONGEST_DELAY = 60, 24 * 60
_JUST_LEFT = {"missed": timedelta(hours=6), "cancelled": timedelta(hours=3), "delayed": timedelta(hours=1)}


@dataclass
class News:
    names: Names
    planned: Planned
    now: datetime
    language: Language
    mishaps: list[Mishap] = field(default_factory=list[Mishap])
    assumptions: list[str] = field(default_factory=list[str])
    problem: Problem | None = None

    def read(self, text: str) -> str:
        """Returns the clauses that say something else."""
        others: list[str] = []
        clauses = words.clauses(text)
        whole = " ".join(folded for _, folded in clauses)
        for original, clause in clauses:
            before = len(self.mishaps), self.problem
            if _is_a_reason(clause, whole) and not self._days(clause):
                continue
            if not words.NOT_A_REPORT.search(clause):
                self._read(clause, whole)
            if before == (len(self.mishaps), self.problem) and not words.WHAT_NOW.search(clause):
                others.append(original)
        return ", ".join(others)

    def _read(self, clause: str, whole: str) -> None:
        trouble = next((kind for kind, cue in words.JOURNEY_TROUBLES.items() if cue.search(clause)), None)
        if trouble and (words.SERVICE.search(clause) or words.BARE.search(clause)):
            self._journey(trouble, clause, whole)
        elif words.FULL.search(clause):
            self._hotel(clause)
        elif words.CLOSED.search(clause):
            self._closure(clause)
        elif words.NO_TICKET.search(clause) and not words.SERVICE.search(clause):
            self._closure(clause, only_by_name=True)
        elif words.RAIN.search(clause):
            self._rain(clause, whole)

    def _journey(self, trouble: Any, clause: str, whole: str) -> None:
        if not (item := self._which_journey(trouble, clause)):
            return
        departs, leg = due_out(item), item.leg or ""
        if trouble == "delayed":
            minutes = self._minutes(whole, item, departs)
            self.mishaps.append(Delayed(leg=leg, code=item.code, departs=departs, minutes=minutes))
            return
        instead = words.mode_in(asked[0]) if (asked := words.INSTEAD.search(whole)) else None
        all_day = trouble == "cancelled" and bool(words.ALL_OF_THEM.search(clause))
        self.mishaps.append(
            Lost(
                kind=trouble, leg=leg, mode=item.way, code=item.code, departs=departs, all_day=all_day, instead=instead
            )
        )

    def _which_journey(self, trouble: str, clause: str) -> Item | None:
        every = [item for item in self.planned.plan.items() if item.is_journey]
        since = self.now - _JUST_LEFT[trouble]
        open_ones = [item for item in every if (item.end if trouble == "delayed" else item.start) > since]
        mode, days, code = words.mode_in(words.INSTEAD.sub("", clause)), self._days(clause), words.CODE.search(clause)
        found = [item for item in open_ones if mode in (None, item.way) and (not days or item.start.date() in days)]
        if code:
            named = [item for item in open_ones if code[0].replace(" ", "").upper() in (item.code or "")]
            found = named or [item for item in found if not item.code]
        if words.HOMEWARD.search(clause):
            found = [item for item in found if item is every[-1]]
        elif words.OUTWARD.search(clause):
            found = [item for item in found if item is every[0]]
        elif towns := [city.id for token in self.names.cities_in(clause) for city in token.value]:
            is_from = len(towns) == 1 and words.FROM.search(clause)
            found = [item for item in found if item.ends[not is_from] == towns[-1]] or found
        if not found:
            listed = self.language.join(called(item, self.language) for item in open_ones)
            zh = f"接下来的交通是：{listed}。你说的是哪一段？" if listed else "行程里已经没有要坐的车或航班了。"
            en = f"Still ahead: {listed}. Which one do you mean?" if listed else "No journey is left in the plan."
            self._ask("which_journey", f"行程里没有对得上的班次。{zh}", f"No journey in the plan matches that. {en}")
            return None
        if len(found) > 1 or not found[0].code or not code:
            what = called(found[0], self.language)
            self._assume(f"按你说的是这一段：{what}；不是的话说“撤销”", f"I took that to be {what}; if not, say “undo”")
        return found[0]

    def _minutes(self, whole: str, item: Item, departs: datetime) -> int:
        minutes = words.minutes_in(whole)
        if minutes and words.FURTHER.search(whole):
            minutes += item.minutes_late
        if not minutes and (until := words.UNTIL.search(whole)):
            message = Message(whole[until.end() :])
            scan_clocks(message)
            due = item.end - timedelta(minutes=item.minutes_late) if words.ARRIVING.search(whole) else departs
            for clock in [token.value.earliest for token in message.of(Clock)][:1]:
                minutes = ((clock.hour - due.hour) * 60 + clock.minute - due.minute) % (
                    12 * 60 if clock.hour < 12 and not words.NEXT_DAY.search(whole) else 24 * 60
                )
        if not minutes:
            self._assume("没说晚点多久，先按1小时算", "No length was given, so the delay is taken as one hour")
        return min(minutes or _USUAL_DELAY, _LONGEST_DELAY)

    def _hotel(self, clause: str) -> None:
        planned, cities, days = self.planned, self.names.library.cities, self._days(clause)
        nights: list[tuple[str, date, Item]] = []
        city = planned.skeleton.days[0].city
        for day in planned.plan.days:
            for item in day.items:
                city = item.ends[1] if item.leg else city
                if item.kind == "stay" and day.date >= max([tonight(self.now, cities.by_id[city]), *days[:1]]):
                    nights.append((city, day.date, item))
        towns = {city.id for token in self.names.cities_in(clause) for city in token.value}
        named = [night for night in nights if words.is_named(night[2].name, clause)]
        if not (found := named or [night for night in nights if night[0] in towns] or nights):
            self._ask("which_hotel", "行程里已经没有要住的酒店了。", "No night in a hotel is left in the plan.")
            return
        city, since, night = found[0]
        self.mishaps.append(Full(city=city, hotel=night.name, since=since))
        when = day_label(since, self.language)
        self._assume(f"按{night.name}从{when}起没有房间算", f"I took {night.name} to have no room from {when} on")

    def _closure(self, clause: str, *, only_by_name: bool = False) -> None:
        library, planned = self.names.library, self.planned
        cities = [city for city in library.cities.any_of(*planned.request.destinations) if city.id in library.guided]
        tokens = [token for city in cities for token in self.names.places_in(city).find(clause)]
        named = [each.place.id for token in tokens for each in token.value if isinstance(each.place, Sight)]
        visits = [item for item in planned.plan.items() if item.kind == "sight" and not item.continued]
        meant = [item for item in visits if item.place_id in named]
        if not (named or only_by_name) and words.SOME_SIGHT.search(clause):
            meant = [item for item in visits if item.end > self.now][:1]
            for item in meant:
                self._assume(
                    f"按你说的是{item.name}；不是的话说“撤销”", f"I took that to be {item.name}; if not, say “undo”"
                )
        days = self._days(clause) or [item.start.date() for item in meant]
        places = [item.place_id or "" for item in meant] or named[:1]
        self.mishaps += [Closed(place=place, date=day) for place in places for day in days]

    def _rain(self, clause: str, whole: str) -> None:
        dates = [day.date for day in self.planned.plan.days if day.date >= self.now.date()]
        said = self._days(clause) or self._days(whole) or [self.now.date()]
        if wet := [day for day in said if day in dates]:
            self.mishaps += [Rain(date=day) for day in wet]
        elif dates:
            span = "–".join(dict.fromkeys(day_label(day, self.language) for day in (dates[0], dates[-1])))
            day = day_label(said[0], self.language)
            zh = f"{day}不在行程里（{span}），行程没有改。要改哪天的话，请说“第2天下雨”这样的话。"
            en = f"{day} is not a day of the trip ({span}), so nothing has changed. Try “rain on day 2”."
            self._ask("which_day", zh, en)

    def _days(self, clause: str) -> list[date]:
        dates = [day.date for day in self.planned.plan.days]
        if words.EVERY_DAY.search(clause):
            return dates
        numbers = [count(next(filter(None, found))) for found in words.NTH_DAY.findall(clause)]
        days = [dates[0] + timedelta(days=number - 1) for number in numbers if 0 < number <= 2 * len(dates) + 60]
        days += dates[-1:] if words.LAST_DAY.search(clause) else []
        message = Message(words.spelt_out(words.NTH_DAY.sub(" ", clause)))
        scan_dates(message)
        for token in message.of(DateWords):
            try:
                span = token.value.resolve(self.now.date())
            except ValueError:
                continue
            days += [span.first + timedelta(days=n) for n in range(min((span.last - span.first).days, 60) + 1)]
        return days

    def _assume(self, zh: str, en: str) -> None:
        self.assumptions.append(self.language.pick(zh, en))

    def _ask(self, code: str, zh: str, en: str) -> None:
        self.problem = Problem.of(self.language, code, zh, en)


def _is_a_reason(clause: str, whole: str) -> bool:
    """下雨，航班取消 gives the weather only as the reason."""
    in_clause, in_whole = (any(cue.search(text) for cue in words.JOURNEY_TROUBLES.values()) for text in (clause, whole))
    return bool(words.RAIN.search(clause)) and in_whole and not in_clause
