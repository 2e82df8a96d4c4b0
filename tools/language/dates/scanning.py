"""Finding dates in a message."""

import re

from ..message import DATE, Message, Token
from .calendar_days import WITH_MONTH, WITHOUT_MONTH
from .compounds import COMPOUNDS
from .festivals import FESTIVALS, LUNAR
from .forms import DateWords, Form
from .relative import DAYS, MONTHS, PERIODS

# The most particular first. A compound's own words may look like a date, so it gets its turn before they do.
_ORDER = (*LUNAR, *WITH_MONTH, *FESTIVALS, *MONTHS, *COMPOUNDS, *DAYS, *PERIODS, *WITHOUT_MONTH, *COMPOUNDS)
_CHINESE = re.compile("[\u4e00-\u9fff]")


def scan_dates(message: Message) -> None:
    chinese = "yes" if _CHINESE.search(message.text) else ""
    for form in _ORDER:
        if found := [_token(message, form, match, chinese) for match in form.regex.finditer(message.masked)]:
            message.add((token for token in found if not _is_a_length_and_a_start(token.value)), DATE)


def _is_a_length_and_a_start(words: DateWords) -> bool:
    """Of a trip, "3 days from Oct 27" is not Oct 30, though "3 days from today" is a date."""
    from_a_named_day = words.inner and words.inner.words.get("word", "") not in ("today", "now", "tomorrow", "tmrw")
    return bool(from_a_named_day) and (words.words.get("unit"), words.words.get("side")) == ("day", "from")


def _token(message: Message, form: Form, match: re.Match[str], chinese: str) -> Token[DateWords]:
    words = {**match.groupdict(""), "all": match[0], "chinese": chinese}
    start = match.start() + len(words.get("lead", ""))
    inner = next((token.value for token in message.of(DateWords, (start, match.end()))), None)
    return Token(DateWords(form, words, inner), start, match.end())
