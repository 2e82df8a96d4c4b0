"""The journeys and hotels of a business trip.

Meetings are fixed, so the parts between them depend on each other only through each visit's hotel and the total.
One sweep along the trip therefore keeps, for each hotel, every way so far that no other beats.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import pairwise, product
from typing import Literal

from ..agenda import LEAST_BUFFER, UNPLACED_MARGIN, Agenda, Appointment, Visit
from ..brief import Brief
from ..business_queries import Crossing, crossings
from ..guide import Guide
from ..offer import JourneyOffer, JourneyOffers, JourneyQuery, StayOffer
from ..place import Place
from .business_offers import beds_for, fares_for, may_not_run, on_another_day
from .journeys import Journey, usual_access
from .local import Habits, Streets, Ways
from .passages import Option, Step, Town, eating_once
from .weighing import daytime
from .weights import weight_of

BREACH = 1.5
"""It hurts less than any firm wish of the traveller's, who may have approval for it."""
_A_SHORT_BUFFER, _A_WASTED_TICKET = 5, 7
_MINUTE = timedelta(minutes=1)
_AN_ESTIMATE_MAY_BE_LATE = timedelta(minutes=30)
_UP_AT, _IN_BY, _AN_UNSOCIAL_HOUR = 6.5, 22.5, 150
_A_SIGHTSEEING_HOUR, _ENOUGH_SIGHTSEEING = 250, 8
_NO_LUNCH = 0.4  # in hours of the traveller's time; enough to take a train an hour later
_MOST_KEPT = 400

Aim = Literal["best", "within the limits", "cheapest compliant"]


