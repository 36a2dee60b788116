"""Targets in requests and answers."""

from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ValidationError,
    ValidationInfo,
    WithJsonSchema,
    field_validator,
)
from pydantic_core import InitErrorDetails

from tickwright.platform.errors import did_you_mean
from tickwright.platform.field_docs import described_as
from tickwright.platform.web.fields import ID_PATTERN, ID_RULE, Body, View, is_id
from tickwright.targets.aws.arns import parse_arn
from tickwright.targets.aws.registry import MODULES, AwsType
from tickwright.targets.http.urls import Headers, Url
from tickwright.targets.target import PLATFORM_PREFIX, AwsBodyKind, BodyKind, Method, Target

_TYPES = ("http", *MODULES)


class HttpTargetBody(Body):
    read_only = frozenset({"header_names"})

    type: Literal["http"]
    """Sends each run as a signed HTTP request."""
    url: Url
    """An `https` or `http` URL. Readers of the routine see it, so keep secrets in `headers`."""
    method: Method = "POST"
    """The request's HTTP method. A `GET` has no body."""
    headers: Headers | None = None
    """Sent with each run, and never shown. Left out, they are kept unless the origin changes."""
    body: BodyKind = "envelope"
    """What is sent. `input` is the input as JSON, but a text goes as it is under a form or XML
    `Content-Type`. `text` sends a text as it is under any type. `delivery` is a webhook's bytes."""


class AwsTargetBody(Body):
    type: AwsType
    """The AWS service that is sent each run."""
    arn: Annotated[str, Field(max_length=512)]
    """The function, queue, state machine or bus. The workspace's `allowed_targets` must match
    it."""
    body: AwsBodyKind = "envelope"
    """What is sent. `input` is the input as JSON. `text` sends a text as it is, which must itself
    be JSON for any service but SQS."""

    @field_validator("arn")
    @classmethod
    def _suits_the_type(cls, arn: str, info: ValidationInfo) -> str:
        if "type" in info.data:
            parse_arn(info.data["type"], arn)
        return arn


def _ref(ref: str) -> str:
    if not is_id(ref.removeprefix(PLATFORM_PREFIX)):
        raise ValueError(f"{ID_RULE}; a platform target's id follows {PLATFORM_PREFIX}")
    return ref


_REF_FORMS = [
    {"type": "string", "pattern": pattern}
    for pattern in (ID_PATTERN, f"^{PLATFORM_PREFIX}{ID_PATTERN[1:]}")
]


class TargetRefBody(Body):
    ref: Annotated[str, AfterValidator(_ref), WithJsonSchema({"anyOf": _REF_FORMS})]
    """A saved target's id, or `platform/` and a platform target's."""


def read_direct_target(given: Any) -> HttpTargetBody | AwsTargetBody:
    """Chooses the model itself: a union would report what each of its members found wrong."""
    return (HttpTargetBody if checked_type(given) == "http" else AwsTargetBody).model_validate(
        given
    )


def checked_type(given: Any) -> str:
    if not isinstance(given, dict):
        raise ValueError("must be a JSON object")
    kind = given.get("type")
    if kind not in _TYPES:
        hint = did_you_mean(kind, _TYPES) if isinstance(kind, str) else ""
        error = ValueError(f"use one of {', '.join(_TYPES)}{hint}")
        found = InitErrorDetails(
            type="value_error", loc=("type",), input=None, ctx={"error": error}
        )
        raise ValidationError.from_exception_data("Target", [found])
    return str(kind)


def _read_target(given: Any) -> Body:
    if isinstance(given, dict) and "ref" in given:
        if len(given) > 1:
            raise ValueError("ref stands alone; remove the other fields, or remove ref")
        return TargetRefBody.model_validate(given)
    return given if isinstance(given, Body) else read_direct_target(given)


TargetBody = Annotated[
    HttpTargetBody | AwsTargetBody | TargetRefBody, BeforeValidator(_read_target)
]


@described_as(HttpTargetBody)
class HttpTargetView(View):
    type: Literal["http"]
    url: str
    method: Method
    body: BodyKind
    header_names: list[str]
    """The names of the headers that it is sent. Their values are never shown."""


@described_as(AwsTargetBody)
class AwsTargetView(View):
    type: AwsType
    arn: str
    body: AwsBodyKind = Field("envelope", exclude_if=lambda body: body == "envelope")
    """What is sent. `input` is the input as JSON. `text` sends a text as it is, which must itself
    be JSON for any service but SQS. It is left out when it is `envelope`."""


@described_as(TargetRefBody)
class TargetRefView(View):
    ref: str


TargetView = HttpTargetView | AwsTargetView | TargetRefView


def target_view(target: Target) -> TargetView:
    if target.ref:
        return TargetRefView(ref=target.ref)
    shape = HttpTargetView if target.type == "http" else AwsTargetView
    return shape.model_validate(target, from_attributes=True)
