"""The meetings of an .ics file."""

import re
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from charset_normalizer import from_bytes
from dateutil.rrule import rruleset, rrulestr
from icalendar import Calendar, vRecur
from pydantic import ValidationError

from ...trip.errors import FileError
from ...trip.meeting import MAX_MEETINGS, WORKING_DAY, Meeting

_DAY, _LONGEST_NAME, _MOST_REPEATS = timedelta(days=1), 200, 2000
_WITHIN_A_WEEK = {"BYDAY", "BYHOUR", "BYMINUTE", "BYSECOND"}
# Spaces count only where the line is folded.
_LINE_END = re.compile(r"(?: +(?=[\r\n]+[A-Z]))?(?:\r*\n|\r)")
_ONLINE = re.compile(
    r"\W*(?:https?://\S+|zoom(?: meeting)?|(?:microsoft )?teams(?: meeting| 会议)?|google meet|webex|online"
    r"|(?:线上|腾讯|飞书|钉钉|视频|电话)(?:会议)?)[\W\d]*",
    re.IGNORECASE,
)


class CalendarMeetings(NamedTuple):
    meetings: tuple[Meeting, ...]
    left_out: tuple[str, ...]
    """Each event that is to come but needs no trip, and why."""


def read_meetings(file: str | PathLike[str], now: datetime | None = None) -> CalendarMeetings:
    """The events that have not ended by `now`. Raises FileError, naming the event that cannot be used."""
    path, now = Path(file), now or datetime.now(UTC)
    events, meetings, left_out = _events(path), list[Meeting](), list[str]()
    for event in events:
        name = _words(event, "SUMMARY") or "(untitled)"
        try:
            coming = [m for m in _meetings(event, events) if m.times_in(now.tzinfo)[1] > now]
        except ValidationError as error:
            raise FileError(
                f"{path}: the event {name!r}: {error.errors()[0]['msg'].removeprefix('Value error, ')}."
            ) from None
        except (ValueError, OverflowError) as error:
            raise FileError(f"{path}: the event {name!r}: {error}.") from None
        except (TypeError, AttributeError, IndexError):  # icalendar lets a field hold any value, or several
            raise FileError(f"{path}: the event {name!r}: its dates and repeats do not go together.") from None
        if why := _why_no_trip(event):
            left_out += [f"{name}: {why}"] if coming else []
        else:
            meetings += coming
    meetings = sorted(set(meetings), key=lambda meeting: (meeting.times_in(now.tzinfo), meeting.name or ""))
    if not meetings:
        raise FileError(
            f"{path} has no meeting to travel to: its events are over, cancelled or online, or there are none."
        )
    if len(meetings) > MAX_MEETINGS:
        raise FileError(
            f"{path} has {len(meetings)} meetings to come, and the limit is {MAX_MEETINGS}. Export only this trip's."
        )
    return CalendarMeetings(tuple(meetings), tuple(left_out))


def _events(path: Path) -> list[Any]:
    try:
        text = str(from_bytes(path.read_bytes(), cp_isolation=["utf_8", "utf_16", "gb18030"]).best() or "")
    except OSError as error:
        raise FileError(f"{path} cannot be read: {error.strerror}.") from None
    try:
        calendars: list[Any] = Calendar.from_ical(_LINE_END.sub("\n", text).strip().encode(), multiple=True)
    except OSError:  # a zone is looked for as a file, and Asia is a folder
        raise FileError(f"{path} names a time zone that is not known. Export it again.") from None
    except ValueError as error:
        raise FileError(f"{path} is not an iCalendar (.ics) file: {str(error)[:200]}") from None
    except (TypeError, AttributeError, LookupError, OverflowError, RecursionError):
        raise FileError(f"{path} is not an iCalendar (.ics) file, or is damaged. Export it again.") from None
    if not calendars:
        raise FileError(f"{path} is not an iCalendar (.ics) file, or is cut short: it needs BEGIN: and END:VCALENDAR.")
    for zone in (part for each in calendars for name in ("STANDARD", "DAYLIGHT") for part in each.walk(name)):
        if any(rule.get("FREQ") != ["YEARLY"] or not _is_usual(rule) for rule in zone.rrules):
            raise FileError(f"{path} has a time zone whose clocks do not change by a yearly rule. Export it again.")
    events = [event for each in calendars if each.get("METHOD") != "CANCEL" for event in each.walk("VEVENT")]
    # An invitation that was sent again replaces the earlier one.
    in_order = sorted(enumerate(events), key=lambda pair: str(pair[1].get("SEQUENCE", 0)).zfill(12))
    return list({(str(e.get("UID", n)), str(e.get("RECURRENCE-ID", ""))): e for n, e in in_order}.values())


