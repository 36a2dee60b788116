"""Public holidays by ISO 3166 code. `holidays` is slow to load, so it is imported on first use."""

import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from tickwright.platform.errors import quoted
from tickwright.schedules.schedule import ScheduleError
from tickwright.schedules.tz_database import rows_of
from tickwright.schedules.wall_clock import day_of

if TYPE_CHECKING:
    from holidays import HolidayBase

# The package also knows some cities and school zones, which have no ISO code.
_ISO_SUBDIVISION = re.compile(r"[A-Z0-9]{1,3}")
_USUAL_LAST_YEAR = 2099
# The package's calendar goes on, but without the holidays that follow the moon.
_COMPLETE_THROUGH = {"IN": 2035}
# Countries whose own calendar lacks days that most people there take for national holidays.
_LEFT_TO_PARTS = {
    "AU": ("states", "the King's Birthday or the weekdays given for Christmas", "AU-NSW"),
    "CA": ("provinces", "Victoria Day or Thanksgiving", "CA-ON"),
    "CH": ("cantons", "Good Friday or Easter Monday", "CH-ZH"),
    "GB": ("nations", "Easter Monday or the summer bank holiday", "GB-ENG"),
}


class Place(NamedTuple):
    code: str
    name: str


@lru_cache(maxsize=4096)
def holidays_in(code: str, year: int) -> frozenset[int]:
    """With the weekdays on which they are observed. Empty for a year that is not known."""
    country, _, subdivision = code.partition("-")
    # A stored code is unknown if a later version of the package has dropped it.
    if not _is_known(code) or year > _calendar(country).end_year:
        return frozenset()
    return frozenset(map(day_of, _calendar(country)(subdiv=subdivision or None, years=year)))


def checked_code(typed: str) -> str:
    code = typed.strip().upper()
    if _is_known(code):
        return code
    country, _, subdivision = code.replace("_", "-").partition("-")
    if subdivision and country in _countries():
        known = ", ".join(place.code for place in subdivisions_of(country)) or country
        raise ScheduleError(f"{quoted(typed)} has no holiday calendar; {country} has {known}")
    meant = [alpha_2 for alpha_2, names in _countries().items() if code in map(str.upper, names)]
    hint = f"did you mean '{meant[0]}'?" if meant else "GET /v1/holidays lists them"
    raise ScheduleError(f"{quoted(typed)} is not the ISO 3166 code of a holiday calendar; {hint}")


def holiday_warnings(code: str) -> list[str]:
    if not _is_known(code):
        return [f"There is no longer a holiday calendar for {code}, so it gives no days off."]
    if code in _LEFT_TO_PARTS:
        parts, missing, example = _LEFT_TO_PARTS[code]
        return [
            f"{code} has only the holidays that all its {parts} share, so not {missing}. "
            f"For those, name one, such as {example}."
        ]
    last_year = _COMPLETE_THROUGH.get(code[:2], _calendar(code[:2]).end_year)
    if last_year < _USUAL_LAST_YEAR:
        return [f"The holidays of {code} are known through {last_year}. Put later ones in dates."]
    return []


def countries() -> list[Place]:
    names = {row[0]: row[1] for row in rows_of("iso3166.tab")}
    return [Place(code, names.get(code, known[0])) for code, known in sorted(_countries().items())]


@cache
def subdivisions_of(country: str) -> list[Place]:
    calendar = _calendar(country)
    aliases = calendar.get_subdivision_aliases()
    return [
        Place(f"{country}-{code}", next((name for name in aliases[code] if len(name) > 3), code))
        for code in calendar.subdivisions
        if _ISO_SUBDIVISION.fullmatch(code)
    ]


@lru_cache(maxsize=1024)
def _is_known(code: str) -> bool:
    country = code.partition("-")[0]
    return country in _countries() and (code == country or code in dict(subdivisions_of(country)))


@cache
def _countries() -> dict[str, tuple[str, ...]]:
    """Each one's name and other codes. Listing them through the package would load them all."""
    from holidays.registry import COUNTRIES

    return {names[1]: names for names in COUNTRIES.values()}


def _calendar(country: str) -> "type[HolidayBase]":
    from holidays import countries

    calendar: type[HolidayBase] = getattr(countries, country)
    return calendar
