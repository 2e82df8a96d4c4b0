"""A request's meetings made consistent, and what must be put right before they can be planned for."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from typing import Any

from ...trip.base import Language
from ...trip.labels import day_label
from ...trip.meeting import Meeting
from ...trip.problem import Problem
from ...trip.request import MAX_DAYS, TripRequest
from ..briefing import derive
from ..business.policy_file import Policy
from ..business.venues import city_of
from ..language.names import Names
from ..problems import FURTHEST_DAYS, problems

_DAY = timedelta(days=1)
_Said = tuple[str, str, str]

TOO_FAR = (
    "date_too_far",
    "会议太远了，最多规划两年以内的行程。改到哪一天？",
    "The limit is two years ahead. Which day is it moved to?",
)


def settle_meetings(request: TripRequest, names: Names, language: Language, assumptions: list[str]) -> TripRequest:
    """Gives each meeting its city and that city's clock, and puts them in order. The cities are the destinations."""
    cities = names.library.cities
    named = [_own_city(meeting, names, language) for meeting in request.meetings]
    spare = [name for name in request.destinations if name not in named]
    meetings: list[Meeting] = []
    for number, (city, meeting) in enumerate(zip(named, request.meetings, strict=True)):
        if city and len(options := cities.named(city)) > 1:
            city = next((name for name in spare if any(cities.named(name) == [each] for each in options)), city)
        beside = [name for name in (*named[:number][::-1], *named[number:]) if name and name != request.origin]
        if not city and (city := next(iter(spare if len(spare) == 1 else beside), None)) and len({*beside, *spare}) > 1:
            when = f"{meeting.start:%m-%d %H:%M}"
            zh = f"没说{when}的会在哪个城市，按{city}计"
            assumptions.append(
                language.pick(zh, f"The meeting at {when} names no city, so it is taken to be in {city}")
            )
        meetings.append(_on_its_clock(meeting.model_copy(update={"city": city}), names))
    meetings.sort(key=lambda meeting: _times(meeting, names))
    away = dict.fromkeys(each.city for each in meetings if each.city and each.city != request.origin)
    update: dict[str, Any] = {"meetings": tuple(meetings), "destinations": tuple(away)}
    if request.days and 0 < request.days <= MAX_DAYS and not request.end_date:
        # 顺便玩两天 comes after the meetings, and 出差三天 takes them in.
        after = meetings[-1].start.date() + _DAY if request.sightseeing else meetings[0].start.date()
        update["end_date"] = (request.start_date or after) + (request.days - 1) * _DAY
    return request.model_copy(update=update | {"days": None, "day_trips": (), "days_by_city": {}, "loop": None})


def for_this_traveller(said: TripRequest, with_profile: TripRequest) -> TripRequest:
    """Whoever has said only where they go back to is at the meeting already, wherever they live."""
    request = with_profile.model_copy(update={"origin": said.origin}) if said.return_to else with_profile
    dates = {name: getattr(request, name) for name in ("start_date", "end_date", "days")}
    return derive(request.model_copy(update=dict.fromkeys(dates))).model_copy(update=dates)


def meeting_problems(
    request: TripRequest, names: Names, now: datetime, language: Language, policy: Policy | None
) -> Iterator[Problem]:
    yield from (Problem.of(language, *each) for each in _of_the_meetings(request, names, now, language))
    if policy and policy.grades and request.grade and not policy.grade_called(request.grade):
        grades = language.join(policy.grades)
        zh = f"差旅标准里没有“{request.grade}”这个职级。你是哪一级：{grades}？"
        en = f"The travel policy has no grade “{request.grade}”. Which is yours: {grades}?"
        yield Problem(code="unknown_grade", message=language.pick(zh, en), options=tuple(policy.grades))
    undated = request.model_copy(update={"start_date": None, "end_date": None})
    yield from (p for p in problems(undated, names.library, now.date(), language) if p.code != "no_guide")


def _of_the_meetings(request: TripRequest, names: Names, now: datetime, language: Language) -> Iterator[_Said]:
    timed = [(*_times(m, names), f"{day_label(m.start.date(), language)} {m.start:%H:%M}") for m in request.meetings]
    (first, _, _), (_, last, last_label) = timed[0], timed[-1]
    for meeting, (_, _, when) in zip(request.meetings, timed, strict=True):
        if not meeting.city:
            yield "meeting_city", f"{when}的会在哪个城市？", f"Which city is the meeting on {when} in?"
    if last <= now:
        yield (
            "meeting_past",
            f"{last_label}的会已经过去了。改到哪一天？",
            f"The meeting on {last_label} is past. Which day is it moved to?",
        )
    if (last - now).days > FURTHEST_DAYS:
        yield TOO_FAR
    wished = (day for day in (request.start_date, request.end_date) if day)
    span = sorted((first.date(), last.date(), *wished))
    if (span[-1] - span[0]).days >= MAX_DAYS:
        yield (
            "trip_too_long",
            f"行程太长了：最多能规划{MAX_DAYS}天。请分几趟。",
            f"The trip is too long: the limit is {MAX_DAYS} days. Please split it.",
        )
    for (_, ends, one), (starts, _, other) in pairwise(timed):
        if starts < ends:
            yield (
                "meetings_overlap",
                f"{one}和{other}的会时间重叠。要改哪一个？",
                f"The meetings on {one} and {other} overlap. Which one should change?",
            )
    if request.origin and all(meeting.city == request.origin for meeting in request.meetings):
        yield (
            "meeting_at_home",
            f"会就在{request.origin}，不用出差。你从别的城市出发吗？",
            f"The meeting is in {request.origin}, where you are. Do you leave from another city?",
        )


def _own_city(meeting: Meeting, names: Names, language: Language) -> str | None:
    if meeting.city:
        found = names.library.cities.named(meeting.city)
        return found[0].name[language] if len(found) == 1 else meeting.city
    city = city_of(meeting.place or "", names) or city_of(meeting.name or "", names, by_district=False)
    return city and city.name[language]


def _on_its_clock(meeting: Meeting, names: Names) -> Meeting:
    if not (meeting.start.tzinfo and len(names.library.cities.named(meeting.city or "")) == 1):
        return meeting
    start, end = _times(meeting, names)
    return meeting.model_copy(update={"start": start, "end": meeting.end and end})


def _times(meeting: Meeting, names: Names) -> tuple[datetime, datetime]:
    return meeting.times_in(next((city.zone for city in names.library.cities.named(meeting.city or "")), UTC))
