"""Telling a sight's own ticket from whatever else a search for its name finds."""

import re
from collections.abc import Iterable

from ....trip.offer import TicketQuery
from .wire import Attraction

_KIND_OF_PLACE = re.compile(r"(?<=..)(?:风景名胜区|风景区|旅游区|景区)$")
_PLAIN_TICKET = re.compile(r"(?:大门|门|成人|全价|标准|入园|入场|普通|单人|[票券])*")
_SOMETHING_ELSE = re.compile(
    "讲解|导览|索道|缆车|船|车|演出|表演|夜场|夜游|联票|套票|套餐|年卡|日游|体验|文创|特展|馆|儿童|学生|老人|优待|优惠"
)


def search_word(query: TicketQuery) -> str:
    return _parts(query.sight.name.zh)[0]


def the_sight(query: TicketQuery, found: Iterable[Attraction]) -> Attraction | None:
    """Its ticket is taken off if that is for anything but one adult's way in."""
    own = _own_names(query)
    aliases = {_bare(alias, query) for alias in query.sight.aliases}
    for row in sorted(found, key=lambda row: row.name != query.sight.name.zh):
        name = _bare(row.name, query)
        ticket = re.sub(r"\W", "", row.ticket_info.ticket_name or "") if row.ticket_info else ""
        names_it = any(each in ticket for each in own)
        # Any other alias may be a part of the sight, with a ticket of its own.
        if name in own or (name in aliases and names_it):
            rest = re.sub("|".join(sorted({name, *own}, key=len, reverse=True)), "", ticket)
            lets_in = not _SOMETHING_ELSE.search(rest) if names_it else _PLAIN_TICKET.fullmatch(rest)
            return row if lets_in else row.model_copy(update={"ticket_info": None})
    return None


def _own_names(query: TicketQuery) -> set[str]:
    """Its name, and each alias that only shortens or lengthens it."""
    name = _bare(query.sight.name.zh, query)
    aliases = (_bare(alias, query) for alias in query.sight.aliases)
    alike = (alias for alias in aliases if name in alias or re.search(".*".join(alias), name))
    return {name, _bare(search_word(query), query), *alike} - {""}


def _parts(name: str) -> list[str]:
    return [part for part in re.split("[·（()）]", name) if part.strip()] or [name]


def _bare(name: str, query: TicketQuery) -> str:
    letters = re.sub(r"\W", "", name)
    return _KIND_OF_PLACE.sub("", re.sub(f"^{re.escape(query.city.name.zh)}市?(?=..)", "", letters))
