"""What the railway's answer means for one leg, in the same words for a plan and for a look-up."""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from itertools import groupby

from ...trip.base import Language
from ...trip.brief import Brief
from ...trip.labels import day_label, length_label
from ...trip.offer import JourneyOffer, JourneyOffers
from ...trip.plan import Item
from ..suppliers.rail.adapter import SALE_DAYS, days_ahead

_MOST_NAMED = 3


def why_no_seat(brief: Brief, leg: JourneyOffers) -> str | None:
    """None if there are seats, or if nobody was asked."""
    query, language, pick = leg.query, brief.language, brief.language.pick
    too_early = query.origin.rail and query.destination.rail and days_ahead(query.date, brief.now) > SALE_DAYS
    match leg.shortages.get("train") or ("not_on_sale" if too_early else None):
        case "not_on_sale":
            return _not_on_sale(brief, leg)
        case "no_service" if too_early:
            none = pick("按现在的时刻表没有直达火车；", "Today's timetable has no direct train. ")
            return none + _not_on_sale(brief, leg)
        case "unavailable" if too_early:
            return _not_on_sale(brief, leg)
        case "waiting_list":
            codes = language.join(list(dict.fromkeys(t.code or "" for t in waitlisted(leg)))[:_MOST_NAMED])
            codes = codes and pick(f"（{codes}）", f" ({codes})")
            return pick(f"直达车没有余票，可以候补{codes}", f"Direct trains are full, but have a waiting list{codes}")
        case "sold_out" if any(fare.seats_left for train in leg.full for fare in train.fares):
            seats = language.count(query.seats, "张", "seat")
            return pick(f"直达车的余票不够{seats}", f"No direct train has {seats} left in one class")
        case "sold_out":
            return pick("直达车已售完", "Direct trains are sold out")
        case "no_service" if days_ahead(query.date, brief.now) == 0:
            return pick("今天没有还能赶上的直达火车", "No direct train is still to leave today")
        case "no_service":
            return pick("当天没有直达火车", "There is no direct train that day")
        case "unavailable":
            return pick(
                "火车票暂时查不到，不代表没有票", "Trains cannot be checked right now, so there may well be seats"
            )
        case "past":
            return pick("这一天在中国已经过去", "That day is already over in China")
        case None:
            return None


def why_not_this_train(code: str, leg: JourneyOffers, language: Language) -> str | None:
    """None if it has seats, or if the railway has not answered."""
    trains = [offer for offer in (*leg.offers, *leg.elsewhere) if offer.mode == "train" and offer.code]
    if not leg.has_every_train or any(train.code == code for train in trains):
        return None
    if any(train.code == code for train in waitlisted(leg)):
        return language.pick(f"{code}没有余票，可以候补", f"{code} is full, but has a waiting list")
    if any(train.code == code for train in leg.full):
        return language.pick(f"{code}已售完或余票不够", f"{code} is sold out, or has too few seats")
    day = day_label(next((t.reference_day for t in trains if t.reference_day), leg.query.date), language)
    return language.pick(f"{day}这条线上没有{code}次", f"No train {code} runs this way on {day}")


def waitlisted(leg: JourneyOffers) -> list[JourneyOffer]:
    return [train for train in leg.full if any(fare.waiting_list for fare in train.fares)]


def days_with_seats(leg: JourneyOffers, language: Language) -> Iterator[str]:
    for day, group in groupby(leg.other_days, key=lambda train: train.departs.date()):
        trains, when = list(group), day_label(day, language)
        least = min((fare.price for train in trains for fare in train.seated_fares), key=lambda price: price.amount)
        count = language.count(len(trains), "趟直达车", "direct train")
        yield language.pick(f"{when}有{count}有票，每人{least}起", f"{when} has seats on {count}, from {least} each")


def when_seen(items: Iterable[Item], now: datetime, language: Language) -> str | None:
    """Of the oldest answer."""
    prices = (item.price for item in items if item.price and item.price.basis in ("live", "cached"))
    if not (moments := [price.as_of for price in prices if isinstance(price.as_of, datetime)]):
        return None
    seen = min(moments).astimezone(now.tzinfo)
    age = length_label(minutes, language) if (minutes := (now - seen) // timedelta(minutes=1)) > 0 else None
    return language.pick(
        f"余票和票价是{seen:%H:%M}查到的" + (f"（{age}前）" if age else "") + "，随时会变",
        f"Seats and fares were seen at {seen:%H:%M}" + (f" ({age} ago)" if age else "") + ", and may change",
    )


def _not_on_sale(brief: Brief, leg: JourneyOffers) -> str:
    language, pick = brief.language, brief.language.pick
    trains = [offer for offer in leg.offers if offer.mode == "train" and not offer.on_sale]
    bookings = [train.booking for train in trains if train.booking and train.booking.opens_days_before is not None]
    if trains and not bookings:
        return pick("这些车现在暂停售票", "Sales for these trains are paused just now")
    day = leg.query.date - timedelta(days=max((each.opens_days_before or 0 for each in bookings), default=SALE_DAYS))
    hours = sorted({each.opens_at for each in bookings if each.opens_at})
    opens = day_label(day, language) + (f" {hours[0]:%H:%M}" + pick("起", "") * (len(hours) > 1) if hours else "")
    said = pick(f"火车票还没开售，{opens}开售", f"Train tickets are not on sale until {opens}")
    if reference := next((train.reference_day for train in trains if train.reference_day), None):
        other = day_label(reference, language)
        said += pick(
            f"；车次和票价参考{other}，届时可能调整", f"; trains and fares are those of {other}, and may change"
        )
    return said
