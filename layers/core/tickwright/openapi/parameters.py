"""The parameters that many routes share: those in the path, and headers."""

import re

from tickwright.openapi.parts import Json, parameter
from tickwright.platform.field_docs import borrowed_description
from tickwright.platform.web.routes import Route

# By the segment before the parameter.
_IN_PATH = {
    "apps": "The app's id, which is unique in the workspace.",
    "attempts": "The attempt's `number`, from 1.",
    "callbacks": "The envelope's `run_id`. The token must be that run's.",
    "console": "The hash of the files, as the console's page gives it.",
    "deleted-workspaces": "The `archive` that the list of deleted workspaces shows.",
    "keys": "The key's `id`, and not its secret text.",
    "obligations": "The recall's `sequence`.",
    "operations": "The `id` that was answered when the operation started.",
    "portal": "The hash of the files, as the portal's page gives it.",
    "release": "A path that the release's manifest lists, without its first slash.",
    "releases": "The release's id, which is unique in its app.",
    "repositories": "The repository's name, which is unique in the deployment.",
    "routines": "The routine's `id`, which is unique in the workspace.",
    "runs": "The run's `id`, which begins with `run_`.",
    "seeds": "The revision of the template that was seeded.",
    "semaphores": "The semaphore's name, as in a routine's `concurrency.key`.",
    "slots": "The holder's own name for its slot. A running run holds one under its id.",
    "surfaces": "The surface's route: a DNS label that is unique in the deployment.",
    "targets": "The target's id, without `platform/`.",
    "templates": "The name of the template's repository.",
    "workspaces": "The `id` that the workspace was created with.",
    "{version}": "The file's name, as the page gives it.",
}
_WORKSPACE = {"Tickwright-Workspace": "The id of the workspace in which the admin key acts."}
_WRITER = {
    "Tickwright-Actor": "Who is behind a write, such as `user:42`. By default it is `key:<id>`. "
    "It is not verified, and stays in the audit chain after its workspace is deleted.",
    "Tickwright-Actor-Context": "`name=value` pairs, separated by `;`, kept with a write.",
}
_IDEMPOTENCY = {
    "Idempotency-Key": "Makes a write safe to repeat: a repeat gets the first answer. "
    "It has 1 to 255 printable ASCII characters."
}
_REPEATABLE = {"Idempotency-Key": "It is ignored, since this request is safe to repeat as it is."}
_DOWNLOAD = {
    "If-None-Match": "The `ETag` of a copy at hand. If it matches, the answer is 304.",
    "Range": "One range of bytes, such as `bytes=0-1023`.",
    "If-Range": "`Range` applies only if this is the file's `ETag`.",
}


def add_parameters(operation: Json, route: Route, path: str) -> None:
    before = {name: segment for segment, name in re.findall(r"([^/]+)(?=/\{(\w+)\})", path)}
    parameters = operation.setdefault("parameters", [])
    for each in parameters:
        if each["in"] == "path":
            shared = _IN_PATH.get(before[each["name"]])
        else:
            shared = borrowed_description(route.handler, each["name"])
        if shared:
            each.setdefault("description", shared)
        each["schema"].pop("description", None)  # Powertools says it twice
    parameters += (parameter(name, "header", text) for name, text in _headers(route).items())


def _headers(route: Route) -> dict[str, str]:
    if not route.takes_key or route.access == "token":
        return _DOWNLOAD if route.is_download else {}
    if route.method == "GET":
        return _WORKSPACE
    return _WORKSPACE | _WRITER | (_IDEMPOTENCY if route.is_remembered else _REPEATABLE)
