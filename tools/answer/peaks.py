"""China's three peak holidays, when an ordinary day's estimate is too low."""

from contextlib import suppress
from datetime import date

from ...trip.base import Language, Text
from ...trip.plan import Plan
from ..language.dates.holidays import festival_day

_CHINA = "Asia/Shanghai"
# Each one's months, and its usual days off as counted from the day itself. The real ones are announced only in autumn.
_PEAKS = (
    (Text(zh="春节", en="Chinese New Year"), (1, 2), range(-1, 8)),
    (Text(zh="劳动节", en="China's Labour Day holiday"), (5,), range(5)),
    (Text(zh="国庆节", en="China's National Day holiday"), (10,), range(7)),
)


def peak_warning(plan: Plan, language: Language) -> str:
    """For a trip from, to or in China that has an estimated fare or room on such a day. Otherwise empty."""
    for day in plan.days:
        if not (peak := _peak_on(day.date)):
            continue
        prices = (item.price for item in day.items if item.kind == "stay" or (item.is_journey and not item.walk_on))
        is_estimated = any(price and price.amount and price.basis in ("estimate", "reference") for price in prices)
        if is_estimated and any(_CHINA in (item.start_zone, item.end_zone) for item in plan.items()):
            return language.pick(
                f"行程赶上{peak.zh}假期：估算的票价和房价是平日价，实际很可能更高。",
                f"The trip meets {peak.en}: fares and rooms are ordinary-day estimates, and will likely be higher.",
            )
    return ""


def _peak_on(day: date) -> Text | None:
    with suppress(ValueError):  # a year that the calendar lacks
        for name, months, days_off in _PEAKS:
            if day.month in months and (day - festival_day(name.zh, day.year)).days in days_off:
                return name
    return None
