"""The plan as an iCalendar file."""

# icalendar leaves the value that add() takes untyped.
# pyright: reportUnknownMemberType=false

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from uuid import NAMESPACE_URL, uuid5
from zoneinfo import ZoneInfo

from icalendar import Alarm, Calendar, Event

from ...trip.labels import label
from ...trip.plan import Item
from ..answer.bookings import booking_line, has_opened, needs_booking
from ..answer.days import stay_line, stop_line
from ..answer.journeys import hours_label, journey_line, opening_day
from ..answer.markdown import plain
from .document import Document
from .markup import as_text, is_web_link

_DAY, _YEAR = timedelta(days=1), timedelta(days=366)
_WARNING = timedelta(minutes=10)
_WHEN_THE_HOUR_IS_UNKNOWN = timedelta(hours=8)


def calendar_file(document: Document, uid: str) -> str:
    calendar = Calendar()
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//Tripwright//Tripwright//EN")
    calendar.add("x-wr-calname", document.title)
    # A public copy has UIDs of its own, so that importing it never overwrites the owner's fuller events.
    trip = uuid5(NAMESPACE_URL, f"tripwright:{'own' if document.request else 'public'}:{uid}")
    for slot, event in _Events(document):
        event.add("uid", str(uuid5(trip, slot)))
        event.add("dtstamp", document.now.astimezone(UTC))
        # Some calendars take an update only if this number has risen.
        event.add("sequence", int(document.now.timestamp() - datetime(2020, 1, 1, tzinfo=UTC).timestamp()) // 10)
        calendar.add_component(event)
    days = document.plan.days
    calendar.add_missing_timezones(first_date=days[0].date - _YEAR, last_date=days[-1].date + _YEAR)
    calendar.subcomponents.sort(key=lambda component: component.name != "VTIMEZONE")
    return calendar.to_ical().decode()


@dataclass(frozen=True)
class _Events:
    document: Document

    def __iter__(self) -> Iterator[tuple[str, Event]]:
        """Each with its slot, such as day 2's first sight. An import cannot delete, so a new sight takes the old's."""
        for number, day in enumerate(self.document.plan.days, 1):
            seen = Counter[str]()
            for item in (part for whole in day.items for part in whole.parts or [whole]):
                kind = "journey" if item.is_journey else item.meal or item.kind
                seen[kind] += 1
                slot = f"{number}/{kind}/{seen[kind]}"
                if item.is_journey:
                    yield slot, self._journey(item)
                elif item.kind in ("sight", "meeting") or (item.kind == "meal" and item.place_id):
                    yield slot, self._stop(item)
                if reminder := self._reminder(item):
                    yield f"{slot}/booking", reminder
        yield from ((f"stay/{number}", stay) for number, stay in enumerate(self._stays(), 1))

    def _journey(self, item: Item) -> Event:
        language = self.document.language
        what, line = f"{item.code or label(item.way, language).capitalize()} {item.name}", journey_line(item, language)
        if item.timing == "approximate":
            hours = hours_label(item, language)
            summary = language.pick(f"{what}（估算：{hours}）", f"{what} (estimate: {hours})")
            event = self._event(item, summary, line, item.start.date(), max(item.start.date(), item.end.date()) + _DAY)
        else:
            caveat = language.pick("（参考时刻）", " (another day's times)") if item.reference_day else ""
            event = self._event(item, what + caveat, line, *_times(item))
        if not item.booked:
            event.add("status", "TENTATIVE")
        return _placed(event, item, item.origin)

    def _stop(self, item: Item) -> Event:
        language = self.document.language
        meal = label(item.meal, language).capitalize() + language.pick("：", ": ") if item.meal else ""
        return _placed(self._event(item, meal + item.name, stop_line(item, language), *_times(item)), item, item.name)

    def _stays(self) -> Iterator[Event]:
        """The nights in a row at one hotel are one event."""
        language = self.document.language
        for stay in self.document.plan.stays():
            day, first = stay[0]
            length = language.count(len(stay), "晚", "night")
            summary = language.pick(f"住宿：{first.name}（{length}）", f"Stay: {first.name} ({length})")
            event = self._event(first, summary, stay_line(first, language), day.date, day.date + len(stay) * _DAY)
            # All that is known of the traveller's own lodging is the likely area.
            yield event if first.booked else _placed(event, first, first.name)

    def _reminder(self, item: Item) -> Event | None:
        opens, language, today = opening_day(item), self.document.language, self.document.today
        if not (item.booking and opens) or opens < today or has_opened(item, today):
            return None
        what = " ".join(filter(None, (item.code, item.name)))
        summary = language.pick(f"开售，记得预订：{what}", f"Booking opens: {what}")
        alarm = Alarm()
        alarm.add("action", "DISPLAY")
        alarm.add("description", _one_line(summary))
        if item.booking.opens_at:
            zone = _in_zone(item.start, item.start_zone).tzinfo if item.start_zone else item.start.tzinfo
            start = _in_zone(datetime.combine(opens, item.booking.opens_at, zone), item.start_zone)
            event = self._event(item, summary, None, start, start + _WARNING)
            alarm.add("trigger", -_WARNING)
        else:
            event = self._event(item, summary, None, opens, opens + _DAY)
            alarm.add("trigger", _WHEN_THE_HOUR_IS_UNKNOWN)
        event.add_component(alarm)
        return event

    def _event(self, item: Item, summary: str, line: str | None, start: date, end: date) -> Event:
        document, event = self.document, Event()
        booking = needs_booking(item) and booking_line(item, document.wishes, document.language, document.today)
        lines = [as_text(each) for each in (line, booking) if each]
        if item.link and is_web_link(item.link):
            event.add("url", item.link)
            lines.append(item.link)
        event.add("summary", _one_line(summary))
        event.add("description", _without_tags("\n".join(lines)))
        event.add("dtstart", start)
        event.add("dtend", end)
        event.add("transp", "OPAQUE" if isinstance(start, datetime) else "TRANSPARENT")
        return event


def _placed(event: Event, item: Item, location: str | None) -> Event:
    if location:
        event.add("location", _one_line(location))
    if item.lat is not None and item.lon is not None:
        event.add("geo", (item.lat, item.lon))
    return event


def _times(item: Item) -> tuple[datetime, datetime]:
    return _in_zone(item.start, item.start_zone), _in_zone(item.end, item.end_zone)


def _in_zone(moment: datetime, zone: str | None) -> datetime:
    """In UTC where the zone is unknown, or its clock shows that hour twice: a calendar would take the first."""
    local = moment.astimezone(UTC).astimezone(ZoneInfo(zone) if zone else UTC)
    return moment.astimezone(UTC) if local.fold else local


def _one_line(text: str) -> str:
    return as_text(plain(text))


def _without_tags(description: str) -> str:
    """Some calendars read a description as HTML."""
    return description.replace("<", "‹").replace(">", "›")
