"""The routes' refusals, reworded for a model that has only the tools and their arguments."""

import re
from collections.abc import Mapping

from tickwright.mcp.arguments import SCHEDULE_FORMS
from tickwright.mcp.local_times import default_zone, local_time
from tickwright.platform.errors import Problem
from tickwright.platform.timetext import seconds_in_words
from tickwright.platform.web.call import Call
from tickwright.schedules.tz_database import zone_names
from tickwright.usage.budget import OVER_BUDGET

READ_ONLY = "read_only"

_NO_TARGET = (
    "The app can no longer run this user's routines. No other call will help; tell the user."
)
_BY_CODE = {
    READ_ONLY: "You may only read routines here, with list_routines, list_runs and "
    "preview_schedule. Tell the user that you cannot make this change.",
    "not_found": "The user has no routine with that routine_id. Call list_routines, and send the "
    "routine_id that it gives, not the name.",
    "routine_limit": "The user has as many routines as are allowed. Ask which one to remove with "
    "delete_routine, or change one with update_routine.",
    "missing_scope": _NO_TARGET,
    "target_missing": _NO_TARGET,
    "target_not_allowed": _NO_TARGET,
    "busy": "The service is busy. Send the same call again.",
    "internal": "The service failed, through no fault of the call. Tell the user.",
}
_REWORDED = {
    r"(?:this workspace's|the) min_interval of": "the minimum of",
    r"An owner's tokens may make": "You may make",
    r", and set jitter to spread the load": "",
    r"; the time is now \S+": "",
    r"starts_at": "the routine's start",
    r"ends_at": "the routine's end",
    r"days_off": "the routine's days off",
    r"Input should be": "it must be",
    r"String should have": "it must have",
    r", unable to .*": "",
    r" as JSON; the limit is 64 KiB": "; shorten it to under 64 KiB",
}
_ARGUMENT_OF_FIELD = {"input": "prompt"}
_CURES = {
    "schedule": f"A schedule is one of these. {SCHEDULE_FORMS}",
    "timezone": "Send an IANA name such as 'Europe/Berlin', or leave timezone out.",
    "max_runs": "Send a whole number such as 3, or leave max_runs out.",
    "paused": "Send true or false.",
    "routine_id": "list_routines gives each routine's routine_id.",
    "prompt": "Send what to do in each run, as text.",
    "name": "Send a short title on one line.",
}
# What is well formed, and refused only for its times, needs no lesson in the forms.
_TIMING_CURES = {
    " apart, ": "Send a schedule that runs less often, and tell the user.",
    " ahead": "Send a later time, or create it for later and call run_routine.",
    "never fires": "Send a time that exists and is in the future.",
}


def for_a_model(call: Call, problem: Problem, given_zone: object) -> str:
    if problem.code in _BY_CODE:
        return _BY_CODE[problem.code]
    if problem.code == OVER_BUDGET:
        wait = problem.retry_after
        cure = f"Try again in {seconds_in_words(wait)}." if wait else "Tell the user."
        return f"The app's allowance of runs is used up. {cure}"
    if not problem.errors:
        return _reworded(problem.detail)
    is_zone = isinstance(given_zone, str) and given_zone in zone_names()
    zone = str(given_zone) if is_zone else default_zone(call)
    text = "\n".join(_about_an_argument(error) for error in problem.errors)
    if any(error["field"] == "schedule" for error in problem.errors):
        text += f" It is now {local_time(call.now, zone)} in {zone}."
    return text


def _about_an_argument(error: Mapping[str, str]) -> str:
    name = _ARGUMENT_OF_FIELD.get(error["field"], error["field"])
    message = _reworded(error["message"])
    timing = (cure for sign, cure in _TIMING_CURES.items() if sign in message)
    stop = "" if message.endswith(("?", ".")) else "."
    return f"{_reworded(name)}: {message}{stop} {next(timing, _CURES.get(name, ''))}".strip()


def _reworded(text: str) -> str:
    for ours, plain in _REWORDED.items():
        text = re.sub(ours, plain, text)
    return text
