"""Proposals and orders in words."""

import shlex
from collections.abc import Iterator, Sequence
from datetime import datetime

from ...trip.base import Language
from ...trip.held import Held
from ...trip.labels import day_label, label
from ...trip.money import subtotals, sum_label
from ...trip.order import Needs, Order, OrderState, Proposal, Step
from ...trip.traveller import Detail, Traveller
from ..answer.markdown import plain, section

DETAILS: dict[Detail, tuple[str, str]] = {
    "name": ("姓名", "name"),
    "id_number": ("证件号", "ID number"),
    "phone": ("手机号", "phone"),
    "email": ("邮箱", "email"),
}
_UNKNOWN = (
    "结果未知：可能已经下单，不会重发。请到{0}核实，再用 `tripwright orders resolve {1}` 记下结果",
    "outcome unknown: it may have been placed, and will not be sent again. Check with {0}, "
    "then record it with `tripwright orders resolve {1}`",
)
_CANCEL_UNKNOWN = (
    "取消的结果未知，不会重发。请到{0}核实，再用 `tripwright orders resolve {1}` 记下结果",
    "cancellation's outcome unknown, and it will not be sent again. Check with {0}, "
    "then record it with `tripwright orders resolve {1}`",
)
_STATES: dict[OrderState, tuple[str, str]] = {
    "proposed": ("尚未发出", "not sent yet"),
    "sending": _UNKNOWN,
    "unknown": _UNKNOWN,
    "unpaid": ("已下单，请尽快到{0}付款，过时不付会作废", "ordered; pay at {0} soon, or it lapses"),
    "booked": ("已订好（{0}）", "booked ({0})"),
    "cancelling": _CANCEL_UNKNOWN,
    "cancel_unknown": _CANCEL_UNKNOWN,
    "cancelled": ("已取消", "cancelled"),
    "failed": ("没有订上（{0}）", "not booked ({0})"),
    "not_sent": ("没有发出，未订", "not sent, so not booked"),
}


def held_label(held: Held, language: Language) -> str:
    """Plain text."""
    item, day = held.item, day_label(held.day, language)
    if held.nights:
        stay = language.count(held.party.rooms, "间", "room") + language.pick("", " for ")
        stay += language.count(held.nights, "晚", "night")
        return language.pick(f"{item.name}，{day}入住，{stay}", f"{item.name}, from {day}, {stay}")
    hours = f" {item.start:%H:%M}–{item.end:%H:%M}" if item.code else ""
    seat = item.code and item.seat_class and label(item.seat_class, language)
    return language.pick("，", ", ").join(filter(None, (f"{item.code or ''} {item.name}".strip(), day + hours, seat)))


def proposal_text(proposal: Proposal, now: datetime) -> str:
    language, pick = proposal.language, proposal.language.pick
    lines = [" · ".join(_step(step, language, now)) for step in proposal.steps]
    total = sum_label(proposal.totals)
    at_once = sum_label(subtotals(step.terms.amount for step in proposal.steps if step.terms.charges_now))
    money = pick(f"**确认后立即扣款{at_once}。**", f"**Money moves as soon as you confirm: {at_once}.**")
    if not proposal.charges_now:
        money = pick("确认时不扣款。", "No money moves when you confirm.")
    until = _moment(proposal.expires_at, proposal.steps[0].held)
    closing = pick(
        f"合计 **{total}**。{money} {until}前有效。", f"In all **{total}**. {money} This holds until {until}."
    )
    return f"{section(pick('请确认，目前还没有发出', 'To confirm: nothing has been sent yet'), lines)}\n\n{closing}"


def how_to_confirm(proposal: Proposal, user_id: str | None) -> str:
    user = f" --user {shlex.quote(user_id.replace('`', ''))}" if user_id else ""
    command = f"`tripwright orders confirm {proposal.id}{user}`"
    return proposal.language.pick(
        f"聊天里的话不算确认，证件号和手机号也不要发在这里。请用页面上的表单、{command} 或 `confirm_order()` 确认。",
        "Nothing said in the chat confirms it, and ID numbers and phones do not belong here. "
        f"Confirm with the form on the page, {command} or `confirm_order()`.",
    )


def orders_text(orders: Sequence[Order], language: Language) -> str:
    return section(language.pick("订单", "Orders"), [" · ".join(_order(order, language)) for order in orders])


