"""Forecasts, typical weather and towns from Open-Meteo. It needs no key; its free service is for non-commercial use."""

import asyncio
from calendar import monthrange
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from statistics import fmean
from typing import Annotated, Any

from pydantic import BaseModel, Field

from ....settings import Settings
from ....trip.offer import Forecast, Sky
from ....trip.place import City
from ..calling.asking import whatever_answers
from ..calling.line import Line, Terms
from ..calling.responses import good_rows
from ..interfaces import Supplier, SupplierError
from .towns import Towns
from .wire import ask

# A tenth of the published limits, since a call to the archive counts as several. The hosts share one breaker, which
# must not open on the forecast because the archive has failed for a city or two.
TERMS = Terms("https://api.open-meteo.com", timeout=4, rates=((60, 60), (500, 3600), (1000, 86_400)), failures=6)

_CREDIT = "https://open-meteo.com/"
_HORIZON_DAYS = 16
_PAST_YEARS = 3
_ARCHIVE_LAG = timedelta(days=7)
_FORECASTS_LAST, _HISTORY_LASTS = timedelta(hours=1), timedelta(days=30)
_TEMPERATURES = ("temperature_2m_min", "temperature_2m_max")
_FORECAST = (*_TEMPERATURES, "weather_code", "precipitation_probability_max")

# The highest WMO weather code of each kind.
_SKIES: tuple[tuple[int, Sky], ...] = (
    (0, "clear"), (3, "cloud"), (48, "fog"), (67, "rain"), (77, "snow"), (82, "rain"), (86, "snow"), (99, "thunder"),
)  # fmt: skip

_Celsius = Annotated[float, Field(ge=-95, le=65)]


class _Reply(BaseModel):
    daily: dict[str, list[Any]]


class _Day(BaseModel):
    time: date
    low: _Celsius = Field(alias="temperature_2m_min")
    high: _Celsius = Field(alias="temperature_2m_max")
    weather_code: int | None = Field(default=None, ge=0)
    rain_chance: int | None = Field(default=None, ge=0, le=100, alias="precipitation_probability_max")

    @property
    def sky(self) -> Sky | None:
        code = self.weather_code
        return None if code is None else next((sky for highest, sky in _SKIES if code <= highest), None)


class OpenMeteo:
    def __init__(self, line: Line) -> None:
        self.name, self._line = line.name, line

    async def weather(self, city: City, days: Sequence[date], now: datetime) -> tuple[Forecast, ...]:
        today = now.astimezone(await asyncio.to_thread(lambda: city.zone)).date()
        edge = today + timedelta(days=_HORIZON_DAYS - 1)
        # The horizon's last day is in both: the server counts in UTC, and may not have it yet.
        near, far = [day for day in days if today <= day <= edge], [day for day in days if day >= edge]
        parts = [self._forecast(city, near, now)] if near else []
        parts += [self._typical(city, far, today, now)] if far else []
        by_date = {day.date: day for part in reversed(await whatever_answers(parts)) for day in part}
        return tuple(by_date[day] for day in sorted(by_date))

    async def _forecast(self, city: City, days: list[date], now: datetime) -> list[Forecast]:
        # A range of dates fails as a whole if it passes the horizon; a number of days cannot.
        found = await self._daily("forecast", city, _FORECAST, {"forecast_days": _HORIZON_DAYS}, now, _FORECASTS_LAST)
        return [
            Forecast(
                date=day.time,
                sky=day.sky,
                low=day.low,
                high=day.high,
                rain_chance=day.rain_chance,
                source=self._line.source,
                link=_CREDIT,
            )
            for day in found
            if day.time in days
        ]

    async def _typical(self, city: City, days: list[date], today: date, now: datetime) -> list[Forecast]:
        """Temperatures only: a few years say too little about one day's sky."""
        past = {day: _in_past_years(day, today - _ARCHIVE_LAG) for day in days}
        span = {"start_date": min(map(min, past.values())), "end_date": max(map(max, past.values()))}
        found = await self._daily("archive", city, _TEMPERATURES, span, now, _HISTORY_LASTS)
        history = {day.time: day for day in found}
        return [
            Forecast(
                date=day,
                sky=None,
                low=round(fmean(year.low for year in years), 1),
                high=round(fmean(year.high for year in years), 1),
                rain_chance=None,
                typical=True,
                source=self._line.source,
                link=_CREDIT,
            )
            for day, dates in past.items()
            if len(years := [history[each] for each in dates if each in history]) > 1
        ]

    async def _daily(
        self, what: str, city: City, variables: tuple[str, ...], span: dict[str, Any], now: datetime, lasts: timedelta
    ) -> list[_Day]:
        lat, lon = city.point
        params = {"latitude": lat, "longitude": lon, "timezone": "auto", "daily": ",".join(variables), **span}

        async def call() -> list[_Day]:
            daily = _Reply.model_validate_json(await ask(self._line, what, params)).daily
            return good_rows(_Day, _rows(daily, ("time", *variables)))

        return (await self._line.fetch((what, params), list[_Day], call, now, lasts)).reply


def suppliers(line: Line, settings: Settings) -> list[Supplier]:
    return [OpenMeteo(line), Towns(line)]


def _rows(daily: dict[str, list[Any]], names: tuple[str, ...]) -> list[dict[str, Any]]:
    """From parallel arrays. A day with a null temperature is one that the service does not have."""
    try:
        rows = [dict(zip(names, row, strict=True)) for row in zip(*(daily[name] for name in names), strict=True)]
    except (KeyError, ValueError):
        raise SupplierError("unreadable") from None
    return [row for row in rows if all(row[name] is not None for name in _TEMPERATURES)]


def _in_past_years(day: date, latest: date) -> list[date]:
    """The same date in the last years that have it on record. 28 February stands in for a missing 29th."""
    years = range(latest.year, latest.year - _PAST_YEARS - 1, -1)
    dates = (date(year, day.month, min(day.day, monthrange(year, day.month)[1])) for year in years)
    return [each for each in dates if each <= latest][:_PAST_YEARS]
