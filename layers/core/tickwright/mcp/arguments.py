"""The tools' arguments. The routes check their values; here they are only read, generously."""

from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from tickwright.mcp.jsonrpc import Json
from tickwright.platform.errors import Problem, if_misspelt, quoted
from tickwright.platform.web.fields import validated
from tickwright.schedules.tz_database import zone_names

SCHEDULE_FORMS = (
    "Cron, as '0 9 * * MON-FRI' for weekdays at 09:00; an interval, as '@every 2h'; "
    "once after a delay, as 'in 20m'; once at a local time, as '2030-07-01 09:00'; "
    "or a rule, as 'RRULE:FREQ=WEEKLY;INTERVAL=2;BYDAY=TU;BYHOUR=9' for every other Tuesday."
)


def _not_a_truth_value(given: Any) -> Any:
    if isinstance(given, bool):
        raise ValueError("send a whole number, such as 3")
    return given


def _in_its_own_case(zone: str) -> str:
    return next((name for name in zone_names() if name.lower() == zone.lower()), zone)


_Trimmed = Annotated[str, AfterValidator(str.strip)]
_Zone = Annotated[_Trimmed, AfterValidator(_in_its_own_case)]
_Count = Annotated[int, BeforeValidator(_not_a_truth_value)]

_ROUTINE_ID = Field(description="From list_routines or create_routine.")
_NAME = Field(description="A short title for the user, such as 'Morning inbox check'.")
_PROMPT = Field(
    description="What to do in each run. The run will not see this conversation, so make it "
    "complete, and leave the timing out. Such as 'Summarise my unread email'."
)
_SCHEDULE = Field(description=f"{SCHEDULE_FORMS} Times are local: do not convert them to UTC.")
_TIMEZONE = Field(
    description="An IANA name, such as 'Europe/Berlin'. Leave it out unless the user names a zone."
)


class Arguments(BaseModel):
    model_config = ConfigDict(defer_build=True, coerce_numbers_to_str=True)


class OneRoutine(Arguments):
    routine_id: Annotated[_Trimmed, _ROUTINE_ID]


class Preview(Arguments):
    schedule: Annotated[_Trimmed, _SCHEDULE]
    timezone: Annotated[_Zone | None, _TIMEZONE] = None


class NewRoutine(Arguments):
    name: Annotated[_Trimmed, _NAME]
    prompt: Annotated[str, _PROMPT]
    schedule: Annotated[_Trimmed, _SCHEDULE]
    timezone: Annotated[_Zone | None, _TIMEZONE] = None
    max_runs: _Count | None = Field(
        default=None, description="Finish after this many runs. Leave it out for no limit."
    )


class Changes(OneRoutine):
    name: Annotated[_Trimmed | None, _NAME] = None
    prompt: Annotated[str | None, _PROMPT] = None
    schedule: Annotated[_Trimmed | None, _SCHEDULE] = None
    timezone: Annotated[_Zone | None, _TIMEZONE] = None
    # Null cannot mean this, since models send it for whatever they do not want to change.
    max_runs: _Count | None = Field(
        default=None, description="A new limit on runs, counted from now. 0 removes the limit."
    )
    paused: bool | None = Field(default=None, description="true pauses it, and false resumes it.")


def read_arguments(model: type[Arguments], given: Json) -> Arguments:
    """A null or an empty text is how many models leave an argument out."""
    meant = {name: value for name, value in given.items() if not _is_blank(value)}
    known = model.model_fields
    for name in (name for name in meant if name not in known):
        takes = ", ".join(known) or "no arguments"
        detail = f"There is no argument {quoted(name)}{if_misspelt(name, known) or '.'}"
        raise Problem(422, "invalid", f"{detail} This tool takes {takes}.")
    return validated(model, meant)


def input_schema(model: type[Arguments]) -> Json:
    """With one plain type for each argument: not every model's API takes `anyOf`."""
    schema = model.model_json_schema()
    return {
        "type": "object",
        "properties": {
            name: {"type": each.get("anyOf", [each])[0]["type"], "description": each["description"]}
            for name, each in schema["properties"].items()
        },
        "required": schema.get("required", []),
        "additionalProperties": False,
    }


def _is_blank(value: Any) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())
