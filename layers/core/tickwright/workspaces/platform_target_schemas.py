"""Platform targets in requests and answers."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, RootModel

from tickwright.platform.caller import Writer
from tickwright.platform.field_docs import described_as
from tickwright.platform.web.fields import Time, View
from tickwright.targets.aws.registry import AwsType
from tickwright.targets.http.urls import Headers, Url
from tickwright.targets.platform_target import PlatformTarget
from tickwright.targets.schemas import AwsTargetBody, HttpTargetBody, checked_type
from tickwright.targets.target import Method
from tickwright.workspaces.schemas import SigningSecret

_SHOWN_ONLY = frozenset(
    {"id", "ref", "header_names", "created_at", "updated_at", "updated_by"}
    | {"previous_secret_expires_at"}
)


class PlatformHttpTargetBody(HttpTargetBody):
    read_only = _SHOWN_ONLY

    type: Literal["http"]
    url: Url
    """Where runs are sent. It may be a private address."""
    method: Literal["POST", "PUT", "PATCH", "DELETE"] = "POST"
    """The request's HTTP method. It cannot be `GET`, which has no body."""
    headers: Headers | None = None
    """Sent with each run, and never shown. They are kept when left out."""
    body: Literal["envelope"] = "envelope"
    """A platform target always gets the envelope."""
    signing_secret: SigningSecret | None = None
    """A new target's secret, as `whsec_` and base64. By default one is made."""


@described_as(PlatformHttpTargetBody)
class PlatformAwsTargetBody(AwsTargetBody):
    read_only = _SHOWN_ONLY

    type: AwsType
    arn: str = Field(max_length=512)
    """A resource that the stack's parameters allow."""
    body: Literal["envelope"] = "envelope"
    """A platform target always gets the envelope."""
    signing_secret: SigningSecret | None = None


def _read_body(given: Any) -> PlatformHttpTargetBody | PlatformAwsTargetBody:
    shape = PlatformHttpTargetBody if checked_type(given) == "http" else PlatformAwsTargetBody
    # GET shows the other kind's fields as null, and its answer can be sent back.
    absent = [name for name in ("url", "method", "arn") if given.get(name) is None]
    return shape.model_validate({name: given[name] for name in given if name not in absent})


class PlatformTargetBody(
    RootModel[
        Annotated[PlatformHttpTargetBody | PlatformAwsTargetBody, BeforeValidator(_read_body)]
    ]
):
    pass


class PlatformTargetNameView(View):
    id: str
    """The platform target's id."""
    ref: str
    """What a routine gives as its target's `ref`."""


class PlatformTargetView(PlatformTargetNameView):
    type: Literal["http"] | AwsType
    """The kind of target."""
    url: str | None
    """An HTTP target's URL. Null for an AWS target."""
    method: Method | None
    """An HTTP target's method. Null for an AWS target."""
    header_names: list[str]
    """The names of the headers that it is sent."""
    arn: str | None
    """An AWS target's ARN. Null for an HTTP target."""
    previous_secret_expires_at: Time | None
    """During a rotation's grace, when the secret before stops signing."""
    created_at: Time
    """When it was created."""
    updated_at: Time
    """When it or its secret was last changed."""
    updated_by: Writer
    """Who made that change."""


class NewPlatformTargetView(PlatformTargetView):
    signing_secret: str | None = None
    """Shown once, when the target is created or its secret is rotated."""


def platform_target_view(platform: PlatformTarget, now: int) -> PlatformTargetView:
    target, grace_ends = platform.target, platform.old_secret_until
    return PlatformTargetView(
        **dict(platform),
        ref=platform.ref,
        type=target.type,
        url=target.url or None,
        method=target.method if target.url else None,
        header_names=list(target.header_names),
        arn=target.arn or None,
        previous_secret_expires_at=grace_ends if now < grace_ends else None,
    )
