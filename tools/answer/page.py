"""The answer from top to bottom. Code renders the cards; a writer's prose may flow in between them."""

import re
from collections.abc import Callable, Mapping

from ...trip.base import Language
from ...trip.brief import Brief
from ...trip.guide import Guide
from ...trip.own_money import day_in_own_money
from ...trip.plan import Plan
from ...trip.reply import CardEvent, Notes, TextEvent
from .bookings import booking_list, still_to_book
from .cards import summary_cards
from .costs import cost_table
from .days import day_heading, timetable
from .heading import trip_heading
from .markdown import plain, section
from .prose import Vetting

Block = TextEvent | CardEvent

_PIECE = re.compile(
    r"\s*(?:\[\[ ?day ?(?P<day>\d{1,2}) ?\]\]|(?P<sentence>(?:(?!\[\[).)*?(?:[。！？]|[.!?](?=\s|\[\[)))"
    r"|.+?(?=\n|\[\[))"
)
_SENTENCES_IN_A_ROW = 2
_MOST_PROSE = 20_000


class Page:
    """Feed it a writer's words as they come, or none at all, and then finish it."""

    def __init__(
        self, brief: Brief, plan: Plan, guides: Mapping[str, Guide], vetting: Vetting, show: Callable[[Block], None]
    ) -> None:
        self._brief, self._plan, self._guides, self._vetting, self._show = brief, plan, guides, vetting, show
        self._day = 0
        """The day whose heading has been shown, but not yet its timetable; 0 is the opening."""
        self._unread, self._read = "", 0
        self._in_this_part = 0
        self.sentences: list[str] = []

    def begin(self, query: str, notes: Notes) -> None:
        brief, language = self._brief, self._brief.language
        heading = trip_heading(self._plan, brief.request, language, brief.budget_rate)
        self._show(TextEvent(text=f"{heading}\n\n> {plain(query)}"))
        changed = section(language.pick("这次的改动", "What changed"), [plain(line) for line in notes.changes])
        for id, text in (("changes", changed), ("unmet", unmet_section(notes, language))):
            if text:
                self._show(CardEvent(id=id, kind="notes", text=text))
        for card in summary_cards(brief, self._plan):
            self._show(card)

    def feed(self, words: str) -> None:
        """A sentence is shown as soon as it is whole, if the plan bears it out. [[day 2]] moves on to that day."""
        self._read += len(words)
        self._unread += words if self._read <= _MOST_PROSE else ""
        if "<think>" in self._unread and "</think>" not in self._unread:
            return
        self._unread = self._unread.rpartition("</think>")[2]
        while piece := _PIECE.match(self._unread):
            self._unread = self._unread[piece.end() :]
            if piece["day"]:
                self._move_to(min(int(piece["day"]), len(self._plan.days)))
            elif piece["sentence"]:
                self._say(piece["sentence"].strip())

    def finish(self) -> None:
        self.feed("\n")
        self._move_to(len(self._plan.days) + 1)
        brief = self._brief
        costs = cost_table(self._plan, brief.request, brief.language, brief.budget_rate)
        self._show(CardEvent(id="cost", kind="cost", costs=self._plan.costs(), text=costs))
        if bookings := booking_list(
            still_to_book(self._plan, brief.now), brief.request, brief.language, brief.now.date()
        ):
            self._show(CardEvent(id="booking", kind="booking", text=bookings))

    def _say(self, sentence: str) -> None:
        days = self._plan.days[self._day - 1 : self._day] if self._day else self._plan.days
        fresh = self._in_this_part < _SENTENCES_IN_A_ROW and sentence not in self.sentences
        if fresh and self._vetting.allows(sentence, days):
            self._in_this_part += 1
            self.sentences.append(sentence)
            self._show(TextEvent(text=plain(sentence)))

    def _move_to(self, number: int) -> None:
        days, language = self._plan.days, self._brief.language
        while self._day < number:
            if self._day:
                day = days[self._day - 1]
                text = timetable(day_in_own_money(day, self._brief.budget_rate), language)
                self._show(CardEvent(id=f"day-{self._day}", kind="day", text=text, items=day.items))
            elif not self.sentences and not self._brief.agenda:
                self._show(TextEvent(text=" ".join(plain(guide.intro[language]) for guide in self._guides.values())))
            self._day, self._in_this_part = self._day + 1, 0
            if self._day <= len(days):
                several = len(self._brief.destinations) > 1
                self._show(TextEvent(text=day_heading(self._day, days[self._day - 1], language, with_city=several)))


def unmet_section(notes: Notes, language: Language) -> str:
    """Stands above the days, since it may be a reason not to travel by them."""
    relaxed = language.pick("要求：{}；实际：{}", "Asked for {}; got: {}")
    other = language.pick("。另一个办法：{}", ". The other way out: {}")
    unapplied = language.pick("没能理解或照办：“{}”", "Not understood or not applied: “{}”")
    lines = [
        *(
            relaxed.format(plain(r.asked), plain(r.got)) + (other.format(plain(r.way_out)) if r.way_out else "")
            for r in notes.relaxed
        ),
        *(unapplied.format(plain(q)) for q in notes.unapplied),
    ]
    return section(language.pick("没能满足的要求", "What I could not do"), lines)


def notes_section(notes: Notes, language: Language) -> str:
    sources = {
        "guide": ("{}", "{}"),
        "own": ("{}（你导入的）", "{} (your import)"),
        "published": ("{}（共享）", "{} (shared)"),
    }
    routes = language.join(language.pick(*sources[route.source]).format(route.name) for route in notes.routes)
    lines = (
        *notes.degraded,
        *[language.pick("参考的路线：", "Routes drawn on: ") + routes] * bool(routes),
        *notes.assumptions,
    )
    return section(language.pick("假设与说明", "Assumptions and notes"), [plain(line) for line in lines])
