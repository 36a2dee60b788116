"""A few fixed phrases in place of a model, so that the example needs no account.

A real app gives its model `tools.instructions` and `tools.list_tools()`, and passes each tool call
that the model makes to `tools.call_tool`.
"""

import re
from typing import Any

from mcp import Client

_HELP = (
    "I know only a few phrases. Try 'every weekday at 9, check my inbox', "
    "'in 20 minutes, remind me to stretch', 'every 5 seconds, count, 3 times' or 'list'."
)
_REQUEST = re.compile(r"(?P<when>[^,]+), *(?P<prompt>.+?)(?:, *(?P<times>\d+) times)?\.?")
_AT_A_TIME = re.compile(r"every (?P<days>day|weekday) at (?P<hour>\d+)(?::(?P<minute>\d\d))?")
_INTERVAL = re.compile(r"every (?P<count>\d+) (?P<unit>second|minute|hour|day)s?")


async def reply(message: str, tools: Client) -> str:
    if message.strip().lower() == "list":
        listed = (await tools.call_tool("list_routines")).structured_content
        return "\n".join(map(_describe, listed["routines"])) or "You have no routines."
    if (asked := _REQUEST.fullmatch(message.strip())) is None:
        return _HELP
    arguments = {
        "name": asked["prompt"][:60].capitalize(),
        "prompt": asked["prompt"],
        "schedule": _schedule(asked["when"].lower()),
        "max_runs": asked["times"],
    }
    result = await tools.call_tool("create_routine", arguments)
    said = result.structured_content
    if result.is_error:  # a model would correct its call and try again
        return f"That was refused. {said['error']}"
    return f"{'Done' if said['created'] else 'You already have that'}. {_describe(said)}"


def work_on(prompt: str, last: dict[str, Any] | None) -> dict[str, Any]:
    count = (last["count"] if last else 0) + 1
    return {"text": f"I was asked to {prompt}. This is time number {count}.", "count": count}


def _schedule(when: str) -> str:
    if found := _AT_A_TIME.fullmatch(when):
        days = "MON-FRI" if found["days"] == "weekday" else "*"
        return f"{found['minute'] or 0} {found['hour']} * * {days}"
    if found := _INTERVAL.fullmatch(when):
        return f"@every {found['count']}{found['unit'][0]}"
    return when


def _describe(routine: dict[str, Any]) -> str:
    upcoming = f"next at {routine['next_times'][0]}" if routine["next_times"] else routine["status"]
    return f"{routine['name']}: {routine['description']}, {upcoming}."
