"""Telling the traveller's own words from the notes that they pasted, whose dates and sums are somebody else's."""

import re
from collections.abc import Iterator

from ..language.folding import fold
from ..language.message import pattern
from ..language.numbers import count
from .days import NUMBER, DayText
from .linking import Linker
from .phrases import LODGING, SIGN, phrases_in

FOLLOW_IT = pattern(
    r"(?:就|请|帮我)?(?:按照?|照着?|跟着|根据)(?:这|以[下上]|[下上]面|我的)[个份篇条的]{0,2}(?:行程|路线|攻略|计划|安排)?(?:[走来玩]|安排)?"
    r"|这[个份篇条](?:行程|路线|攻略)"
    r"|\b(?:(?:follow|price|use|check) (?:this|these|my)|this|my) (?:itinerary|route|plan|schedule|notes)\b"
    r"|\b(?:follow|price) this\b"
)
ONLY_ASKS_FOR_THE_PLAN = pattern(
    rf"{FOLLOW_IT.pattern}|(?:帮我)?(?:查查?[车机门]?票|算算?(?:一?下)?(?:多少)?(?:钱|费用|花费|预算)|看看?(?:行不行|合不合理))"
    r"|\b(?:price it|cost it|(?:check|find) (?:the )?(?:tickets|trains|prices)|add (?:it )?up(?: the costs?)?)\b"
)
_SPEAKS_TO_US = pattern(
    rf"{ONLY_ASKS_FOR_THE_PLAN.pattern}|帮我|[下这本]个?(?:周|星期|月)|[明后]天[从出]"
    r"|\b(?:tomorrow|next (?:week|month|\w{3,6}day))\b"
)
_WHO_OR_WHENCE = pattern(r"从.{2,6}出发|[个位大\d]人|\b(?:adults?|leaving)\b")
_IS_A_WISH = pattern(
    rf"{_SPEAKS_TO_US.pattern}|{_WHO_OR_WHENCE.pattern}|出发|预算|"
    rf"\d[月号]|^ ?(?:不要|我|想|尽量|最好|带|玩{NUMBER}|不吃|[坐住])"
    r"|\b(?:we|i)(?:'re|'m|'d| are| am| want| need| have| prefer| don't)\b"
    r"|\b(?:from|people|budget|please|for \d+ days)\b"
)
_FROM_THE_NOTES = pattern(
    r"^[\u2600-\u27bf\U0001f000-\U0001faff]|#|^---|^(?:title|date):|日游|攻略|游记|\d天\d晚|发[布表]于|花[了费]"
    r"|刚.{0,8}回来|上次|去年"
    rf"|^(?!.*预算).*人均|^{SIGN}{{0,9}}(?:门票|费用|总计|合计|小?贴士|注意事项|总结"
    r"|(?:tips?|total|costs?|tickets?) ?:)"
    r"|\b(?:spent|paid|stayed|visited|posted|last (?:year|month|week))\b"
)
_CLAUSE = pattern(r"(?:[^,;!?\n]|(?<=\d),(?=\d{3}))+")
_LENGTH = pattern(rf"(?<![第\d月前十])(?:[玩待]|共)?({NUMBER})(?: ?天|[ -]days?\b)")


def end_of_days(text: str, last: DayText, linker: Linker) -> int:
    """The first clause after the last day's places that is a wish, or else where the notes change the subject."""
    ends = last.end
    for clause in reversed(list(_CLAUSE.finditer(fold(text), last.body, last.end))):
        is_a_wish = clause.start() > last.body and _IS_A_WISH.search(clause[0])
        holds_a_place = any(map(linker.holds_a_place, phrases_in(text[clause.start() : clause.end()])))
        if holds_a_place:
            if asks := ONLY_ASKS_FOR_THE_PLAN.search(clause[0]):
                ends = clause.start() + asks.start()
            break
        if is_a_wish:
            # The whole of a line is the notes' or the traveller's.
            line = text.rfind("\n", last.body, clause.start()) + 1
            is_bare = line and not any(map(linker.holds_a_place, phrases_in(text[line : clause.start()])))
            ends = line if is_bare else clause.start()
    return ends


def own_words(before: str, days: str, after: str) -> str:
    """With where the notes stay, but not what they paid for it."""
    stays = (line for line in days.splitlines() if LODGING.search(fold(line)))
    lodging = re.split(r"[\d¥￥$(（,，]", next(stays, ""))[0]
    above, _, last = after.rstrip().rpartition("\n")
    tail = (*_own_lines(above), *_own_lines(last)) if _WHO_OR_WHENCE.search(fold(last)) else _own_lines(after)
    rest = "\n".join((*_own_lines(before), lodging, *tail))
    for words in reversed(list(ONLY_ASKS_FOR_THE_PLAN.finditer(fold(rest)))):
        rest = f"{rest[: words.start()]} {rest[words.end() :]}"
    return rest


def lengths_in(text: str) -> Iterator[tuple[str, int]]:
    return ((text[slice(*each.span())], count(each[1])) for each in _LENGTH.finditer(fold(text)))


def _own_lines(text: str) -> Iterator[str]:
    """Once a line reads like the notes, so do those below it, until one speaks to us."""
    is_own = True
    for line in text.splitlines():
        folded = fold(line)
        is_own = bool(_SPEAKS_TO_US.search(folded)) or (is_own and not _FROM_THE_NOTES.search(folded))
        if is_own:
            clauses = (
                line[slice(*clause.span())]
                for clause in _CLAUSE.finditer(folded)
                if _SPEAKS_TO_US.search(clause[0]) or not _is_a_title(clause[0])
            )
            yield ", ".join(clauses)


def _is_a_title(clause: str) -> bool:
    return bool(re.search("日游|攻略|游记|花了", clause))
