"""A company's travel policy, as its YAML file gives it."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

import yaml
from charset_normalizer import from_bytes
from pydantic import BeforeValidator, Field, ValidationError, model_validator

from ...trip.base import Language, Value
from ...trip.errors import FileError
from ...trip.money import Money
from ...trip.offer import SeatClass
from ...trip.place import City
from ...trip.policy import Allowance, seat_label
from ..language.folding import fold
from ..library.gazetteer import Gazetteer
from ..suppliers.rates import convert

_ELSEWHERE = "default"
_Amount = Annotated[Decimal, Field(gt=0, lt=10**9)]
_SEATS = {
    seat_label(mode, seat, language): seat
    for mode in ("train", "flight")
    for seat in get_args(SeatClass)
    for language in Language
} | {"商务舱": "business"}
_InAnyWords = BeforeValidator(lambda said: _SEATS.get(words := fold(str(said)), words))


class Rules(Value):
    """What a grade leaves out, it takes from the top of the file."""

    train: Annotated[SeatClass, _InAnyWords] | None = None
    flight: Annotated[Literal["economy", "business", "first"], _InAnyWords] | None = None
    hotel_caps: dict[str, _Amount] = Field(default={}, description="For a room and night, by city or `default`.")
    total: _Amount | None = Field(default=None, description="For one traveller's whole trip.")
    hour_value: Annotated[Decimal, Field(ge=0, lt=10**9)] | None = None
    buffer_minutes: int | None = Field(default=None, ge=15, le=240)


class Grade(Rules):
    aliases: tuple[str, ...] = ()


class Policy(Rules):
    currency: str = Field(default="CNY", pattern="^[A-Z]{3}$")
    default_grade: str | None = None
    grades: dict[str, Grade] = {}

    @model_validator(mode="after")
    def _has_its_default_grade(self) -> Self:
        if self.default_grade and not self.grade_called(self.default_grade):
            raise ValueError(f"default_grade {self.default_grade} is not one of the grades")
        return self

    @property
    def spellings(self) -> dict[str, str]:
        """Each grade's name, by its folded names and aliases."""
        return {fold(word): name for name, grade in self.grades.items() for word in (name, *grade.aliases)}

    def grade_called(self, word: str | None) -> str | None:
        return self.spellings.get(fold(word or "").strip())

    def allowance(self, grade: str | None, cities: Iterable[City], travellers: int) -> Allowance:
        """With no grade it is the default one, or else the first."""
        name = self.grade_called(grade) or self.grade_called(self.default_grade) or next(iter(self.grades), None)
        layers: list[Rules] = [self.grades[name], self] if name else [self]

        def given(field: str) -> Any:
            return next((value for rules in layers if (value := getattr(rules, field)) is not None), None)

        total, hour_value, buffer = given("total"), given("hour_value"), given("buffer_minutes")
        return Allowance(
            grade=name,
            seats={mode: seat for mode in ("train", "flight") if (seat := given(mode))},
            hotel_caps={city.id: self._in_yuan(cap) for city in cities if (cap := _cap(city, layers))},
            total=total and self._in_yuan(total * travellers),
            hour_value=Allowance().hour_value if hour_value is None else float(self._in_yuan(hour_value).amount),
            buffer_minutes=buffer or Allowance().buffer_minutes,
        )

    def _in_yuan(self, amount: Decimal) -> Money:
        money = Money(amount=amount, currency=self.currency)
        converted = self.currency != "CNY" and convert(money, "CNY")
        return converted[0] if converted else money


def _cap(city: City, layers: Sequence[Rules]) -> Decimal | None:
    names = {fold(name) for name in (city.name.zh, f"{city.name.zh}市", city.name.en, *city.aliases)}
    for rules in layers:
        own = (cap for name, cap in rules.hotel_caps.items() if fold(name).strip() in names)
        if cap := next(own, rules.hotel_caps.get(_ELSEWHERE)):
            return cap
    return None


def read_policy(path: Path, cities: Gazetteer) -> Policy:
    """Raises FileError, naming the line and the field."""
    try:
        text = str(from_bytes(path.read_bytes(), cp_isolation=["utf_8", "utf_16", "gb18030"]).best() or "")
        # Every value is read as text, so that a grade called 7 or NO keeps its name.
        root, data = yaml.compose(text, yaml.BaseLoader), yaml.load(text, yaml.BaseLoader)
    except OSError as error:
        raise FileError(f"The policy {path} cannot be read: {error.strerror}.") from None
    except (RecursionError, OverflowError, ValueError):
        raise FileError(f"{path}: this is not valid YAML: it is nested too deeply, or has a bad \\U escape.") from None
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or getattr(error, "reason", "")
        raise FileError(
            f"{path}{f', line {mark.line + 1}' if mark else ''}: this is not valid YAML: {problem}."
        ) from None
    if not isinstance(root, yaml.MappingNode):
        raise FileError(
            f"{path} holds no policy. It should have lines such as `total: 5000`, with a space after each colon."
        )
    lines = _lines(root, path)

    def fault(where: Sequence[str | int], why: str) -> FileError:
        line = next((lines[key] for n in range(len(where), 0, -1) if (key := tuple(where[:n])) in lines), None)
        field = f" {'.'.join(map(str, where))}:" if where else ""
        return FileError(f"{path}{f', line {line}' if line else ''}:{field} {why}.")

    try:
        policy = Policy.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        why = "there is no such field" if first["type"] == "extra_forbidden" else first["msg"]
        raise fault(first["loc"], why.removeprefix("Value error, ")) from None
    if policy.currency != "CNY" and not convert(Money(amount=Decimal(1), currency=policy.currency), "CNY"):
        raise fault(["currency"], f"there is no exchange rate for {policy.currency}")
    for where, rules in [((), policy), *((("grades", name), grade) for name, grade in policy.grades.items())]:
        for name in rules.hotel_caps:
            if name != _ELSEWHERE and not cities.named(name):
                raise fault(
                    [*where, "hotel_caps", name], f"no city has this name; `{_ELSEWHERE}` stands for all others"
                )
    return policy


def _lines(node: yaml.Node, path: Path, within: tuple[str, ...] = ()) -> dict[tuple[str | int, ...], int]:
    """The line of each field. YAML itself lets the later of two with one name win in silence."""
    lines: dict[tuple[str | int, ...], int] = {}
    for key, value in node.value if isinstance(node, yaml.MappingNode) else ():
        if (field := (*within, key.value)) in lines:
            raise FileError(f"{path}, line {key.start_mark.line + 1}: {'.'.join(field)} is given twice.")
        lines |= {field: key.start_mark.line + 1, **_lines(value, path, field)}
    return lines
