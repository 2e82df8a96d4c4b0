"""Rules for what the traveller will spend."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from ...trip.base import Language
from ...trip.party import rooms_for
from .corrections import is_corrected
from .fillers import is_plain
from .message import MARKS, MONEY, ROOM, Message, Token, pattern
from .purposes import SPENDING, purpose_of_a_sum, purpose_words
from .quantities.amounts import Amount
from .quantities.days import Length
from .quantities.heads import Heads
from .reading import Reading
from .stance import is_optional


class Per(NamedTuple):
    unit: str


class WithoutJourneys(NamedTuple):
    pass


class Share(NamedTuple):
    """A sum that depends on the party and the length, which are read after it."""

    token: Token[Amount]
    field: str
    units: frozenset[str]
    money: dict[str, Any]


_UNITS = {
    "head": r"人均|每个?人(?!一间)|[/每]位|/ ?人|\b(?:per (?:person|head)|a head|pp)\b|/ ?person",
    "night": r"每一?晚上?|每个晚上|每夜|每间房?|(?<=[\d元块])一间房?|/ ?[晚夜]|\bper night\b|/ ?night|\bnightly\b",
    "meal": (
        r"每一?[餐顿]饭?|[单一][顿餐]饭?(?= ?的?(?:[不最控\d人别在]|平均|预算|花|[价费]))|(?<=[\d元块])一[顿餐]饭?"
        r"|\b(?:per|a|each) meal\b"
    ),
    "day": (
        r"每[天日](?=的?(?:预算|花|不超|最多|人均|每人|吃饭|餐饮|伙食|住宿|酒店| ?\d))|日均"
        r"|/ ?[天日]|\b(?:per day|daily)\b|/ ?day"
    ),
}
_JOURNEYS = r"(?:往返|来回|大|城际)?的?(?:交通|路费|车费|车票|机票|火车票?|高铁票?|飞机票?)(?:费用?|的?钱)?"
_PER = pattern("|".join(f"(?P<{unit}>{words})" for unit, words in _UNITS.items()))
_WITHOUT = pattern(
    rf"(?:不含|不包[含括]|不算|除去|去掉|除开|刨去|除了?(?=.{{2,12}}外|来回|往返)){_JOURNEYS}(?:[和、/或]{_JOURNEYS})?[以之]?外?|{_JOURNEYS}(?:另算|除外|不算)"
    r"|\b(?:excluding|not including|not counting|without|plus) (?:the )?"
    r"(?:flights?|trains?|transport|travel|airfare)(?: tickets| fares)?"
)
_ABOUT = pattern(r"[吧啦]|左右|上下|大[概约]|差不多|[我手]们?[里头上]?有|\b(?:about|around|roughly)\b")
_A_FLOOR = pattern(r"(?:至少|起码|不低于|最少|\bat least) ?$")
NOT_MONEY = pattern(
    r"^ ?(?:以上|[\u4e00-\u9fff]{0,3}[盾币]|米|公里|千米|步|分|小时|个|年|岁|号|路|度|%"
    r"|(?:km|m|meters?|metres?|miles?|min\w*|hours?)\b)"
)
_STAY = pattern(rf"酒店|住|房|宾馆|民宿|{ROOM}|\b(?:hotels?|rooms?|accommodation|stay)\b")
_MEALS = pattern(r"吃|餐|饭|伙食|饮食|\b(?:meals?|food|dinner|lunch|restaurants?|dining)\b")
_A_SUM = pattern(r"预算|花费|费用|开销|开支|支出|一共|加起来|\bbudget\b")
_OF_A_HOTEL = pattern(rf"^(?:以[内下]|之内|左右)?的[^,;]{{0,3}}(?:酒店|宾馆|房|{ROOM})")
_ITS_PRICE = pattern(rf"(?:{_STAY.pattern})[^,]*, ?(?:价[格位钱]|单价)[^,]*$")
_CHEAPEST_NIGHT = 150
_WHOLE_TRIP = pattern(r"总|全部|包[含括]|(?<!不)含|\b(?:total|including|overall|all in)\b")
_BY = pattern(
    r"(?:(?P<more>(?<![参])加|多|涨|提高|\+|\b(?:add|another|extra)|\b(?:raise|increase|up)(?: \w+){0,2} by)"
    r"|减少?|少|降低?|(?<!\d)-|\b(?:cut|lower|reduce|down)(?: \w+){0,2} by) ?$(?<!最多)(?<!不多)(?<!至少)(?<!至多)"
)
_MORE_OR_LESS = pattern(r"^(?:(?P<more>more)|less)\b")
_MOVED_TO = pattern(
    r"(?:算了|那|就|要不|还是|[好行]吧?|再| )*(?:[加涨降减改调提]|提高|增加|放宽)[到成至为]$"
    r"|(?:(?:ok|okay|fine|then|let's) )*(?:make (?:it|that)|(?:raise|bump|lower|cut|increase) it(?: up| down)? to)$"
)
_WHOLE_BUDGETS = ("budget_per_head", "budget_per_day", "budget")
_EACH = pattern(r"^(?:each|a person)\b")
_CLOSE = pattern(rf"^[^{MARKS}]{{0,8}}$")


def scan_budget_words(message: Message) -> None:
    message.scan(_WITHOUT, lambda _: WithoutJourneys())
    message.scan(_PER, lambda match: Per(str(match.lastgroup)))


def read_budget(message: Message, reading: Reading) -> list[Share]:
    shares: list[Share] = []
    for token in message.of(Amount):
        if is_corrected(message, token):
            token.used = True
        elif not (token.used or NOT_MONEY.match(message.after(token)) or _A_FLOOR.search(message.before(token))):
            shares += filter(None, [_read_amount(message, reading, token)])
    for token in message.of(WithoutJourneys):
        token.used = True
        reading.fields["budget_covers_journeys"] = False
    return shares


def read_shares(shares: Sequence[Share], message: Message, reading: Reading) -> None:
    """Turns each into what the request holds: a price for one room, or a sum for the whole party."""
    adults, children = reading.fields["adults"] or 1, reading.fields["children"] or 0
    rooms, days = reading.fields["rooms"] or rooms_for(adults, children), reading.planned_days
    for token, field, units, money in shares:
        amount: Decimal = money["amount"] * (adults + children if "head" in units else 1)
        if field == "category_budgets.stay" and "whole" not in units:
            # 酒店预算400 is for a night, if the whole stay could not be had for it.
            too_little = amount < _CHEAPEST_NIGHT * rooms * max((days or 3) - 1, 1)
            field = "nightly_budget" if too_little and money["currency"] == "CNY" else field
        if field == "nightly_budget" and "head" in units:
            amount //= rooms
        elif field.startswith("category") and "day" in units:
            if not days:
                token.used = False
                continue
            amount *= days
        reading.wish(field, {**money, "amount": amount}, optional=is_optional(message, token))
        token.fields = (field,)


def _read_amount(message: Message, reading: Reading, token: Token[Amount]) -> Share | None:
    # Only the words up to the neighbouring amounts are about this one.
    words = f"{message.before(token).rpartition(MONEY)[2]} {message.after(token).partition(MONEY)[0][:12]}"
    units, purpose = _units(message, reading, token), purpose_of_a_sum(message, token)
    if _EACH.match(message.after(token)):
        units["head"] = token
    # A round sum with no other word about it, as in 上海 成都 5天 1万2, can only be the budget.
    on_its_own = (
        token.value.value >= 500 and token.value.value % 100 == 0 and not any(map(str.isalpha, _ABOUT.sub("", words)))
    )
    is_money = units or purpose or token.value.currency or SPENDING.search(words) or token.role == "budget"
    is_moved = not (units or purpose) and _MOVED_TO.match(message.before(token)) and is_plain(words)
    moved = next((name for name in _WHOLE_BUDGETS if reading.fields[name]), None) if is_moved else None
    if moved and 3 * token.value.value < reading.fields[moved]["amount"]:
        moved = None  # more likely the price of a room or a meal
    if not (is_money or on_its_own or moved) or purpose == "other":
        return None
    field = moved or _field(message, token, words, set(units), purpose)
    name, _, category = field.partition(".")
    if not (money := _money(message, token, reading.fields[name].get(category) if category else reading.fields[name])):
        return None
    if moved and not token.value.currency:
        money["currency"] = reading.fields[moved]["currency"]
    if field.startswith("budget"):
        reading.fields.update(budget=None, budget_per_head=None, budget_per_day=None)
    if not (token.value.currency or moved) and reading.language is Language.EN:
        reading.assume("", f"{message.quote(token)} is taken to be in yuan")
    for used in (token, *units.values()):
        used.used = True
    if purpose:
        reading.read_spans += purpose_words(message, token)
    if category or ("head" in units and field in ("nightly_budget", "budget_per_day")):
        return Share(token, field, frozenset([*units, *["whole"] * bool(_WHOLE_TRIP.search(words))]), money)
    reading.wish(field, money, optional=is_optional(message, token))
    token.fields = ("budget" if field.startswith("budget") else field,)
    return None


def _field(message: Message, token: Token[Amount], words: str, units: set[str], purpose: str | None) -> str:
    whole, is_small = bool(_WHOLE_TRIP.search(words)), token.value.value <= 1000
    if "night" in units or ("day" in units and _STAY.search(words)):
        return "nightly_budget"
    if "meal" in units or (units == {"head"} and _MEALS.search(words) and token.value.value <= 500 and not whole):
        return "meal_budget"
    is_a_price = is_small and not whole and not _A_SUM.search(words)
    if is_a_price and (
        _STAY.search(message.before(token)[-10:])
        or _OF_A_HOTEL.match(message.after(token))
        or _ITS_PRICE.search(message.sentence_before(token))
    ):
        return "nightly_budget"
    if purpose:
        return f"category_budgets.{purpose}"
    return "budget_per_day" if "day" in units else "budget_per_head" if "head" in units else "budget"


def _money(message: Message, token: Token[Amount], before: dict[str, Any] | None) -> dict[str, Any] | None:
    """预算加1000 counts from the budget so far."""
    amount, currency = token.value
    change = _BY.search(message.before(token)) or _MORE_OR_LESS.match(message.after(token))
    if not change:
        return {"amount": amount, "currency": currency or "CNY"}
    if not before or currency not in (None, before["currency"]):
        return None
    amount = before["amount"] + (amount if change["more"] else -amount)
    return {**before, "amount": amount} if amount > 0 else None


def _is_daily(message: Message, day: Token[Any], between: str) -> bool:
    """一天花销300 is for each day, but 玩一天预算300 gives the trip's length."""
    return not between or (not message.before(day) and between in ("花", "花销", "花费", "开销"))


def _units(message: Message, reading: Reading, token: Token[Amount]) -> dict[str, Token[Any]]:
    """What the amount is for each of. 一晚 and 一个人 say that too, when they stand next to it."""
    units: dict[str, Token[Any]] = {}
    party = (reading.fields["adults"] or 1) > 1 or len(message.of(Heads)) > 1
    for other in message.near(token, object):
        first, second = sorted((other, token), key=lambda each: each.start)
        between = message.between(first, second)
        if other.used or MONEY in between:
            continue
        if isinstance(other.value, Per):
            units[other.value.unit] = other
        elif _CLOSE.match(between):
            if other.value == Length(2, nights_only=True) and isinstance(other.value, Length):
                units["night"] = other
            elif other.value == Length(1) and isinstance(other.value, Length) and _is_daily(message, other, between):
                units["day"] = other
            elif other.value == Heads("people", 1) and party:
                units["head"] = other
    return units