@dataclass(frozen=True)
class BusinessSearch:
    brief: Brief
    agenda: Agenda
    guides: Mapping[str, Guide]
    legs: Mapping[JourneyQuery, JourneyOffers]
    stays: Mapping[str, Sequence[StayOffer]]
    """By visit."""
    ways: Ways
    _streets: dict[tuple[str, float], Streets] = field(default_factory=dict[tuple[str, float], Streets])

    def best(self) -> Option | Crossing | Visit:
        """Or the part that cannot be made in time."""
        found = self._sweep("best")
        if not isinstance(found, list):
            return found
        if not any(self.excesses(found[0])):
            return found[0]
        others = self._sweep("within the limits")
        return min([*found, *(others if isinstance(others, list) else ())], key=self._drawbacks)

    def cheapest_compliant(self) -> Option | None:
        """Of those that really run, and are in time."""
        found, total = self._sweep("cheapest compliant"), self.agenda.allowance.total
        fitting = [o for o in found if not total or _cost(o) <= total.amount] if isinstance(found, list) else []
        return min(fitting, key=_cost, default=None)

    def town(self, visit: Visit, option: Option) -> Town:
        """With the hotel that `option` has there."""
        slept = [step.what for step in option.steps if step.visit is visit and step.evening]
        towns = [ways[0] for ways in self._towns(visit, "within the limits")]
        return next((town for town in towns if town.bed.offer in slept), towns[0])

    def excesses(self, option: Option) -> list[float]:
        """The weight of each limit on the whole trip that it exceeds."""
        request, total, cost = self.brief.request, self.agenda.allowance.total, _cost(option)
        fares = sum(step.cost for step in option.steps if isinstance(step.what, Journey))
        spent = cost if request.budget_covers_journeys else cost - fares
        return [
            BREACH * bool(total and cost > total.amount),
            weight_of("budget", request) * bool(request.budget and spent > request.budget.amount),
        ]

    def _drawbacks(self, option: Option) -> tuple[float, float, float]:
        over = sum(self.excesses(option))
        return round(option.hurt + BREACH * option.breaches + over, 6), _cost(option) if over else 0, option.burden

    def _sweep(self, aim: Aim) -> list[Option] | Crossing | Visit:
        so_far: list[tuple[Sequence[Town | None], list[Option]]] = [([None], [Option()])]
        for crossing in crossings(self.brief, self.agenda):
            offers, reached = list(self._offers(crossing, aim)), list[tuple[Sequence[Town | None], list[Option]]]()
            leavings = [[self._leaving(crossing, towns, fares[0]) for fares in offers] for towns, _ in so_far]
            for towns in self._towns(crossing.after, aim) if crossing.after else [[None]]:
                arrivals = [self._arriving(crossing, towns, fares[0], aim) for fares in offers]
                options: list[Option] = []
                for (_, earlier), leaving in zip(so_far, leavings, strict=True):
                    ways = (
                        a.then(b).then(c)
                        for p in zip(leaving, offers, arrivals, strict=True)
                        for a, b, c in product(*p)
                    )
                    options += _joined(earlier, _front(ways, aim) if crossing.queries else [Option()], aim)
                reached.append((towns, _front(options, aim)))
            if not any(options for _, options in reached):
                return crossing
            so_far = [(towns, _joined(options, self._attending(towns, aim), aim)) for towns, options in reached]
            if crossing.after and not any(options for _, options in so_far):
                return crossing.after
        return so_far[0][1]

    def _towns(self, visit: Visit, aim: Aim) -> list[list[Town]]:
        """For each hotel, with the usual rides and then the cheapest."""
        brief, hour_value = self.brief, self.agenda.allowance.hour_value
        beds = beds_for(brief, self.agenda, visit, self.stays[visit.id])[: 2 if aim == "best" else None]
        streets = [
            self._streets.setdefault(
                (visit.city.id, value),
                Streets(self.guides[visit.city.id], Habits.of(brief.request, brief.party, value), self.ways),
            )
            for value in ([4 * hour_value] if aim == "best" else [4 * hour_value, 0])
        ]
        return [[Town(visit, each, bed, brief.party.rooms, hour_value) for each in streets] for bed in beds]

    def _offers(self, crossing: Crossing, aim: Aim) -> Iterator[list[Option]]:
        legs, agenda = [self.legs[query] for query in crossing.queries], self.agenda
        any_is_real = any(offer.timing == "scheduled" for leg in legs for offer in leg.offers)
        has_a_ticket = any(offer.booked for leg in legs for offer in leg.offers)
        wished = agenda.leave_on if not crossing.before else agenda.return_on if not crossing.after else None
        for leg, offer in [(each, offer) for each in legs for offer in each.offers]:
            if aim == "cheapest compliant" and may_not_run(leg, offer):
                continue
            wasted = _A_WASTED_TICKET * (has_a_ticket and not offer.booked)
            other_day = Option(hurt=on_another_day(wished, leg.query.date) + wasted)
            fares = fares_for(self.brief, agenda, leg, offer, any_is_real)
            if fares := _front((fare.then(other_day) for fare in fares), aim):
                yield fares

    def _leaving(self, crossing: Crossing, towns: Sequence[Town | None], fare: Option) -> list[Option]:
        journey = _journey(fare)
        due, options = journey.be_there_by, list[Option]()
        sets_out = due - usual_access(journey.leg.query.origin, journey.offer.mode, None, None, True)[0] * _MINUTE
        if not crossing.before:
            return [Option(burden=_unsocial(sets_out))] if sets_out >= self.brief.now or journey.offer.booked else []
        last = crossing.before.appointments[-1]
        free = last.end + UNPLACED_MARGIN / 2 * (not last.is_placed)
        for_sights = self._has_sights(crossing.before)
        stays_on = self._waiting(last.end, due, for_sights) if for_sights or not crossing.after else 0
        waiting = Option(burden=_unsocial(sets_out) + stays_on)
        is_lunch_due = last.start.hour < 12 and last.end.hour >= 11
        for town in filter(None, towns):
            if way := town.passage(last.venue, free, _terminal(journey, town, last, arriving=False), due):
                goes_hungry = is_lunch_due and all(step.what != "lunch" for step in way.steps)
                options.append(way.then(waiting).then(Option(burden=_NO_LUNCH * town.hour_value * goes_hungry)))
        return options

    def _arriving(self, crossing: Crossing, towns: Sequence[Town | None], fare: Option, aim: Aim) -> list[Option]:
        journey, options = _journey(fare), list[Option]()
        late = _unsocial(journey.out_at + 30 * _MINUTE)
        if not crossing.after:
            return [Option(burden=late)]
        first = crossing.after.appointments[0]
        for_sights = self._has_sights(crossing.after) and bool(crossing.before or self.agenda.leave_on)
        early = self._waiting(journey.out_at, first.start, for_sights) if for_sights or not crossing.before else 0
        waiting = Option(burden=late + early)
        dues = [(self.due_at(first, journey.offer), 0), (first.start - LEAST_BUFFER, _A_SHORT_BUFFER)]
        for town in filter(None, towns):
            for due, hurt in dues[: 1 if aim == "cheapest compliant" else 2]:
                terminal = _terminal(journey, town, first, arriving=True)
                if way := town.passage(terminal, journey.out_at, first.venue, due, _eats_by(first)):
                    options.append(way.then(waiting._replace(hurt=hurt)))
                    break
        return options

    def due_at(self, appointment: Appointment, offer: JourneyOffer | None = None) -> datetime:
        """When to be at the venue."""
        is_guessed = offer and offer.timing == "approximate" and offer.departs.date() == appointment.start.date()
        margin = UNPLACED_MARGIN * (not appointment.is_placed) + _AN_ESTIMATE_MAY_BE_LATE * bool(is_guessed)
        return appointment.start - self.agenda.allowance.buffer_minutes * _MINUTE - margin

    def _attending(self, towns: Sequence[Town | None], aim: Aim) -> list[Option]:
        if not towns[0]:
            return [Option()]
        visit = towns[0].visit
        options = [_held(visit, visit.appointments[0])]
        for before, after in pairwise(visit.appointments):
            ways = (self.between(town, before.venue, before.end, after) for town in filter(None, towns))
            options = _joined(options, [way.then(_held(visit, after)) for way in ways if way], aim)
        return options

    def between(self, town: Town, start: Place, free: datetime, after: Appointment) -> Option | None:
        """Meetings that follow close on each other leave what buffer they leave."""
        ways = (
            town.passage(start, free, after.venue, due, _eats_by(after)) for due in (self.due_at(after), after.start)
        )
        return next(filter(None, ways), None)

    def _has_sights(self, visit: Visit) -> bool:
        """For this traveller, who has asked for some."""
        request, sights = self.brief.request, self.guides[visit.city.id].sights
        named = {*request.named_places, *request.would_like}
        is_any = request.sightseeing or request.interests
        return request.wants_sights and any(is_any or sight.name[self.brief.language] in named for sight in sights)

    def _waiting(self, start: datetime, end: datetime, for_sights: bool) -> float:
        """Time away from home is a burden, unless it is wanted for sightseeing. Between two meetings it is fixed."""
        first, last = (moment.toordinal() * 24 + moment.hour + moment.minute / 60 for moment in (start, end))
        if for_sights:
            return -_A_SIGHTSEEING_HOUR * min(daytime(last) - daytime(first), _ENOUGH_SIGHTSEEING)
        return self.agenda.allowance.hour_value * (last - first) / 3


