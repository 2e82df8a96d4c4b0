"""A message as the rules see it: typed tokens, and the words that are left around them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar, cast

from .folding import fold

T = TypeVar("T")

# Once scanned, a token's first character is its mark and the rest is padding, so that a rule's
# pattern can say "followed by a city" and no later scanner can read the same words again.
CITY, PLACE, DATE, MONEY, WAY, ROOM, OTHER = "\ue000\ue001\ue002\ue003\ue004\ue005\ue006"
MARKS = f"{CITY}-{OTHER}"
_PADDING = "\0"
_CLAUSE_END = re.compile(r"[,;!?\n\]】]|(?<!\b[sm]t)\.(?!\d)|-(?= ?[a-z\u4e00-\u9fff])")
_SENTENCE_END = re.compile(r"[;!?\n]|\.(?!\d)")
_REACH = 60


def pattern(source: str) -> re.Pattern[str]:
    """ASCII mode, so that a Chinese character is a boundary for an English word."""
    return cast(re.Pattern[str], LatePattern(source))


class LatePattern:
    """Compiled on first use. A message needs only some, and all of them would take a third of a second."""

    def __init__(self, source: str) -> None:
        self.pattern = source

    def __getattr__(self, name: str) -> Any:
        found = self.__dict__[name] = getattr(re.compile(self.pattern, re.ASCII), name)
        return found


@dataclass(eq=False)
class Token(Generic[T]):
    value: T
    start: int
    end: int
    used: bool = False
    role: str | None = None
    """What the reader model takes it to be. A rule follows this only where the words give no cue."""
    fields: tuple[str, ...] = ()
    """The request's fields that it has set."""


class Message:
    def __init__(self, original: str) -> None:
        self.original = original
        self.text = self.masked = fold(original).replace("@", " ")  # patterns use @ for the token at hand
        self.tokens: list[Token[Any]] = []

    def scan(self, regex: re.Pattern[str], make: Callable[[re.Match[str]], object], mark: str = OTHER) -> None:
        """`make` returns None, or raises ValueError, for words that only looked like its kind."""
        found: list[Token[Any]] = []
        for match in regex.finditer(self.masked):
            try:
                if (value := make(match)) is not None:
                    found.append(Token(value, *match.span()))
            except (ValueError, ArithmeticError):
                continue
        self.add(found, mark)

    def skip(self, regex: re.Pattern[str]) -> None:
        self.add(Token(None, *match.span(), used=True) for match in regex.finditer(self.masked))

    def add(self, tokens: Iterable[Token[Any]], mark: str = OTHER) -> None:
        if tokens := list(tokens):
            characters = list(self.masked)
            for token in tokens:
                characters[token.start : token.end] = mark.ljust(token.end - token.start, _PADDING)
            self.masked = "".join(characters)
            # A new token swallows any that lay inside it.
            starts = {token.start for token in tokens}
            older = (
                token for token in self.tokens if characters[token.start] != _PADDING and token.start not in starts
            )
            self.tokens = sorted([*older, *tokens], key=lambda token: token.start)

    def of(self, kind: type[T], span: tuple[int, int] | None = None) -> list[Token[T]]:
        tokens = self.tokens
        if span:
            first, last = (bisect_left(tokens, edge, key=lambda token: token.start) for edge in span)
            tokens = tokens[first:last]
        return [token for token in tokens if isinstance(token.value, kind)]

    def near(self, token: Token[Any], kind: type[T]) -> list[Token[T]]:
        """The tokens of a kind in the same clause."""
        return self.of(kind, self._around(token))

    def quote(self, token: Token[Any]) -> str:
        return self.original[token.start : token.end]

    @cached_property
    def clauses(self) -> list[tuple[int, int]]:
        """Only for use once scanning is over: a comma inside a date or an amount ends no clause."""
        breaks = _CLAUSE_END.finditer(self.masked)
        ends = [end.start() for end in breaks if end[0] != "-" or self.original[end.start()] == "—"]
        return list(zip([0, *(end + 1 for end in ends)], [*ends, len(self.masked)], strict=True))

    def clause_of(self, token: Token[Any]) -> tuple[int, int]:
        return self.clauses[bisect_right(self.clauses, token.start, key=lambda clause: clause[0]) - 1]

    def before(self, token: Token[Any]) -> str:
        return self.words(self._around(token)[0], token.start)

    def after(self, token: Token[Any]) -> str:
        return self.words(token.end, self._around(token)[1])

    def clause(self, token: Token[Any]) -> str:
        return self.words(*self._around(token))

    def sentence_before(self, token: Token[Any]) -> str:
        """For a topic that an earlier clause has set, as 回程的话 does."""
        return _SENTENCE_END.split(self.masked[max(token.start - 3 * _REACH, 0) : token.start].replace(_PADDING, ""))[
            -1
        ]

    def between(self, first: Token[Any], second: Token[Any]) -> str:
        return self.words(first.end, second.start)

    def words(self, start: int, end: int) -> str:
        return " ".join(self.masked[start:end].replace(_PADDING, "").split())

    def _around(self, token: Token[Any]) -> tuple[int, int]:
        """Its clause, but not far along it, which keeps reading linear in the message's length."""
        start, end = self.clause_of(token)
        return max(start, token.start - _REACH), min(end, token.end + _REACH)
