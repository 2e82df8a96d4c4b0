"""Names that stand where a city should, but are none. They block a plan, where other unread words do not."""

from collections.abc import Iterator
from itertools import pairwise

from ...trip.base import Language
from ...trip.problem import Awaited, Problem, no_such_city
from .fillers import is_plain
from .leftovers import Leftover
from .mentions import ORIGIN_BEFORE
from .message import CITY, MARKS, OTHER, Message, pattern
from .names import Region
from .reading import Reading
from .route import SWITCHING, Route

_NAME = pattern(
    r"[\u4e00-\u9fff]{2,12}?(?=出发|去|到|玩|旅|看|逛|待|[^\u4e00-\u9fff]|$)"
    r"|[a-zà-ž][a-zà-ž' -]{1,40}?(?= (?:to|for|from|next|on|in|with|this)\b| ?[^a-zà-ž' -]| ?$)"
)
_GOING_TO = pattern(
    r"(?:(?<![出过进回下])去一?[趟下]?|到|前往|飞|目的地[是为:]?|"
    r"\b(?:(?:go(?:ing)?|trip|travel\w*|fly\w*|head\w*) to|(?:days?|nights?|weeks?|weekend) in|visit(?:ing)?)) ?$"
)
_THEN_ON = pattern(rf"出发|去|到| (?:to|for|next|on|in|this|with)\b| ?[,.;!{MARKS}]| ?$")
_RUN, _WORDS = pattern("[\u4e00-\u9fff]+"), pattern(r"\b[a-z]+\b")
_SHORT_ANSWER = 4


def read_regions(message: Message, reading: Reading, route: Route) -> None:
    """A province says nothing more once one of its cities is named, and too little until then."""
    for token in message.of(Region):
        token.used = True
        name = message.quote(token)
        if ORIGIN_BEFORE.search(message.before(token)) or message.after(token).startswith("出发"):
            if not route.origin:
                reading.object(
                    "ambiguous_origin", f"从{name}的哪个城市出发？", f"Which city in {name} do you leave from?"
                )
        elif not route.destinations:
            reading.object("no_destination", f"想去{name}的哪个城市？", f"Which city in {name} would you like to see?")


def strange_name(message: Message, leftover: Leftover) -> Iterator[str]:
    """The few words in a leftover that could be a city's name, misspelt."""
    start, end = max(leftover.start - 1, 0), min(leftover.end + 1, leftover.start + 60)
    for run in _RUN.finditer(message.masked, start, end):
        if not run[0].isascii():
            yield from (run[0][at : at + size] for size in (2, 3) for at in range(min(len(run[0]) - size + 1, 2)))
    whole_words = _WORDS.finditer(message.masked, leftover.start, leftover.end + 8)
    words = [run[0] for run in whole_words if not is_plain(run[0]) or len(run[0]) <= 2][:8]
    yield from (" ".join(pair) for pair in pairwise(words) if " ".join(pair) in message.text)
    yield from words


def unknown_city(
    message: Message, leftover: Leftover, before: Route, route: Route, awaiting: Awaited | None, language: Language
) -> Problem | None:
    # A name may begin with a character that is a filler elsewhere, as 中 is.
    for start in range(leftover.start, max(leftover.start - 3, -1), -1):
        name = _NAME.match(message.masked, start)
        if not name:
            continue
        cue, words = message.words(max(start - 20, 0), start), message.original[start : name.end()].strip()
        whole_answer = not message.tokens and len(words) >= len(message.text.strip(" .;!")) - 2
        departs = message.masked.startswith("出发", name.end()) or (
            ORIGIN_BEFORE.search(cue) and _THEN_ON.match(message.masked, name.end())
        )
        names_a_town = whole_answer and (len(words) <= _SHORT_ANSWER or words.istitle())
        if route.origin == before.origin and (departs or (names_a_town and awaiting == "origin")):
            return no_such_city("origin", words, language)
        is_a_name = words.istitle() and cue.endswith(("to", "in"))
        goes = (
            _GOING_TO.search(cue)
            or is_a_name
            or (names_a_town and awaiting)
            or cue.endswith((f"{CITY} to", f"{OTHER} in"))
        )
        if SWITCHING.search(cue) or (goes and not route.destinations):
            return no_such_city("destination", words, language)
    return None
