"""The words that the reader knows, which are data: see vocabulary.yaml and kinds.yaml."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import BeforeValidator

from ...trip.base import Value
from ...trip.place import AreaTag, FoodTag, SightTag, StayFeature


def _split(words: str) -> list[str]:
    return [word.strip() for word in words.split(",") if word.strip()]


Words = Annotated[tuple[str, ...], BeforeValidator(_split)]


Subject = Literal["stay", "journey", "food"]


class Term(Value):
    words: Words = ()
    wanted: dict[str, Any] = {}
    """The request's fields that it sets. Empty where wanting it is not something a plan can honour."""
    unwanted: dict[str, Any] = {}
    about: Subject | None = None
    """It has this meaning only in a clause about that."""


class Companion(Value):
    words: Words
    adults: int = 0
    children: int = 0
    elders: bool = False
    partner: bool = False
    whole_party: bool = False
    general: bool = False
    """孩子 is no further child beside 儿子, and "both of us" no further adult beside "my sister"."""


class Festival(Value):
    words: Words
    holiday: str | None = None
    """Its official name, if it is a public holiday in China."""
    calendar: Literal["solar", "lunar", "easter"] = "solar"
    month: int = 1
    day: int = 1
    weekday: int | None = None
    """It moves on to the next such weekday; 0 is Monday."""
    offset: int = 0
    lasts: int = 1


class _View(Value):
    feature: StayFeature
    area: AreaTag
    rooms: Words
    words: Words


class _File(Value):
    terms: tuple[Term, ...]
    sights: dict[SightTag, Words]
    foods: dict[FoodTag, Words]
    cuisines: dict[FoodTag, Words]
    cuisine_endings: Words
    views: tuple[_View, ...]
    stay_qualities: dict[StayFeature, Words]
    areas: dict[AreaTag, Words]
    stay_features: dict[StayFeature, Words]
    hotel_brands: Words
    dishes: Words
    companions: tuple[Companion, ...]
    festivals: tuple[Festival, ...]
    currencies: dict[str, Words]
    regions: Words
    not_names: Words
    everyday_names: Words
    fillers: Words


class Vocabulary:
    def __init__(self, file: _File) -> None:
        self.terms = (
            *file.terms,
            *_stay_terms(file),
            *(Term.model_construct(words=(brand,), wanted={"hotel_brand": brand}) for brand in file.hotel_brands),
            *(Term.model_construct(words=(dish,), wanted={"dishes": dish}) for dish in file.dishes),
            *(_liked(words, "interests", "avoid_kinds", tag) for tag, words in file.sights.items()),
            *(_liked(words, "foods", "avoid_foods", tag) for tag, words in file.foods.items()),
            *(
                _liked(tuple(_cuisine_words(stems, file.cuisine_endings)), "foods", "avoid_foods", tag)
                for tag, stems in file.cuisines.items()
            ),
        )
        self.cuisines = file.cuisines
        self.companions = file.companions
        self.festivals = {word: festival for festival in file.festivals for word in festival.words}
        self.currencies = {word: code for code, words in file.currencies.items() for word in (code.lower(), *words)}
        self.regions = file.regions
        self.not_names = file.not_names
        self.everyday_names = frozenset(file.everyday_names)
        self.fillers = file.fillers


def _stay_terms(file: _File) -> Iterator[Term]:
    for tag, words in file.stay_features.items():
        yield Term.model_construct(words=words, wanted={"stay_features": tag})
    for field, qualities in (("stay_features", file.stay_qualities), ("stay_kind", file.areas)):
        for tag, words in qualities.items():
            yield Term.model_construct(words=words, wanted={field: tag}, about="stay")
    for view in file.views:
        wanted = {"stay_features": view.feature, "stay_kind": view.area}
        yield Term.model_construct(words=view.rooms, wanted=wanted)
        yield Term.model_construct(words=view.words, wanted=wanted, about="stay")


def _cuisine_words(stems: Words, endings: Words) -> Iterator[str]:
    for stem, ending in product(stems, endings):
        if stem.isascii() and ending.isascii():
            yield f"{stem} {ending}"
        elif not stem.isascii() and not ending.isascii():
            if len(stem) > 1:
                yield from (stem + ending, f"{stem}的{ending}")
            elif ending in ("菜", "菜系", "餐"):
                yield stem + ending


def _liked(words: tuple[str, ...], likes: str, dislikes: str, tag: str) -> Term:
    return Term.model_construct(words=words, wanted={likes: tag}, unwanted={dislikes: tag})


@cache
def vocabulary() -> Vocabulary:
    text = b"\n".join(Path(__file__).with_name(name).read_bytes() for name in ("vocabulary.yaml", "kinds.yaml"))
    return Vocabulary(_File.model_validate(yaml.load(text, yaml.CSafeLoader)))
