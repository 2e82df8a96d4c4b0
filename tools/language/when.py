"""Rules for when a trip starts and ends."""

from dataclasses import dataclass, field
from datetime import date
from itertools import pairwise
from typing import Any

from ...trip.labels import day_label
from .corrections import is_corrected, is_correction
from .dates.forms import DAY, AmbiguousDate, DateWords, Span, monday, month_start, moved, one_day
from .length import read_length
from .message import DATE, MARKS, WAY, Message, Token, pattern
from .names import Cities, Places
from .quantities.days import Length, Postponement
from .reading import Reading
from .stance import is_unwanted
from .terms import Terms
from .weekends import from_the_eve, is_any_weekend, weekend_at

_ENDS_BEFORE = pattern(
    r"(?:[玩待住呆]到|(?:回程|返程|回来)\S{0,4}|\b(?:until|till|through)(?: around| about)?"
    r"|\b(?:back|return(?:ing)?|home)(?: \S+){0,5}) ?$"
)
_ENDS_AFTER = pattern(rf"^[^{DATE}去]{{0,8}}?(?:回(?!酒店)|返|到家|结束)")
_RANGE = pattern(rf"^[{MARKS}]? ?\)? ?(?:[-~]+|[玩待住]?到|至|and|to|till|until|through|thru|和|、)?$")
_BESIDE = pattern(r"^(?:[,(]|\. on|是|也就是|on|is|is a|which is a?)?$")
_SAME_RETURN = pattern(r"[回返]程(?:日期|时间)?不[变动]|\b(?:same return|keep the return)\b")
_SETS_OUT = pattern(r"出发|动身|启程|\b(?:start|leave|leaving|depart)\b")
_LEAVING = pattern(r"\b(?:leav(?:e|ing)|depart(?:ing)?)(?: from)?$")
_THERE_AND_BACK = pattern(rf"[走去],?{DATE}.{{0,3}}[回返]")
_SATURDAY = 5
_HALF_A_YEAR = 183 * DAY


def read_when(message: Message, reading: Reading, today: date) -> None:
    days, fields = read_length(message, reading), reading.fields
    dates = _Dates(message, reading, today)
    dates.read()
    start, end = dates.start or _postponed(message, reading), dates.end
    if not end and (same_return := _SAME_RETURN.search(message.masked)):
        end = fields["end_date"]
        reading.read_spans.append(same_return.span())
    if start and start.kind == "period":
        start = _day_within(start, days or fields["days"], reading, today)
    elif start and start.kind == "break" and days:
        # Three days over a weekend take in the Friday.
        overhangs = days > (start.last - start.first).days + 1 and start.first - DAY > today
        start = start._replace(first=start.first - overhangs * DAY)
    elif start and start.kind != "day":
        end = end or start.last

    first: date | None = start.first if start else fields["start_date"] or (end and reading.planned_start)
    if first and end and days == (end - first).days:
        # 12号去，13号回，待一天 counts the nights. Any other difference is asked about.
        days = (end - first).days + 1
    if start or end or days is not None:
        stored_length = None if end and first else fields["days"]
        fields.update(start_date=first, end_date=end, days=stored_length if days is None else days)


def _postponed(message: Message, reading: Reading) -> Span | None:
    for token in message.of(Postponement):
        if start := reading.planned_start:
            token.used = True
            return one_day(moved(start, max(min(token.value.number, 1000), -1000), token.value.unit))
    return None


