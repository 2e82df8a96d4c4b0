"""The trips in travel notes, each with its title."""

from collections.abc import Iterator

from ..language.folding import fold
from ..language.message import pattern
from .days import DayText, days_in
from .phrases import phrases_in, printable
from .written import Written

_A_TITLE = pattern(
    r"日游|[\d一二两三四五六七八九十][天日晚]|攻略|行程(?!安排|概览|总览)|路线|之旅|游记|\b(?:days?|itinerary|trip|weekend)\b"
)
_LONGEST_ABOUT = 400
_PLACES_COMPARED = 20


def trips_in(text: str, line: int = 1) -> Iterator[Written]:
    text = text.replace("\r\n", "\n")
    folded = fold(text)
    trips = days_in(folded)
    begins = counted = 0
    for days, following in zip(trips, [*trips[1:], None], strict=False):
        if following and _is_a_summary(folded, days, following):
            continue
        ends = _title_at(folded, days[-1], following[0]) if following else len(text)
        line, counted = line + folded.count("\n", counted, days[0].start), days[0].start
        opening = text[begins : min(days[0].start, begins + _LONGEST_ABOUT)]
        written = Written(_title(opening), line, printable(opening))
        for day in days:
            written.day(day.number).extend(phrases_in(text[day.body : min(day.end, ends)]))
        begins = ends
        yield written


def _title(opening: str) -> str:
    """Of the lines that read like one, a heading is the likeliest."""
    lines = [
        (not _A_TITLE.search(fold(line)), not line.startswith("#"), title)
        for line in opening.splitlines()
        if (title := printable(line).removeprefix("title: ").strip("#*_>|-=\"' :：").rstrip("[【"))
        if any(map(str.isalpha, title))
    ]
    return min(lines, key=lambda line: line[:2])[2] if lines else ""


def _title_at(folded: str, last: DayText, first: DayText) -> int:
    """Where one trip's last day ends, and the next one's title begins."""
    line = folded.rfind("\n", last.body, first.start)
    if line < 0:
        return first.start
    if any(map(str.isalpha, folded[line : first.start])):
        return line
    marked = folded.find("\n# ", last.body, line)
    marked = marked if marked > 0 else folded.rfind("\n#", last.body, line)
    above = last.body + len(folded[last.body : line].rstrip())
    titled = (folded.rfind(gap, last.body, above) for gap in ("\n\n", "\n"))
    return marked if marked > 0 else next((at for at in titled if at > 0 and _A_TITLE.search(folded, at, above)), line)


def _is_a_summary(folded: str, days: list[DayText], following: list[DayText]) -> bool:
    """Notes often list the days in a line each, and then tell them at length."""
    if len(days) != len(following) or len(days) < 2:
        return False
    brief, full = (sum(day.end - day.body for day in trip[:-1]) for trip in (days, following))
    if full <= 1.5 * brief:
        return False
    first = [phrase.text for phrase in phrases_in(folded[days[0].body : days[0].end])][:_PLACES_COMPARED]
    return 2 * sum(words in folded[following[0].body : following[0].end] for words in first) >= len(first)
