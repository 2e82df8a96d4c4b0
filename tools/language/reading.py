"""What has been understood of a message so far, on top of the thread's request."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any, NamedTuple, cast

from ...trip.base import Language, Text
from ...trip.place import DIETS, Tier
from ...trip.problem import Problem
from ...trip.profile import Fact
from ...trip.request import TripRequest

# A wish in one of these lists takes the same value out of the others.
_RIVALS = (("must_see", "would_like", "avoid"), ("interests", "avoid_kinds"), ("foods", "avoid_foods"))
_LISTS = {field: set(fields) - {field} for fields in _RIVALS for field in fields}
_LISTS_WITHOUT_RIVALS = {"terminals", "dishes", "stay_features"}
_OF_A_DAY = {"pace", "must_see", "avoid", "avoid_kinds", "interests"}


class PlannedDay(NamedTuple):
    city: Text
    sights: list[Text]


class Reading:
    def __init__(
        self,
        previous: TripRequest,
        language: Language,
        last_planned: TripRequest | None = None,
        last_tier: Tier | None = None,
        last_days: Sequence[PlannedDay] = (),
    ) -> None:
        self._assumed = last_planned or previous
        self.last_tier: Tier | None = last_tier
        self.last_days = last_days
        self.language = language
        self.fields: dict[str, Any] = previous.model_dump()
        self.assumptions: list[str] = []
        self.unapplied: list[str] = []
        self.problems: list[Problem] = []
        self.respelt: list[str] = []
        """Names that were taken for slips, and may yet be towns: 大荔 is not 大理."""
        self.facts: list[Fact] = []
        self.retracted: list[str] = []
        """Lasting facts that no longer hold, by value."""
        self.read_spans: list[tuple[int, int]] = []
        """Words that were understood although they are no token."""

    @property
    def request(self) -> TripRequest:
        return TripRequest.model_validate(self.fields)

    @property
    def planned_start(self) -> date | None:
        """What 周六 or 多玩一天 counts from: what was said, or else what the last plan assumed."""
        return self.fields["start_date"] or self._assumed.start_date

    @property
    def planned_days(self) -> int | None:
        start, end = self.fields["start_date"], self.fields["end_date"]
        return self.fields["days"] or (start and end and (end - start).days + 1) or self._assumed.days

    def is_last_day(self, day: date) -> bool:
        start, days = self.planned_start, self.planned_days
        return bool(start and days and day - start == timedelta(days=days - 1))

    def assume(self, zh: str, en: str) -> None:
        self.assumptions.append(self.language.pick(zh, en))

    def object(self, code: str, zh: str, en: str) -> None:
        self.problems.append(Problem.of(self.language, code, zh, en))

    def remember(self, kind: str, value: str) -> None:
        self.facts.append(Fact.model_validate({"kind": kind, "value": value}))

    def wish(self, field: str, value: Any, day: int | None = None, *, optional: bool = False) -> bool:
        """Records a wish, which cancels its opposite. False if it could not be tied to `day`."""
        if isinstance(value, list):
            tied = [self.wish(field, each, day, optional=optional) for each in cast(list[Any], value)]
            return all(tied)
        field = "must_see" if field == "would_like" and day else field
        for_the_day = day is not None and field in _OF_A_DAY
        target = self._day(day) if day is not None and for_the_day else self.fields
        name, _, part = field.partition(".")
        if field == "avoid_foods" and value in DIETS:
            _withdraw("foods", value, [target])  # not being vegetarian is no dislike of vegetables
        elif part:
            target[name] = {**target[name], part: value}
        elif field in _LISTS or field in _LISTS_WITHOUT_RIVALS:
            target[field] = tuple(dict.fromkeys([*target.get(field, ()), value]))
            for rival in _LISTS.get(field, ()):
                _withdraw(rival, value, [target] if for_the_day else [target, *target["day_wishes"]])
            if field == "must_see" and for_the_day:
                _withdraw("avoid", value, [self.fields])
                _withdraw(field, value, [each for each in self.fields["day_wishes"] if each is not target])
        else:
            target[field] = value
        if value is not None and not for_the_day and field not in _LISTS:
            firm = tuple(each for each in self.fields["if_possible"] if each != name)
            self.fields["if_possible"] = (*firm, name) if optional else firm
        return day is None or for_the_day

    def withdraw(self, field: str, value: Any) -> None:
        _withdraw(field, value, [self.fields, *self.fields["day_wishes"]])

    def put_in_order(self, day: int, places: list[str]) -> None:
        wishes = self._day(day)
        wishes.update(must_see=tuple(dict.fromkeys((*places, *wishes.get("must_see", ())))), as_written=True)

    def _day(self, day: int) -> dict[str, Any]:
        if not any(wishes["day"] == day for wishes in self.fields["day_wishes"]):
            self.fields["day_wishes"] = (*self.fields["day_wishes"], {"day": day})
        return next(wishes for wishes in self.fields["day_wishes"] if wishes["day"] == day)


def _withdraw(field: str, value: Any, targets: list[dict[str, Any]]) -> None:
    for target in targets:
        if field in target:
            target[field] = tuple(each for each in target[field] if each != value)