def lacking(needs: Needs, travellers: Sequence[Traveller], language: Language) -> str | None:
    """It names the fields, and never their values."""
    if len(travellers) < needs.travellers:
        return language.pick(
            f"需要{needs.travellers}位出行人的信息，只收到{len(travellers)}位。",
            f"It needs {language.count(needs.travellers, '', 'traveller')}, and got {len(travellers)}.",
        )
    wanted = travellers[: needs.travellers]
    for index, traveller in enumerate(wanted):
        given: tuple[Detail, ...] = ("phone",) if traveller.reveal("phone") else ()
        if bad := [
            language.pick(*DETAILS[each])
            for each in DETAILS
            if each in (*needs.of(index), *given) and not traveller.has(each)
        ]:
            return language.pick(
                f"第{index + 1}位出行人的{language.join(bad)}没有填，或格式不对。",
                f"Traveller {index + 1} has no valid {language.join(bad)}.",
            )
    if "id_number" in needs.of_each and len({each.reveal("id_number").upper() for each in wanted}) < len(wanted):
        return language.pick("有两位出行人的证件号相同。", "Two travellers have the same ID number.")
    if "id_number" in needs.of_each and len(travellers) > needs.travellers:
        return language.pick(f"这份订单只有{needs.travellers}张票。", f"There are tickets for only {needs.travellers}.")
    return None


def _step(step: Step, language: Language, now: datetime) -> Iterator[str]:
    terms, party, supplier, pick = step.terms, step.held.party, plain(step.supplier), language.pick
    verb = pick("预订", "Book") if step.action == "book" else pick("取消", "Cancel")
    yield f"**{verb} {plain(held_label(step.held, language))}**"
    if terms.what:
        yield plain(terms.what)
    children = [language.count(len(party.child_ages), "名儿童", "child", "children")] * bool(party.child_ages)
    yield language.join((language.count(party.adults, "位成人", "adult"), *children))
    if step.action == "cancel":
        yield (
            pick(
                f"取消费 **{terms.amount}**，从{supplier}的退款中扣除",
                f"fee **{terms.amount}**, kept from {supplier}'s refund",
            )
            if terms.charges_now
            else pick(
                f"未付款不收费；已付款按铁路规定约收退票费 **{terms.amount}**，以{supplier}为准",
                f"free if unpaid; once paid, the railway's fee is about **{terms.amount}**, as {supplier} decides",
            )
        )
        return
    yield (
        pick(
            f"**{terms.amount}**，确认后立即从{supplier}账户绑定的卡扣款",
            f"**{terms.amount}**, charged at once to the card of the {supplier} account",
        )
        if terms.charges_now
        else pick(
            f"**{terms.amount}**，下单后到{supplier}的页面付款",
            f"**{terms.amount}**, to pay afterwards on the page of {supplier}",
        )
    )
    if due := sum_label(terms.due_later):
        yield pick(f"到店另付{due}", f"{due} more to pay at the hotel")
    yield _cancelling(step, language, now)


def _cancelling(step: Step, language: Language, now: datetime) -> str:
    terms, pick = step.terms, language.pick
    if (fee := terms.fee_at(now)).amount >= terms.amount.amount and fee.currency == terms.amount.currency:
        return pick("不可退", "non-refundable")
    fees = [pick(f"现在{fee}", f"{fee} now") if fee.amount else pick("现在免费", "free now")]
    for each in terms.penalties:
        if each.after and each.after > now:
            when = _moment(each.after, step.held)
            fees.append(pick(f"{when}起{each.fee}", f"{each.fee} from {when}"))
    if terms.charges_now:
        return pick("取消：", "to cancel: ") + language.join(fees)
    return pick("付款前取消免费，付款后退票费约：", "free to cancel until paid; then about: ") + language.join(fees)


def _order(order: Order, language: Language) -> Iterator[str]:
    supplier, pick = plain(order.supplier), language.pick
    yield f"**{plain(held_label(order.held, language))}**"
    yield str(order.terms.amount)
    yield pick(*_STATES[order.state]).format(supplier, order.id)
    if order.reference:
        yield pick("订单号", "reference ") + plain(order.reference)
    if order.link and order.state == "unpaid":
        yield f"[{pick('去付款', 'Pay')}](<{order.link}>)"
    if order.fee and order.state == "cancelled":
        yield pick(f"取消费{order.fee}", f"fee {order.fee}")


def _moment(moment: datetime, held: Held) -> str:
    return f"{moment.astimezone(held.item.start.tzinfo):%m-%d %H:%M}"
