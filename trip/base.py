"""The base of every travel type, and text in both languages."""

from collections.abc import Iterable
from enum import Enum

from pydantic import BaseModel, ConfigDict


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
