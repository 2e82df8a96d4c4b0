"""Rules for how long a trip is."""

from ...trip.request import MAX_DAYS
from .city_lengths import days_of_those_left, give_days, lengths_by_city
from .corrections import is_corrected, is_correction
from .fillers import is_plain
from .message import Message, Token, pattern
from .names import Cities
from .quantities.days import Length
from .reading import Reading
from .stance import is_part_of_a_reason

_SOME_DAY = pattern(r"(?:(?<![只就共])有|[留哪某每那这抽]出?|\b(?:on|each|every|per))$")
_OF_SOMETHING_ELSE = pattern(
    r"(?:怀孕|孕|pregnant) ?@|@ ?(?:大|-? ?olds?\b|pregnant|earlier\b|later\b|ago\b|的(?!行程|旅|时间|假|攻略|自由行))"
)


def read_length(message: Message, reading: Reading) -> int | None:
    tokens = [token for token in message.of(Length) if not token.used and _is_of_the_trip(message, reading, token)]
    for token in tokens:
        token.used = is_corrected(message, token)
    tokens = [token for token in tokens if not token.used]
    if not tokens:
        return days_of_those_left(reading)

    if stays := lengths_by_city(message, reading, tokens):
        for token in stays.values():
            token.used = True
        in_all = give_days(reading, stays)
        least = sum(reading.fields["days_by_city"].values())
        tokens = [token for token in tokens if not token.used and token.value.days >= least]
        if not tokens:
            return in_all
    else:
        reading.fields["days_by_city"] = {}

    corrections = [token for token in tokens[1:] if is_correction(message, token)]
    chosen = (
        corrections[-1]
        if corrections
        else max(tokens, key=lambda t: (t.value.days <= MAX_DAYS, not t.value.nights_only, t.value.days))
    )
    if chosen.value.change and not reading.planned_days:
        return None
    for token in tokens:
        token.used = token.value.days == chosen.value.days or bool(corrections)
    return chosen.value.days + (reading.planned_days or 0) * chosen.value.change


def _is_of_the_trip(message: Message, reading: Reading, token: Token[Length]) -> bool:
    """留一天购物 and "a day at the zoo" are about one of the trip's days."""
    if is_part_of_a_reason(message, token) or _SOME_DAY.search(message.before(token)):
        return False
    if _OF_SOMETHING_ELSE.search(f"{message.before(token)[-8:]}@{message.after(token)[:6]}"):
        return False
    if token.value.change or message.near(token, Cities):
        return True
    around = f"{message.before(token)[-8:]} {message.after(token)[:14]}"
    alone = len(message.near(token, object)) == 1 and is_plain(around)
    return alone or is_correction(message, token) or (not reading.planned_days and token.value.days > 1)
