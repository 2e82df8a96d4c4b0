"""Which parts of a trip a message says are booked: "stay", a leg, a train's number, or "other"."""

from .journeys import ServiceNumber, legs_meant
from .message import WAY, Message, pattern
from .terms import Terms

Span = tuple[int, int]

LEGS = ("outbound", "inbound")
_DONE = (
    r"已经?预?[订定买](?![满不下])|(?<![决确一肯固约间期])[订定买][好完过]?了"
    r"|(?<!be )(?<!fully )\b(?:booked(?! up| out)|bought|reserved)\b"
)
_PAYING = r"[花付][掉费]?了|已经?支?付|实付|\b(?:(?<!be )paid|spent|costs? (?:me|us)|came to)\b"
_BOOKED, PAID, BOOKED_OR_PAID = pattern(_DONE), pattern(_PAYING), pattern(f"{_DONE}|{_PAYING}")
NOT_SO = pattern(
    r"[没别等吗]|如果|要是|帮我.*吧|上次|去年|以前|取消|退了"
    r"|n't|\b(?:not|never|if|once|get|need|want|last (?:time|year)|cancell?ed)\b"
)
_SUBJECTS = pattern(
    r"(?P<stay>(?:酒店|住宿|宾馆|民宿|客栈|房[间费])(?!的|附近|旁|里)|(?<!near the )\b(?:hotel|hostel|rooms?|airbnb)\b)"
    r"|(?P<both>来回|往返|\b(?:both (?:ways|legs)|round[ -]trip)\b)"
    r"|(?P<inbound>[回返]程|\b(?:(?:the|my|our) return|way (?:back|home))\b)"
    r"|(?P<outbound>去程|\b(?:outbound|way there)\b)"
    r"|(?P<other>门票|吃|餐|饭(?!店)|购物|打车|租车|\b(?:food|meals?|dinner|table|entry|entrance|shopping|tour)\b)"
)
_GOES_ON = pattern(r"[再还想要但就]|然后|\b(?:so|but|now|then|find|near|close to)\b")


def booking_in(message: Message, clause: Span) -> Span | None:
    """The words that say it, without a wish that follows: 订了机票还需要酒店."""
    start, end = clause
    verbs = list(_BOOKED.finditer(message.text, start, end))
    if not verbs or NOT_SO.search(message.text, start, end):
        return None
    if len(verbs) == 1 and parts_in(message, (start, verbs[0].start())):
        return start, verbs[0].end()
    wish = _GOES_ON.search(message.text, verbs[-1].end(), end)
    return start, wish.start() if wish else end


def parts_in(message: Message, span: Span) -> set[str]:
    parts = {str(match.lastgroup) for match in _SUBJECTS.finditer(message.text, *span)}
    if "both" in parts:
        return parts - {"both"} | {*LEGS}
    for token in message.of(object, span):
        if isinstance(token.value, Terms) and "hotel_brand" in token.value.options[0].wanted:
            parts.add("stay")
        elif token.role == "between":
            parts.add("other")
        elif message.masked[token.start] == WAY and parts.isdisjoint(LEGS):
            parts |= {token.value.code} if isinstance(token.value, ServiceNumber) else {*legs_meant(message, token)}
    return parts
