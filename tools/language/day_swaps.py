"""The rule for 把第2天和第3天对调: each day is given the other's sights and wishes."""

from .message import Message
from .quantities.days import DaySwap
from .reading import Reading
from .stance import is_unwanted


def read_day_swaps(message: Message, reading: Reading) -> None:
    """Days in two cities cannot change places, so that is left unapplied."""
    days = dict(enumerate(reading.last_days, 1))
    for token in message.of(DaySwap)[:1]:
        one, other = (number if number > 0 else len(days) for number in token.value)
        if one in days and other in days and days[one].city == days[other].city and not is_unwanted(message, token):
            token.used, swapped = True, {one: other, other: one}
            for wishes in reading.fields["day_wishes"]:
                wishes["day"] = swapped.get(wishes["day"], wishes["day"])
            written = {wishes["day"] for wishes in reading.fields["day_wishes"] if wishes.get("as_written")}
            for new in sorted(swapped.keys() - written):
                reading.put_in_order(new, [sight[reading.language] for sight in days[swapped[new]].sights])
