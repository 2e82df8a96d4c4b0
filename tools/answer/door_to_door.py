"""Train against plane, from one town's centre to the other's."""

from collections.abc import Mapping

from ...trip.brief import Brief
from ...trip.geo import distance_km
from ...trip.guide import Guide
from ...trip.labels import label, length_label
from ...trip.offer import TERMINAL_KINDS, JourneyOffers
from ...trip.own_money import in_own_money
from ...trip.place import City
from ...trip.scheduler.journeys import CHECK_IN_MINUTES, EXIT_MINUTES, Journey, usual_access
from ...trip.scheduler.weighing import rank_journeys, service_of

_ANY_RIDE_MINUTES, _MINUTES_A_KM = 20, 1.3
_MUCH_THE_SAME, _NO_CONTEST = 30, 2


def door_to_door(brief: Brief, leg: JourneyOffers, guides: Mapping[str, Guide], taken: str | None = None) -> str | None:
    """Of the quickest of each. None unless both can be had, and the slower is either a real rival or the one taken."""
    language, pick = brief.language, brief.language.pick
    if not {"train", "flight"} <= {offer.mode for offer in leg.offers}:
        return None
    latest = {service_of(offer): offer for offer in leg.offers}  # a service takes as long at any hour
    leg = leg.model_copy(update={"offers": tuple(latest.values())})
    usable = [each for each in rank_journeys(brief, leg, 0) if each.offer.code or not is_ruled_out(each)]
    quickest: dict[str, tuple[int, Journey]] = {}
    for minutes, journey in sorted(((_minutes(each, guides), each) for each in usable), key=lambda pair: pair[0]):
        quickest.setdefault(journey.offer.mode, (minutes, journey))
    if not {"train", "flight"} <= quickest.keys():
        return None
    quicker, slower = sorted(("train", "flight"), key=lambda mode: quickest[mode][0])
    if slower != taken and quickest[slower][0] > _NO_CONTEST * quickest[quicker][0]:
        return None

    def way(minutes: int, journey: Journey) -> str:
        offer, length = journey.offer, length_label(minutes, language)
        which, fare = offer.code or label("estimate", language), in_own_money(journey.fare.price, brief.budget_rate)
        return pick(
            f"{label(offer.mode, language)}约{length}，每人{fare}（{which}）",
            f"by {'train' if offer.mode == 'train' else 'air'} about {length} and {fare} each ({which})",
        )

    gain = quickest["train"][0] - quickest["flight"][0]
    by = length_label(abs(gain), language)
    verdict = pick(f"飞机快{by}", f"flying saves {by}") if gain > 0 else pick(f"火车快{by}", f"the train saves {by}")
    if abs(gain) < _MUCH_THE_SAME:
        verdict = pick("用时差不多", "they take much the same time")
    parts = pick("；", "; ").join((way(*quickest["train"]), way(*quickest["flight"]), verdict))
    return pick("门到门（含往返车站机场、安检候车）：", "Door to door, with the rides and the waiting: ") + parts


def is_ruled_out(estimate: Journey) -> bool:
    """A supplier has said that there is no such seat."""
    return estimate.leg.shortages.get(estimate.offer.mode) in ("sold_out", "waiting_list", "no_service", "past")


def _minutes(journey: Journey, guides: Mapping[str, Guide]) -> int:
    offer, query = journey.offer, journey.leg.query

    def ride(city: City, name: str | None, code: str | None) -> float:
        listed = guides[city.id].terminals if city.id in guides else ()
        of_its_kind = [each for each in listed if each.kind == TERMINAL_KINDS[offer.mode]]
        terminal = next((each for each in of_its_kind if each.is_called(name, code)), next(iter(of_its_kind), None))
        if not terminal:
            return usual_access(city, offer.mode, name, code, True)[0]
        return _ANY_RIDE_MINUTES + _MINUTES_A_KM * distance_km(city.point, terminal.point)

    rides = ride(query.origin, offer.origin, offer.origin_code)
    rides += ride(query.destination, offer.destination, offer.destination_code)
    on_board = (offer.arrives.timestamp() - offer.departs.timestamp()) / 60
    return round((rides + CHECK_IN_MINUTES[offer.mode] + on_board + EXIT_MINUTES[offer.mode]) / 10) * 10
