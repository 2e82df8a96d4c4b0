"""The library's names, with those of one turn's finds."""

from functools import cached_property

from ...trip.place import City, Eatery, Sight
from ..library.finds import Finds, WiderLibrary
from .fillers import is_plain
from .lexicon import Lexicon
from .message import Message, Token, pattern
from .names import GuidePlace, Listed, Names
from .vocabulary import Companion, Term, vocabulary

_EATING = pattern(r"[吃尝喝餐饭馆店]|\b(?:eat\w*|try|din\w+|lunch|breakfast|meal|table|restaurant|caf[eé])\b")
_NEARBY = 20


class WiderNames(Names):
    """It indexes only what is new."""

    def __init__(self, own: Names, finds: Finds) -> None:
        super().__init__(WiderLibrary(own.library, finds))
        self._own, self._finds = own, finds

    @cached_property
    def _everywhere(self) -> Lexicon[City]:
        if not self._finds.towns:
            return self._own._everywhere
        names = ((name, city) for name, cities in self.library.cities.by_name.items() for city in cities)
        return Lexicon(names, vocabulary().not_names)

    @cached_property
    def _compounds(self) -> Lexicon[Term | Companion]:
        return self._own._compounds

    def listed_in(self, city: City) -> list[Listed]:
        return (super() if city.id in self._finds.guides else self._own).listed_in(city)

    def places_in(self, city: City) -> Lexicon[GuidePlace]:
        return (super() if city.id in self._finds.guides else self._own).places_in(city)

    def _meant(self, message: Message, token: Token[list[GuidePlace]]) -> list[GuidePlace]:
        """Nobody has vetted a map's names: a restaurant in Madrid may be called Shanghai, Friday or 500."""
        said, cities = message.text[token.start : token.end], self.library.cities
        is_about_food = _EATING.search(message.text, max(token.start - _NEARBY, 0), token.end + _NEARBY)

        def is_likely(entry: GuidePlace) -> bool:
            if named := cities.named(said):
                return isinstance(entry.place, Sight) and named == [entry.city]  # as 黄山 is
            is_a_word = is_plain(said) or not any(map(str.isalpha, said))
            return not is_a_word and bool(is_about_food or not isinstance(entry.place, Eatery))

        return [e for e in super()._meant(message, token) if e.city.id not in self._finds.guides or is_likely(e)]