@dataclass
class _Dates:
    message: Message
    reading: Reading
    today: date
    start: Span | None = None
    end: date | None = None
    slips: dict[Token[DateWords], Token[DateWords]] = field(default_factory=dict[Any, Any])
    """What each date was said in place of."""

    def read(self) -> None:
        message, tokens = self.message, self.message.of(DateWords)
        for token in tokens:
            token.used = True
        weekdays = self._weekdays_beside_dates(tokens)
        dates = [token for token in tokens if token not in set(weekdays.values()) and not is_corrected(message, token)]
        self.slips = {right: wrong for wrong, right in pairwise(tokens) if is_corrected(message, wrong)}
        weekend = self._undated_weekend(dates)
        dates = [token for token in dates if token is not weekend]
        for previous, token in zip((None, *dates), dates, strict=False):
            left = previous and max(previous, weekdays.get(previous, previous), key=lambda each: each.start)
            right = min(token, weekdays.get(token, token), key=lambda each: each.start)
            in_a_range = left and self.start and _RANGE.match(message.between(left, right))
            self._read(token, weekdays.get(token), previous if in_a_range else None)
        if weekend:
            self._take_a_weekend(weekend)

    def _undated_weekend(self, dates: list[Token[DateWords]]) -> Token[DateWords] | None:
        """In "a weekend in November" and "Nov 6, a long weekend", the other date says which."""
        weekend = next((token for token in dates if is_any_weekend(token.value)), None)
        if not weekend or self._says_return(weekend):
            return None
        others = (token for token in dates if token is not weekend and token.value.form.role != "weekday")
        return weekend if any(not self._is_for_a_wish(token) for token in others) else None

    def _take_a_weekend(self, token: Token[DateWords]) -> None:
        if not (start := self.start):
            self._read(token, None, None)
        elif is_unwanted(self.message, token) or self._is_for_a_wish(token):
            token.used, token.role = False, "within"
        elif start.kind == "period" or (start.kind == "day" and not self.end and not self.message.of(Length)):
            weekend = weekend_at(start, token.value, self.reading, self.today)
            self.start, token.used = weekend or start, bool(weekend)

    def _says_return(self, token: Token[DateWords]) -> bool:
        before, after = self.message.before(token), self.message.after(token)
        is_last = self._leaves_a_stop(token) and len(self.reading.fields["destinations"]) == 1
        return token.role == "end" or is_last or bool(_ENDS_AFTER.match(after) or _ENDS_BEFORE.search(before))

    def _leaves_a_stop(self, token: Token[DateWords]) -> bool:
        """As in "leaving Beijing March 12", on a trip to Beijing."""
        stops, language = self.reading.fields["destinations"], self.reading.language
        return any(
            city.name[language] in stops and _LEAVING.search(self.message.before(named))
            for named in self.message.near(token, Cities)
            for city in named.value.options
        )

    def _weekdays_beside_dates(self, tokens: list[Token[DateWords]]) -> dict[Token[DateWords], Token[DateWords]]:
        """In 11月12日（周四） the weekday only confirms the date."""
        weekdays: dict[Token[DateWords], Token[DateWords]] = {}
        taken: Token[DateWords] | None = None
        for pair in pairwise(tokens):
            dated, weekday = sorted(pair, key=lambda token: token.value.form.role == "weekday")
            between = self.message.between(*pair)
            # In 3号，周日回 the comma parts two days; in "Sunday, 3 March" it does not.
            beside = _BESIDE.match(between) and (between != "," or self.message.quote(weekday).isascii())
            roles = dated.value.form.role, weekday.value.form.role
            if roles[0] != "weekday" == roles[1] and beside and pair[0] is not taken:
                weekdays[dated], taken = weekday, pair[1]
        return weekdays

    def _read(self, token: Token[DateWords], weekday: Token[DateWords] | None, since: Token[DateWords] | None) -> None:
        """`since` is the date that this one makes a range with."""
        message, stored = self.message, self.reading.planned_start
        says_return = self._says_return(token)
        moves_on = self._leaves_a_stop(token) and not says_return
        moves = is_correction(message, token) or bool(_SETS_OUT.search(message.clause(token)) and not moves_on)
        anchor = self.start.first if self.start else stored
        if stored and not self.start and moves and not says_return:
            anchor = max(monday(stored), self.today)  # 改到周四 stays in the trip's week
        anchor = self._period_of_the_slip(token) or anchor
        if onwards := token.value.words.get("on"):
            anchor = self._counted_from(onwards, says_return)
            if onwards == "later" and not says_return and self._is_for_a_wish(token):
                token.used = False  # later than a day that the words do not give
                return
        span = self._resolve(token, anchor if anchor and anchor >= self.today else None, weekday)
        if span and self.start and span.first - self.start.first > _HALF_A_YEAR:
            span = self._resolve(token, None, weekday)  # a return before the start is a slip, and not next year
        if span is None or (self.start and span.first == self.start.first and not says_return):
            return
        if self.start and not says_return and (early := from_the_eve(message, token, span, self.start, self.today)):
            self.start = early
        elif since and self.start:
            self._close_the_range(since, self.start, span)
        elif not says_return and (exact := self._made_exact(token, span)):
            self.start = exact
        elif span.kind == "day" and not moves_on and (says_return or self._can_only_be_the_end(token, span, moves)):
            self.end, token.role = span.last, "end"
        elif not moves and (self.start or (stored and (moves_on or self._is_for_a_wish(token)))):
            token.used, token.role = False, "within"
        elif not (self.start and span.kind == "period"):
            self.start = span
            self._mention_a_new_year(token, span)

    def _counted_from(self, word: str, says_return: bool) -> date | None:
        """A week "later" is later than the plan, but 一周后 counts from today, unless it is the way back."""
        stored, days = self.reading.planned_start, self.reading.planned_days
        if self.start:
            return self.start.first if says_return else None
        if word == "later":
            return stored and stored + ((days or 1) - 1) * says_return * DAY
        return stored if says_return else None

    def _made_exact(self, token: Token[DateWords], span: Span) -> Span | None:
        """The date in 寒假去，1月25号走 or in 春节去，初二走初六回 says when the vaguer one is."""
        vague = self.start
        if not vague or span.kind not in ("day", "range") or self._is_for_a_wish(token):
            return None
        sets_out = vague.kind == "break" and _THERE_AND_BACK.match(self.message.words(token.end, token.end + 20))
        return span if (sets_out or vague.kind == "period") and vague.first <= span.first <= vague.last else None

    def _period_of_the_slip(self, token: Token[DateWords]) -> date | None:
        """11月5号，不对，15号 is still in November, and 下周三，不对，周四 still next week."""
        if token not in self.slips or token.value.form.role not in ("number", "weekday"):
            return None
        try:
            slip = self.slips[token].value.resolve(self.today).first
        except (AmbiguousDate, ValueError):
            return None
        return max(month_start(slip) if token.value.form.role == "number" else monday(slip), self.today)

    def _close_the_range(self, opener: Token[DateWords], start: Span, end: Span) -> None:
        if end.last - start.first > _HALF_A_YEAR:
            # 26 June to 28 June 2028: the year at the end holds for the start too.
            start = self._resolve(opener, end.last - _HALF_A_YEAR, None) or start
        self.start = start._replace(last=end.last) if start.kind == "period" else start
        self.end = None if start.kind == "period" else end.last

    def _can_only_be_the_end(self, token: Token[DateWords], span: Span, moves: bool) -> bool:
        unknown_length = not self.end and not self.message.of(Length) and not self.reading.planned_days
        later = self.start and self.start.first < span.first
        return bool(later and unknown_length and not moves and not self._is_for_a_wish(token))

    def _is_for_a_wish(self, token: Token[DateWords]) -> bool:
        others = self.message.near(token, object)
        names_a_trip = any(isinstance(other.value, Cities | Length) for other in others)
        wishes = (o for o in others if isinstance(o.value, Places | Terms) and self.message.masked[o.start] != WAY)
        return any(wishes) and not names_a_trip

    def _mention_a_new_year(self, token: Token[DateWords], span: Span) -> None:
        if (
            span.first.year > self.today.year
            and (span.first - self.today).days > 300
            and not token.value.words.get("year")
        ):
            day = day_label(span.first, self.reading.language, year=True)
            if not token.value.words.get("years"):
                self.reading.assume(
                    f"今年的已经过去，按{day}安排", f"This year's has passed, so the trip starts on {day}"
                )

    def _resolve(self, token: Token[DateWords], since: date | None, weekday: Token[DateWords] | None) -> Span | None:
        words, language = self.message.quote(token), self.reading.language
        named = weekday and weekday.value.resolve(self.today).first.weekday()
        try:
            span = token.value.resolve(since if since and token.value.words.get("on") else self.today, since)
        except AmbiguousDate as ambiguous:
            if fitting := [day for day in ambiguous.options if day.weekday() == named]:
                return one_day(min(fitting))
            ask = f"Is {words} day/month or month/day? Please write the month as a word."
            ask = ask if ambiguous.options else f"Which day do you mean by {words}?"
            return self.reading.object("ambiguous_date", f"{words}是几月几日？", ask)
        except ValueError:
            ask = f"There is no such date as {words}. When do you leave?"
            return self.reading.object("no_such_date", f"日历上没有“{words}”。想哪天出发？", ask)
        if not weekday or named is None or named == span.first.weekday():
            return span
        if token.value.form.role == "other":
            # Monday two weeks from now is in that week; two months from now on a Monday is no sooner.
            since = span.first if token.value.words.get("unit") in ("month", "月") else monday(span.first)
            return one_day(since + (named - since.weekday()) % 7 * DAY)
        if token.value.form.role == "number" and not weekday.value.words.get("shift"):
            later = (span.first + n * DAY for n in range(366))
            if day := next((day for day in later if (day.day, day.weekday()) == (span.first.day, named)), None):
                label = day_label(day, language)
                self.reading.assume(f"下一个这样的日子是{label}", f"The next such day is {label}")
                return one_day(day)
        said, actual = self.message.quote(weekday), day_label(span.first, language, year=True)
        ask = f"That is {actual}, not {said}. Which day do you mean?"
        return self.reading.object("ambiguous_date", f"日历上是{actual}，不是{said}。想哪天出发？", ask)


def _day_within(period: Span, days: int | None, reading: Reading, today: date) -> Span:
    """A Saturday, if the trip then fits into the period."""
    if period.last < today:
        return period
    earliest = min(max(period.first, today + DAY), period.last)
    saturday = earliest + (_SATURDAY - earliest.weekday()) % 7 * DAY
    first = saturday if (period.last - saturday).days + 1 >= (days or 2) else earliest
    label = day_label(first, reading.language)
    reading.assume(f"没说具体哪天，按{label}出发", f"No exact day was given, so the trip starts on {label}")
    return one_day(first)
