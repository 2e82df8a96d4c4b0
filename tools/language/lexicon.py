"""Finding known words and names in text, the longest first."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from .folding import fold
from .message import Token

T = TypeVar("T")


class Lexicon(Generic[T]):
    def __init__(self, entries: Iterable[tuple[str, T]], not_inside: Iterable[str] = ()) -> None:
        """`not_inside` are words that claim their characters and mean nothing: 晚上 keeps 上海 out of 晚上海边."""
        self._meanings: dict[str, list[T]] = {word: [] for word in not_inside}
        for word, meaning in entries:
            meanings = self._meanings.setdefault(fold(word), [])
            if not any(meaning is known for known in meanings):
                meanings.append(meaning)
        lengths: dict[str, set[int]] = defaultdict(set)
        for word in self._meanings:
            lengths[word[0]].add(len(word))
        self._lengths = {first: sorted(each, reverse=True) for first, each in lengths.items()}

    def meanings(self, word: str) -> list[T]:
        return self._meanings.get(fold(word).strip(), [])

    def entries(self) -> Iterator[tuple[str, T]]:
        return ((word, meaning) for word, meanings in self._meanings.items() for meaning in meanings)

    def find(self, text: str) -> Iterator[Token[list[T]]]:
        at = 0
        while at < len(text):
            end = self._longest(text, at)
            if end and (meanings := self._meanings[text[at:end]]):
                yield Token(meanings, at, end)
            at = end or at + 1

    def _longest(self, text: str, at: int) -> int | None:
        if text[at] not in self._lengths or _inside_a_word(text, at):
            return None
        ends = (at + length for length in self._lengths[text[at]] if at + length <= len(text))
        return next((end for end in ends if text[at:end] in self._meanings and not _inside_a_word(text, end)), None)


def _inside_a_word(text: str, at: int) -> bool:
    pair = text[max(at - 1, 0) : at + 1]
    return len(pair) == 2 and pair.isascii() and (pair.isalpha() or pair.isdigit())
