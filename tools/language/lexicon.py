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
        free_from = 0
        for at, first in enumerate(text):
            if first in self._lengths and at >= free_from and (end := self._longest(text, at)):
                free_from = end
                if meanings := self._meanings[text[at:end]]:
                    yield Token(meanings, at, end)

    def _longest(self, text: str, at: int) -> int | None:
        for length in () if _inside_a_word(text, at) else self._lengths[text[at]]:
            end = at + length
            if end <= len(text) and text[at:end] in self._meanings and not _inside_a_word(text, end):
                return end
        return None


def _inside_a_word(text: str, at: int) -> bool:
    pair = text[max(at - 1, 0) : at + 1]
    return len(pair) == 2 and pair.isascii() and (pair.isalpha() or pair.isdigit())
