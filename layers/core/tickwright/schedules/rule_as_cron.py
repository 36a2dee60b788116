"""Why a rule under a day is refused, with the cron that says the same if there is one."""

from collections.abc import Sequence
from itertools import groupby

from tickwright.schedules.durations import short_duration
from tickwright.schedules.fields import WEEKDAY_NAMES
from tickwright.schedules.rule import SECONDS_IN, Rule


def under_a_day_fault(rule: Rule) -> str:
    fault = "a rule under a day must be FREQ=HOURLY or MINUTELY with no BY part"
    if rule.frequency == "SECONDLY" and not rule.has_by_part:
        fault += f", or an interval such as '@every {short_duration(rule.step)}'"
    if (cron := _as_cron(rule)) is None:
        return f"{fault}; no cron says the same, but FREQ=DAILY with BYHOUR and BYMINUTE may"
    limits = {"starts_at": rule.start, "ends_at": rule.until, "max_runs": rule.count}
    fields = " and ".join(name for name, part in limits.items() if part)
    return f"{fault}; {f'set {fields}, and ' if fields else ''}write '{cron}'"


def _as_cron(rule: Rule) -> str | None:
    days = rule.days
    if rule.positions or rule.excluded or days.weeks or days.of_year:
        return None
    # Cron fires on either of its day fields, and a rule on both.
    if (days.of_month and days.of_week) or any(weekday.nth for weekday in days.of_week):
        return None
    second = _time_field(rule, rule.seconds, 1, 60)
    times = [
        second,
        _time_field(rule, rule.minutes, 60, 60),
        _time_field(rule, rule.hours, 3600, 24),
    ]
    if not all(times):
        return None
    from_the_end = [f"L{day + 1 or ''}" for day in days.of_month if day < 0]
    of_month = [*_ranges([day for day in days.of_month if day > 0]), *from_the_end]
    of_week = [WEEKDAY_NAMES[(weekday.day + 1) % 7][:3].upper() for weekday in days.of_week]
    dates = [",".join(field) or "*" for field in (of_month, _ranges(days.months), of_week)]
    zone = [f"TZ={rule.start.zone.name}"] if rule.start and rule.start.zone else []
    return " ".join([*zone, *times[second == "0" :], *dates])


def _time_field(rule: Rule, given: tuple[int, ...], unit: int, size: int) -> str:
    """Empty where cron cannot say it."""
    at_start = rule.start.wall // unit % size if rule.start else 0
    if unit < SECONDS_IN[rule.frequency]:
        return ",".join(_ranges(given or [at_start]))
    step = rule.interval if unit == SECONDS_IN[rule.frequency] else 1
    if size % step:
        return ""
    if not given and at_start % step == 0 and step < size:
        return "*" if step == 1 else f"*/{step}"
    values = range(at_start % step, size, step)
    return ",".join(_ranges([value for value in values if value in given or not given]))


def _ranges(values: Sequence[int]) -> list[str]:
    parts = []
    for _, neighbours in groupby(enumerate(values), lambda pair: pair[1] - pair[0]):
        run = [str(value) for _, value in neighbours]
        parts += [f"{run[0]}-{run[-1]}"] if len(run) > 2 else run
    return parts