def _why_no_trip(event: Any) -> str | None:
    if _words(event, "STATUS").upper() == "CANCELLED":
        return "it is cancelled"
    return "it is online" if _ONLINE.fullmatch(_words(event, "LOCATION")) else None


def _meetings(event: Any, events: list[Any]) -> Iterator[Meeting]:
    if broken := [field or "a line" for field, _ in event.errors if field != "DTSTAMP"]:
        raise ValueError(f"its {broken[0]} cannot be read")
    if "DTSTART" not in event:
        raise ValueError("it has no DTSTART")
    start, end = event.start, event.end
    if isinstance(start, datetime) and not start.tzinfo and (zone := event["DTSTART"].params.get("TZID")):
        raise ValueError(f"its time zone, {zone}, is not known")
    about: dict[str, Any] = {"name": _words(event, "SUMMARY") or None, "place": _words(event, "LOCATION") or None}
    for first in _repeats(event, _moment(start), events):
        if isinstance(start, datetime):
            yield Meeting(**about, start=first, end=first + (end - start) if end != start else None)
            continue
        for day in (first.date() + n * _DAY for n in range(min(max((end - start).days, 1), _MOST_REPEATS))):
            opens, closes = (datetime.combine(day, hour) for hour in WORKING_DAY)
            yield Meeting(**about, start=opens, end=closes, all_day=True)


def _repeats(event: Any, start: datetime, events: list[Any]) -> list[datetime]:
    """Worked out on the clock of the event's own zone, so that 09:00 stays 09:00 when summer time ends."""

    def on_its_clock(moment: date, at: time | None = None) -> datetime:
        if not isinstance(moment, datetime):
            return datetime.combine(moment, at or start.time())
        return (moment.astimezone(start.tzinfo) if moment.tzinfo and start.tzinfo else moment).replace(tzinfo=None)

    moments = rruleset()
    moments.rdate(on_its_clock(start))
    for rule in event.rrules:
        if "COUNT" not in rule and "UNTIL" not in rule:
            if _why_no_trip(event):
                continue
            raise ValueError("it repeats without end; export only the occurrences that you travel to")
        if not _is_usual(rule):
            raise ValueError("it does not repeat by days, weeks, months or years in a way that can be read")
        until = {"UNTIL": [on_its_clock(last, time(23, 59, 59)) for last in rule["UNTIL"]]} if "UNTIL" in rule else {}
        moments.rrule(rrulestr(vRecur({**rule, **until}).to_ical().decode(), dtstart=on_its_clock(start)))  # pyright: ignore
    for extra, _ in event.rdates:
        moments.rdate(on_its_clock(extra))
    others = (other for other in events if other is not event and other.get("UID") == event.get("UID"))
    replaced = [
        other["RECURRENCE-ID"].dt for other in others if "RECURRENCE-ID" in other and "RECURRENCE-ID" not in event
    ]
    for dropped in (*event.exdates, *replaced):
        moments.exdate(on_its_clock(dropped))
    return [moment.replace(tzinfo=start.tzinfo) for moment in islice(moments, _MOST_REPEATS)]


def _is_usual(rule: Any) -> bool:
    """Other rules may never come round, and dateutil would look at every day or second until the year 9999."""
    [frequency, *_], parts = rule.get("FREQ", [None]), {part for part in rule if part.startswith("BY")}
    is_plain = frequency in ("MONTHLY", "YEARLY") or (frequency in ("DAILY", "WEEKLY") and parts <= _WITHIN_A_WEEK)
    return is_plain and min(rule.get("INTERVAL", [1])) > 0


def _moment(start: date) -> datetime:
    return start if isinstance(start, datetime) else datetime.combine(start, time())


def _words(event: Any, field: str) -> str:
    return " ".join(str(event.get(field, "")).split())[:_LONGEST_NAME]
