"""Public surfaces as sites. Every request reads the surface and its release's standing afresh."""

import base64
from collections.abc import Mapping
from typing import Any, NamedTuple
from urllib.parse import quote

from tickwright.platform.errors import Problem
from tickwright.platform.runtime import Runtime
from tickwright.platform.store.reads import Reads
from tickwright.platform.web.fields import is_id
from tickwright.platform.web.request import HttpRequest, as_problem, problem_answer
from tickwright.releases.artifacts.manifests import fault_in_path
from tickwright.releases.catalog.records import is_revoked
from tickwright.releases.serving.contents import Contents
from tickwright.releases.serving.error_page import error_page
from tickwright.releases.serving.fall_back import left_behind
from tickwright.releases.serving.file_responses import (
    FileResponse,
    redirect,
    serve_as_not_found,
    serve_file,
)
from tickwright.releases.surfaces.surface import (
    SelectedRelease,
    Surface,
    find_surface,
    find_unhidden,
)

_PINNED = "/_releases/"
_METHODS = "GET, HEAD, OPTIONS"
_ALWAYS = {
    "X-Content-Type-Options": "nosniff",
    # A sandboxed page has no origin, so it fetches even its own modules and fonts across origins.
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Expose-Headers": "ETag, Content-Range, Accept-Ranges",
}
_VARIES = {"Vary": "Accept, Sec-Fetch-Mode"}
# Never allow-same-origin: that would give each tenant the storage of all the others.
_SANDBOX = "sandbox allow-scripts allow-forms allow-popups allow-modals allow-downloads"


class SiteLocation(NamedTuple):
    route: str
    release: str | None
    path: str  # empty if the slash after the route or the release is missing
    shared_origin: bool


def serve_site(runtime: Runtime, event: Mapping[str, Any]) -> dict[str, Any]:
    request = HttpRequest(event)
    address = _address(request, runtime.settings.sites_domain)
    try:
        status, headers, body = _serve(runtime, request, address)
    except Exception as error:
        status, headers, body = _refusal(request, as_problem(error))
    headers = headers | _ALWAYS | ({"Allow": _METHODS} if status == 405 else {})
    if address.shared_origin and runtime.settings.sandbox_shared_sites:
        headers["Content-Security-Policy"] = _SANDBOX
    if request.method == "HEAD" and body:
        headers["Content-Length"], body = str(len(body)), b""
    text = base64.b64encode(body).decode()
    return {"statusCode": status, "headers": headers, "body": text, "isBase64Encoded": True}


def _address(request: HttpRequest, domain: str) -> SiteLocation:
    """An HTTP API has already decoded the path. Decoding it again would lose names with a '%'."""
    host = request.event["requestContext"]["domainName"].lower().partition(":")[0].rstrip(".")
    by_host = bool(domain) and host.endswith(f".{domain}")
    if by_host:
        route, path = host.removesuffix(f".{domain}"), request.path
    else:
        route, path = _first_segment(request.path[1:])
    release = None
    if path.startswith(_PINNED):
        release, path = _first_segment(path.removeprefix(_PINNED))
    return SiteLocation(route, release, path, not by_host)


def _first_segment(text: str) -> tuple[str, str]:
    segment, slash, rest = text.partition("/")
    return segment, slash + rest


def _serve(runtime: Runtime, request: HttpRequest, address: SiteLocation) -> FileResponse:
    if request.method == "OPTIONS":
        allowed = {"Access-Control-Allow-Methods": _METHODS, "Access-Control-Allow-Headers": "*"}
        return FileResponse(204, allowed)
    if request.method not in ("GET", "HEAD"):
        raise Problem(405, "method_not_allowed", f"A site takes {_METHODS}.")
    reads = Reads(runtime.table)
    surface = find_surface(reads, address.route, None)
    if surface is None or surface.visibility != "public":
        raise _nothing_here()
    selected = _eligible(reads, surface, address.release)
    if not address.path:
        return _with_slash(request)
    contents = Contents(runtime, reads, surface.release_named(selected.release), selected.artifact)
    path = f"{address.path}index.html" if address.path.endswith("/") else address.path
    if fault_in_path(path):
        return _not_found(runtime, request, contents)
    if found := _serve_own(runtime, request, contents, address.path, path):
        return found

    stand_in = None
    if _is_navigation(request):
        manifest = contents.manifest()
        stand_in = contents.asset("/index.html") if manifest and manifest.spa else None
    elif address.release is None and not _is_relayed_navigation(request):
        stand_in = left_behind(runtime, reads, surface, path)
    served = (
        serve_file(runtime, request, stand_in)
        if stand_in
        else _not_found(runtime, request, contents)
    )
    return served._replace(headers=served.headers | _VARIES)


def _eligible(reads: Reads, surface: Surface, release_id: str | None) -> SelectedRelease:
    selected = surface.current
    if release_id is not None:
        selected = find_unhidden(reads, surface, release_id) if is_id(release_id) else None
    if selected is None:
        raise _nothing_here()
    if not is_revoked(reads, surface.release_named(selected.release)):
        return selected
    if release_id is not None:
        raise Problem(410, "release_revoked", "This release was withdrawn for good.")
    detail = "This site's release was withdrawn. It is back once its publisher selects another."
    raise Problem(503, "release_revoked", detail, retry_after=30)


def _serve_own(
    runtime: Runtime, request: HttpRequest, contents: Contents, asked: str, path: str
) -> FileResponse | None:
    """The file, the folder or the page that the release itself has at this address."""
    if (manifest := contents.manifest()) is None:
        return serve_file(runtime, request, contents.artifact()) if asked == "/" else None
    file = contents.asset(path)
    if file is None and not asked.endswith("/"):
        if f"{path}/index.html" in manifest.assets:
            return _with_slash(request)
        file = contents.asset(f"{path}.html")
    return serve_file(runtime, request, file) if file else None


def _not_found(runtime: Runtime, request: HttpRequest, contents: Contents) -> FileResponse:
    page = contents.asset("/404.html")
    own = serve_as_not_found(runtime, page) if page else None
    return own or _refusal(request, _nothing_here())


def _is_navigation(request: HttpRequest) -> bool:
    if mode := request.headers.get("sec-fetch-mode"):
        return mode == "navigate"
    return _accepts_html(request)


def _is_relayed_navigation(request: HttpRequest) -> bool:
    """A service worker that copies a navigation keeps its Accept, but cannot keep its mode."""
    return request.headers.get("sec-fetch-mode") == "same-origin" and _accepts_html(request)


def _accepts_html(request: HttpRequest) -> bool:
    return "text/html" in request.headers.get("accept", "").lower()


def _with_slash(request: HttpRequest) -> FileResponse:
    """So that the page's relative URLs resolve within its folder."""
    query = quote(request.event.get("rawQueryString", ""), safe="%&=+/?:@,;")
    return redirect(f"{quote(request.path)}/{'?' if query else ''}{query}")


def _refusal(request: HttpRequest, problem: Problem) -> FileResponse:
    answer = problem_answer(problem)
    headers = answer["headers"] | _VARIES
    if _is_navigation(request) or _is_relayed_navigation(request):
        headers["Content-Type"] = "text/html; charset=utf-8"
        return FileResponse(problem.status, headers, error_page(problem))
    return FileResponse(problem.status, headers, answer["body"].encode())


def _nothing_here() -> Problem:
    return Problem(404, "not_found", "Nothing is published at this address.")
