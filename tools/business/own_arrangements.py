"""What a business traveller has already: a ticket, a hotel, or a home in the meeting's city."""

from decimal import Decimal

from ...trip.agenda import Visit
from ...trip.brief import Brief
from ...trip.money import Price
from ...trip.offer import JourneyOffers, StayOffer, StayQuery
from ..library.library import Library
from ..suppliers.booked import own_journey, own_stay
from ..suppliers.estimating.estimates import estimate_journeys


def own_leg(brief: Brief, leg: JourneyOffers, library: Library) -> JourneyOffers:
    if not brief.wishes_for(leg.query).booked:
        return leg
    own = own_journey(brief, leg, estimate_journeys(leg.query, library))
    return leg.model_copy(update={"offers": (*own.offers, *leg.offers)}) if brief.held_for(leg.query) else own


def own_bed(brief: Brief, visit: Visit, query: StayQuery | None) -> tuple[StayOffer, ...]:
    """There is no query for the traveller's own city."""
    if query:
        own = own_stay(brief, query)
        return own.offers if own else ()
    free = Price(amount=Decimal(0), basis="reference", source="the traveller", as_of=brief.now)
    home = brief.language.pick("家", "home")
    return (StayOffer(hotel=home, point=visit.city.point, tier="comfort", nightly=free, booked=True),)
