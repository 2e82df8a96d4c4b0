"""A trip that is told by where it lands and where it leaves from: the second city is then not its origin."""

from datetime import date, timedelta

from ...trip.place import City
from .dates.forms import AmbiguousDate, DateWords
from .message import CITY, WAY, Message, Token, pattern
from .names import Cities

GATEWAYS = ("first_city", "last_city")

_ON_THE_WAY = timedelta(days=2)
_ARRIVING = pattern(
    rf"(?:落地|抵达|降落在?|到达?|{WAY}[往抵]?|\b(?:(?:land|arriv)\w*|{WAY})(?: in| at| to| into| in to)?) ?@|@市?落地"
)
_LEAVING = pattern(
    rf"(?P<for_good>\bout of ?@|@市?[坐乘]?{WAY}?(?:离[开境]|回国)|@市?{WAY}走|离开@)"
    rf"|(?:从|\b(?:from|leav\w+|depart\w*)) ?@(?!.{{0,8}}{CITY})"
)
_ANY_LEAVING = pattern(r"out of|离[开境]|回国|飞走|落地|抵达|降落|\b(?:land|arriv|leav|depart)|从[^,]{2,5}走")


def mark_gateways(message: Message, origin: City | None, today: date) -> None:
    """Dates decide first: to arrive in Beijing on the 8th, leaving Shanghai on the 7th, is to start in Shanghai."""
    if not _ANY_LEAVING.search(message.text):
        return
    cities = [token for token in message.of(Cities) if origin not in token.value.options]
    arrival = next((token for token in cities if _ARRIVING.search(_around(message, token))), None)
    for token in cities:
        if not arrival or token.start <= arrival.start or not (leaving := _LEAVING.search(_around(message, token))):
            continue
        is_new = all(other.value != token.value for other in cities if other.start < arrival.start)
        comes, goes = _date_beside(message, arrival), _date_beside(message, token)
        if is_new and (_is_later(goes, comes, today) if comes and goes and goes is not comes else leaving["for_good"]):
            arrival.role, token.role = GATEWAYS
            if goes and goes is not comes:
                goes.role = "end"
            return


def _around(message: Message, token: Token[Cities]) -> str:
    return f"{message.before(token)}@{message.after(token)}"


def _date_beside(message: Message, city: Token[Cities]) -> Token[DateWords] | None:
    """English puts it after the city, and Chinese before."""
    dates = message.near(city, DateWords)
    after, before = [each for each in dates if each.start > city.start], [d for d in dates if d.start < city.start]
    return next(iter((after[:1] or before[-1:]) if message.quote(city).isascii() else (before[-1:] or after[:1])), None)


def _is_later(goes: Token[DateWords], comes: Token[DateWords], today: date) -> bool:
    try:
        first = comes.value.resolve(today).first
        return goes.value.resolve(today, max(first - _ON_THE_WAY, today)).first > first
    except (AmbiguousDate, ValueError):
        return False
