"""The base of every travel type, and text in both languages."""

from collections.abc import Iterable
from datetime import time
from enum import Enum
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, WithJsonSchema


def _without_a_zone(clock: time) -> time:
    if clock.tzinfo:
        raise ValueError("must be the local time, with no zone")
    return clock


# JSON Schema's own "time" must have a zone.
_A_CLOCK = {"type": "string", "pattern": r"^([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9](\.[0-9]{1,6})?)?$"}
LocalTime = Annotated[time, AfterValidator(_without_a_zone), WithJsonSchema(_A_CLOCK)]


class Value(BaseModel):
    """Immutable data that refuses unknown fields, so a misspelt one is never dropped in silence."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Language(Enum):
    ZH = "zh"
    EN = "en"

    def pick(self, zh: str, en: str) -> str:
        return zh if self is Language.ZH else en

    def join(self, names: Iterable[str]) -> str:
        return self.pick("、", ", ").join(names)

    def count(self, number: int, zh: str, one: str, many: str | None = None) -> str:
        return self.pick(f"{number}{zh}", f"{number} {one if number == 1 else many or one + 's'}")


class Text(Value):
    zh: str
    en: str

    def __getitem__(self, language: Language) -> str:
        return self.zh if language is Language.ZH else self.en


def one_line(text: str) -> str:
    """Other people's text, with a single space for each run of spaces and unprintable characters."""
    shown = text if text.isprintable() else "".join(each if each.isprintable() else " " for each in text)
    return " ".join(shown.split())
