"""Orders in a terminal. Prompts go to stderr, and numbers are not echoed."""

import json
import sys
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from getpass import getpass
from typing import Any

from rich.console import Console
from rich.markdown import Markdown

from ..graph.orders import Orders
from ..tools.orders.wording import DETAILS, held_label, proposal_text
from ..trip.base import Language, one_line
from ..trip.money import sum_label
from ..trip.order import AuditEvent, Order, Proposal
from ..trip.reply import Reply
from ..trip.traveller import Traveller, read_travellers
from .terminal import show_reply

_ID_CARD_LENGTH = 18


def offer_to_confirm(reply: Reply, orders: Orders) -> None:
    """For `chat`. Only on a terminal: a line from a pipe is a message, and a message never confirms."""
    with suppress(EOFError, KeyboardInterrupt):
        while (proposal := reply.proposal) and sys.stdin.isatty():
            if not _says_yes(proposal.language.pick("现在确认吗？[y/N] ", "Confirm it now? [y/N] ")):
                return
            if not agrees_to(proposal, travellers := ask_for_travellers(proposal)):
                return
            show_reply(reply := orders.confirm(proposal.id, travellers))


def ask_for_travellers(proposal: Proposal) -> tuple[Traveller, ...]:
    pick, given = proposal.language.pick, list[dict[str, str]]()
    for index in range(proposal.needs.travellers):
        details: dict[str, str] = {}
        for detail in proposal.needs.of(index):
            prompt = pick(f"第{index + 1}位的{DETAILS[detail][0]}：", f"Traveller {index + 1}, {DETAILS[detail][1]}: ")
            details[detail] = (getpass if detail in ("id_number", "phone") else _ask)(prompt).strip()
        # A mistyped ID card must not pass for a passport.
        is_a_card = len(number := details.get("id_number", "")) > _ID_CARD_LENGTH - 4 or not number
        given.append(details | {"id_type": "id_card" if is_a_card else "passport"})
    return read_travellers(given)


def agrees_to(proposal: Proposal, travellers: Sequence[Traveller]) -> bool:
    """By typing the amount, which a stray or pasted "yes" is not."""
    pick, amount = proposal.language.pick, f"{proposal.totals[0].amount.normalize():f}"
    names = one_line(proposal.language.join(each.name for each in travellers))
    money = pick("立即扣款", "money moves now") if proposal.charges_now else pick("现在不扣款", "no money moves now")
    about = " · ".join(filter(None, (names, sum_label(proposal.totals), money)))
    with suppress(EOFError):
        return _ask(pick(f"{about}。输入 {amount} 确认：", f"{about}. Type {amount} to confirm: ")).strip() == amount
    return False


def show_proposal(proposal: Proposal, now: datetime) -> None:
    Console(stderr=True).print(Markdown(proposal_text(proposal, now)))


def show_orders(orders: Sequence[Order], waiting: Sequence[Proposal], *, as_json: bool) -> None:
    if as_json:
        _dump({"orders": _rows(orders), "proposals": _rows(waiting)})
        return
    for order in orders:
        state = "outcome unknown" if order.state in ("unknown", "cancel_unknown") else order.state.replace("_", " ")
        link = order.link if order.state == "unpaid" else None
        what = held_label(order.held, Language.EN)
        _row(order.id, state, what, order.terms.amount, order.supplier, order.reference, link)
    for proposal in waiting:
        steps = (f"{step.action} {held_label(step.held, Language.EN)}" for step in proposal.steps)
        _row(proposal.id, "to confirm", "; ".join(steps), *proposal.totals)
    if not (orders or waiting):
        print("There are no orders.")


def show_audit(events: Sequence[AuditEvent], *, as_json: bool) -> None:
    if as_json:
        _dump(_rows(events))
        return
    for each in events:
        about = f"order {each.order_id}" if each.order_id else f"proposal {each.proposal_id}"
        _row(each.at.isoformat(timespec="seconds"), about, each.state, each.detail)


def _says_yes(prompt: str) -> bool:
    return _ask(prompt).strip().lower() in ("y", "yes")


def _ask(prompt: str) -> str:
    """Not by input(), which would keep the answer in the chat's history."""
    print(prompt, end="", file=sys.stderr, flush=True)
    return sys.stdin.readline()


def _row(*cells: object) -> None:
    print("  ".join(one_line(str(cell)) for cell in cells if cell))


def _rows(values: Sequence[Order | Proposal | AuditEvent]) -> list[dict[str, Any]]:
    return [value.model_dump(mode="json") for value in values]


def _dump(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False, indent=2))