def _journey(fare: Option) -> Journey:
    return next(step.what for step in fare.steps if isinstance(step.what, Journey))


def _terminal(journey: Journey, town: Town, near: Appointment, *, arriving: bool) -> Place | None:
    terminal = journey.ride(town.streets, near.venue, arriving=arriving)[0]
    return None if terminal is near.venue else terminal


def _eats_by(appointment: Appointment) -> datetime:
    """The buffer is there for a late train. Once at the venue, it may as well be spent on a meal."""
    return appointment.start - LEAST_BUFFER - UNPLACED_MARGIN * (not appointment.is_placed)


def _held(visit: Visit, appointment: Appointment) -> Option:
    return Option(steps=(Step(appointment, visit, appointment.venue, appointment.start, appointment.end),))


def _unsocial(moment: datetime) -> float:
    hour = moment.hour + moment.minute / 60
    return _AN_UNSOCIAL_HOUR * min((hour - _IN_BY) % 24, (_UP_AT - hour) % 24 * 2) * (not _UP_AT <= hour <= _IN_BY)


def _cost(option: Option) -> float:
    return round(sum(step.cost for step in eating_once(option.steps)), 2)


def _joined(earlier: Sequence[Option], later: Sequence[Option], aim: Aim) -> list[Option]:
    return _front((a.then(b) for a, b in product(earlier, later)), aim)


def _front(options: Iterable[Option], aim: Aim) -> list[Option]:
    """Those that no other beats, the best first."""
    if aim == "cheapest compliant":
        return sorted((option for option in options if not option.breaches), key=lambda option: option.cost)[:5]
    ranked = sorted(options, key=lambda option: (round(option.hurt + BREACH * option.breaches, 6), option.burden))
    front = ranked[:1]
    for option in ranked[1:] if aim != "best" else ():
        if option.cost < front[-1].cost:
            front.append(option)
    return front if len(front) <= _MOST_KEPT else [*front[: _MOST_KEPT // 2], *front[-_MOST_KEPT // 2 :]]
