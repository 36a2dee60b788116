"""From a target as it is given to the one that is stored."""

import json
from collections.abc import Sequence
from typing import Any

from tickwright.platform.encryption import KeyRing
from tickwright.platform.errors import invalid
from tickwright.platform.web.call import Call
from tickwright.platform.web.fields import merge_patch
from tickwright.targets.aws.access import ANY_TARGET, why_refused
from tickwright.targets.aws.arns import parse_arn
from tickwright.targets.http.urls import split_url
from tickwright.targets.platform_target import (
    PlatformTarget,
    platform_headers_owner,
    platform_target_key,
)
from tickwright.targets.saved_target import SavedTarget, saved_target_key
from tickwright.targets.schemas import (
    AwsTargetBody,
    HttpTargetBody,
    TargetBody,
    target_view,
)
from tickwright.targets.target import Target


def accept_target(
    call: Call,
    given: TargetBody,
    previous: Target | None,
    *,
    owner: str,
    allowed_targets: Sequence[str],
    field_prefix: str = "target.",
    ref_field: str | None = None,
) -> Target:
    """An unchanged target comes back equal to `previous`. `owner` is what its seal is bound to."""
    if previous and (reached := _resolved(call, previous)) and reached.arn:
        call.caller.require("targets:aws")
    if isinstance(given, HttpTargetBody):
        return _http_target(call.runtime.ring, given, previous, owner, f"{field_prefix}headers")
    if isinstance(given, AwsTargetBody):
        target, field = (
            Target(type=given.type, arn=given.arn, body=given.body),
            f"{field_prefix}arn",
        )
    else:
        target, field = Target(ref=given.ref), ref_field or f"{field_prefix}ref"
    if target.platform_id:
        key = platform_target_key(target.platform_id)
        if target != previous and call.draft.get(PlatformTarget, key) is None:
            message = f"there is no {target.ref}; GET /v1/platform-targets lists those that exist"
            raise invalid(field, message, code="target_missing")
        return target
    reached = _resolved(call, target)
    # A routine whose saved target has been deleted can still be edited.
    if reached is None and target != previous:
        message = f"there is no saved target {target.ref}; PUT /v1/targets/{target.ref} saves one"
        raise invalid(field, message, code="target_missing")
    if reached and reached.type != "http":
        call.caller.require("targets:aws")
        arn = parse_arn(reached.type, reached.arn)
        if refusal := why_refused(call.runtime.settings, arn, allowed_targets):
            raise invalid(field, refusal, code="target_not_allowed")
    return target


def accept_platform_target(
    call: Call, target_id: str, given: HttpTargetBody | AwsTargetBody, previous: Target | None
) -> Target:
    if isinstance(given, HttpTargetBody):
        owner = platform_headers_owner(target_id)
        return _http_target(call.runtime.ring, given, previous, owner, "headers")
    if refusal := why_refused(call.runtime.settings, parse_arn(given.type, given.arn), ANY_TARGET):
        raise invalid("arn", refusal, code="target_not_allowed")
    return Target(type=given.type, arn=given.arn)


def changed_fields(before: Target, after: Target) -> str:
    """Their names, for the audit chain."""
    was = dict(before)
    return " ".join(name for name, value in after if value != was[name] and name != "header_names")


def patched_target(ring: KeyRing, previous: Target, owner: str, patch: Any) -> Any:
    """Merges a patch into a target. Stored headers never follow it to another origin."""
    current = target_view(previous).model_dump(exclude_none=True)
    if not isinstance(patch, dict) or _names_another_kind(patch, current):
        return merge_patch({}, patch)
    merged = merge_patch(current, patch)
    if "headers" in patch and previous.url:
        stays = _same_origin(previous.url, merged.get("url"))
        kept = previous.open_headers(ring, owner) if stays else {}
        if isinstance(patch["headers"], dict):
            named = {name.lower() for name in patch["headers"]}
            kept = {name: value for name, value in kept.items() if name.lower() not in named}
        merged["headers"] = {} if patch["headers"] is None else merge_patch(kept, patch["headers"])
    return merged


def _names_another_kind(patch: dict[str, Any], current: dict[str, Any]) -> bool:
    return patch.get("ref") is not None or patch.get("type") not in (None, current.get("type"))


def _resolved(call: Call, target: Target) -> Target | None:
    if not target.ref or target.platform_id:  # where a platform target leads needs no grant
        return target
    saved = call.draft.get(SavedTarget, saved_target_key(call.tenant, target.ref))
    return saved.target if saved else None


def _http_target(
    ring: KeyRing, given: HttpTargetBody, previous: Target | None, owner: str, field: str
) -> Target:
    kept = previous.open_headers(ring, owner) if previous else {}
    headers = kept if given.headers is None else given.headers
    if previous and kept and given.headers is None and not _same_origin(previous.url, given.url):
        raise invalid(field, "the URL's origin changed, so give the headers again, or {} for none")
    sealed = previous.headers if previous and headers == kept else None
    if headers and not sealed:
        sealed = ring.seal(json.dumps(headers), owner)
    return Target(
        url=given.url,
        method=given.method,
        body=given.body,
        headers=sealed,
        header_names=tuple(sorted(headers)),
    )


def _same_origin(before: str, after: Any) -> bool:
    try:
        return isinstance(after, str) and split_url(before).origin == split_url(after).origin
    except ValueError:
        return False
