"""What a route's signature does not say of its answers: refusals, headers and media types."""

from http import HTTPStatus
from typing import get_origin

from aws_lambda_powertools.event_handler import Response
from pydantic import ConfigDict, Field

from tickwright.openapi.parts import ANY_BYTES, TEXT, Json, json_schema_of, name_in, ref
from tickwright.platform.web.fields import View
from tickwright.platform.web.registration import view_of
from tickwright.platform.web.request import PROBLEM_JSON
from tickwright.platform.web.routes import Route

_HEADERS = {
    "Accept-Ranges": "`bytes`: a part of the file can be asked for with `Range`.",
    "Content-Range": "The bytes that are sent, or `*`, and the size of the whole file.",
    "Idempotent-Replayed": "`true` on the answer to a repeated `Idempotency-Key`. Its body is the "
    "first answer's, without any secret that is shown once.",
    "Location": "Where to go instead.",
    "Retry-After": "How many seconds to wait before trying again.",
    "Tickwright-Run-Id": "The delivery's run. It is absent if the delivery was ignored.",
    "WWW-Authenticate": "The scheme of the credential that is wanted.",
}
_ROUTINE_ETAG = "Its `revision` in quotes, for `If-Match`. A dry run or a replayed answer has none."
_FILE_ETAG = "The file's digest in quotes, for `If-None-Match`."


class FieldError(View):
    """What is wrong with one part of a request."""

    field: str
    """A dotted path into the body, or the name of a parameter or header."""
    message: str
    """What is wrong, and the cure. It repeats no secret."""


class Problem(View):
    """A refusal or a failure, as in RFC 9457."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=False)

    title: str
    """The phrase of the HTTP status, such as `Not Found`."""
    status: int
    """The same as the answer's HTTP status."""
    code: str
    """A stable name for the cause, such as `not_found`. Programs should go by this."""
    detail: str
    """The cause and the cure, for people. Its wording may change."""
    errors: list[FieldError] = Field(default_factory=list)
    """Only with 422: up to 20 parts of the request that are invalid."""


def headers(*names: str, etag: str | None = None) -> Json:
    texts = {name: _HEADERS[name] for name in names} | ({"ETag": etag} if etag else {})
    described = {name: {"description": text, "schema": TEXT} for name, text in texts.items()}
    return {"headers": described} if described else {}


def refusal(description: str, *header_names: str) -> Json:
    content = {PROBLEM_JSON: {"schema": ref("Problem")}}
    return {"description": description, "content": content, **headers(*header_names)}


REFUSALS = {
    "Refused": refusal("A refusal. `code` is stable, and `detail` names the cause and the cure."),
    "Unauthorized": refusal("The credential is missing, wrong or has ended.", "WWW-Authenticate"),
    "TryLater": refusal("A refusal, which may pass. `code` says why.", "Retry-After"),
    "Failed": refusal("The service failed. A write may or may not have applied."),
    "Unavailable": refusal("Try again. A write may or may not have applied.", "Retry-After"),
}
_DOWNLOAD = {
    "200": {"content": ANY_BYTES, **headers("Accept-Ranges", etag=_FILE_ETAG)},
    "206": {"content": ANY_BYTES, **headers("Accept-Ranges", "Content-Range", etag=_FILE_ETAG)},
    "302": {"description": "A file of over 4 MiB comes by a link.", **headers("Location")},
    "304": headers(etag=_FILE_ETAG),
    "416": headers("Content-Range"),
}


def shared_refusals(by_status: dict[str, str]) -> Json:
    named = by_status | {"4XX": "Refused", "500": "Failed", "503": "Unavailable"}
    return {status: {"$ref": f"#/components/responses/{name}"} for status, name in named.items()}


def complete(operation: Json, route: Route) -> None:
    answers = operation["responses"]
    answers.pop("422", None)  # in Powertools' own format, which is never sent
    for status, answer in answers.items():
        _correct_media_type(answer, status, route)
        answer |= _own_headers(answer, status, route)
    if route.is_download:
        for status, answer in _DOWNLOAD.items():
            answers[status] = {"description": HTTPStatus(int(status)).phrase} | answer
    refusals = {} if route.access == "open" else {"401": "Unauthorized"}
    if route.asks_to_wait:
        refusals[str(route.asks_to_wait)] = "TryLater"
    if route.opens_to_tokens and route.access.endswith(":write"):
        refusals["429"] = "TryLater"
    answers |= shared_refusals(refusals)


def _correct_media_type(answer: Json, status: str, route: Route) -> None:
    """Powertools calls every answer JSON, even an empty one."""
    if view_of(route) is None or status.startswith("3"):
        answer.pop("content", None)
    elif get_origin(view_of(route)) is Response:
        answer["content"] = ANY_BYTES


def _own_headers(answer: Json, status: str, route: Route) -> Json:
    if status.startswith("3"):
        return headers("Location")
    schema = json_schema_of(answer)
    shows_routine = "RoutineView" in map(name_in, schema.get("anyOf", [schema]))
    replayed = ["Idempotent-Replayed"] if route.is_remembered else []
    return headers(*replayed, etag=_ROUTINE_ETAG if shows_routine else None)
