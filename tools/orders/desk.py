"""One user's dealings with the sellers. The record is always written before anything is sent."""

import asyncio
import logging
import uuid
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import NamedTuple, TypeVar

from ...memory.orders import Ledger
from ...trip.base import Language
from ...trip.errors import StorageError
from ...trip.held import Held
from ...trip.money import subtotals
from ...trip.order import Needs, Order, Proposal, Step, Terms
from ..suppliers.calling.asking import ASKING, Asking, Rank
from ..suppliers.interfaces import Reason, SupplierError
from ..tracing import span
from .seller import Quote, Seller

Answer = TypeVar("Answer")

PROPOSAL_LASTS = timedelta(minutes=15)
_log = logging.getLogger(__name__)


class Rechecked(NamedTuple):
    quotes: list[Quote]
    gone: list[Held]
    unchecked: list[tuple[Held, Reason]]


@dataclass(frozen=True)
class Desk:
    ledger: Ledger
    sellers: Sequence[Seller]
    seconds: float
    """For each thing that a supplier is asked."""
    fixed_now: datetime | None = None

    @property
    def now(self) -> datetime:
        return self.fixed_now or datetime.now(UTC)

    def seller_of(self, held: Held) -> Seller | None:
        has_passed = (held.item.end if held.nights else held.item.start) <= self.now
        return next((seller for seller in self.sellers if seller.needs(held) and not has_passed), None)

    def seller_named(self, supplier: str) -> Seller | None:
        return next((seller for seller in self.sellers if seller.line.source == supplier), None)

    async def ask(self, seller: Seller, what: str, call: Callable[[], Awaitable[Answer]]) -> Answer:
        """It raises only a bare SupplierError: any other may quote what was sent, or what was echoed back."""
        try:
            with span("tool", seller.line.name, action=what):
                async with asyncio.timeout(self.seconds):
                    return await call()
        except SupplierError as error:
            trouble = type(error)(error.reason)
        except TimeoutError:
            trouble = SupplierError("timeout")
        except StorageError:
            raise
        except Exception as error:
            _log.debug("%s raised %s", seller.line.name, type(error).__name__)
            trouble = SupplierError("unreadable")
        raise trouble

    async def recheck(self, wanted: Sequence[Held]) -> Rechecked:
        found = Rechecked([], [], [])

        async def quote(held: Held) -> Quote | Reason | None:
            # A quota makes it wait for up to half of this.
            ASKING.set(Asking(asyncio.get_running_loop().time() + 1.8 * self.seconds, Rank.MAIN_JOURNEY))
            seller = self.seller_of(held)
            try:
                return await self.ask(seller, "quote", lambda: seller.quote(held, self.now)) if seller else None
            except SupplierError as error:
                return error.reason

        for held, answer in zip(wanted, await asyncio.gather(*map(quote, wanted)), strict=True):
            if answer is None:
                found.gone.append(held)
            elif isinstance(answer, Quote):
                found.quotes.append(answer)
            else:
                found.unchecked.append((held, answer))
        return found

    def cancellation(self, order: Order) -> Terms:
        return Terms(amount=order.terms.fee_at(self.now), charges_now=order.terms.charges_now, what=order.terms.what)

    async def propose(
        self, thread_id: str, language: Language, quotes: Sequence[Quote], to_cancel: Sequence[Order]
    ) -> Proposal | None:
        """What costs nothing yet goes first, and nothing is given up until its replacement is in hand."""
        id, new, needs = _new_id(), list[Order](), list[Needs]()
        for held, terms, _ in sorted(quotes, key=lambda quote: quote.terms.charges_now):
            if (seller := self.seller_of(held)) and (its_needs := seller.needs(held)):
                of = {"proposal_id": id, "thread_id": thread_id, "supplier": seller.line.source}
                new.append(
                    Order.model_validate({"id": _new_id(), "state": "proposed", "held": held, "terms": terms} | of)
                )
                needs.append(its_needs)
        steps = (
            *(Step(action="book", order_id=o.id, supplier=o.supplier, held=o.held, terms=o.terms) for o in new),
            *(
                Step(action="cancel", order_id=o.id, supplier=o.supplier, held=o.held, terms=self.cancellation(o))
                for o in to_cancel
            ),
        )
        if not steps:
            return None
        proposal = Proposal(
            id=id,
            thread_id=thread_id,
            language=language,
            steps=steps,
            totals=subtotals(step.terms.amount for step in steps),
            charges_now=any(step.terms.charges_now and step.terms.amount.amount for step in steps),
            needs=Needs(
                travellers=max((each.travellers for each in needs), default=0),
                of_each=tuple(dict.fromkeys(detail for each in needs for detail in each.of_each)),
                of_the_first=tuple(dict.fromkeys(detail for each in needs for detail in each.of_the_first)),
            ),
            expires_at=self.now + PROPOSAL_LASTS,
        )
        await asyncio.to_thread(self.ledger.propose, proposal, new, self.now)
        return proposal


def _new_id() -> str:
    return str(uuid.uuid4())
