"""Serves the files of the console and the portal. They hold no data, so they need no key."""

from collections.abc import Sequence
from html import escape

from aws_lambda_powertools.event_handler import Response

from tickwright.console.files import PageFiles, console_files, portal_files
from tickwright.platform.errors import Problem
from tickwright.platform.web.call import Call
from tickwright.platform.web.routes import Routes

route = Routes("Console")

_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    # With no policy to vouch for a string, the browser refuses to parse any as markup.
    "require-trusted-types-for 'script'",
    "trusted-types 'none'",
)


@route("GET /", "open", status=302)
def redirect_root(call: Call) -> Response[str]:
    """Go to the console."""
    return _redirect("console/")


@route("GET /console", "open", status=302)
def redirect_console(call: Call) -> Response[str]:
    """Go to the console."""
    return _redirect("console/")


@route("GET /console/", "open")
def get_console(call: Call) -> Response[str]:
    """Open the console."""
    return _page(console_files().page)


@route("GET /console/<version>/<name>", "open")
def get_console_file(call: Call, version: str, name: str) -> Response[str]:
    """Read the console's script, styles or icon."""
    return _file("console", console_files(), version, name)


@route("GET /portal", "open", status=302)
def redirect_portal(call: Call) -> Response[str]:
    """Go to the portal."""
    return _redirect("portal/")


@route("GET /portal/", "open")
def get_portal(call: Call) -> Response[str]:
    """Open the portal, where an owner manages their routines.

    The fragment takes `token`, `theme` and `accent`. Pages on `PortalOrigins` may frame it.
    """
    origins = call.runtime.settings.portal_origins
    return _page(portal_files().page.replace("{origins}", escape(" ".join(origins))), origins)


@route("GET /portal/<version>/<name>", "open")
def get_portal_file(call: Call, version: str, name: str) -> Response[str]:
    """Read the portal's script, styles or icon."""
    return _file("portal", portal_files(), version, name)


def _page(text: str, framed_by: Sequence[str] = ()) -> Response[str]:
    headers = _guards(framed_by) | {"Cache-Control": "no-store"}
    return Response(200, "text/html; charset=utf-8", text, headers)


def _file(page: str, files: PageFiles, version: str, name: str) -> Response[str]:
    asset = files.assets.get(name) if version == files.version else None
    if asset is None:
        raise Problem(404, "not_found", f"The {page} has no such file. Load /{page}/ again.")
    headers = _guards() | {"Cache-Control": "public, max-age=31536000, immutable"}
    return Response(200, asset.content_type, asset.text, headers)


def _guards(framed_by: Sequence[str] = ()) -> dict[str, str]:
    ancestors = " ".join(framed_by) or "'none'"
    return {
        "Content-Security-Policy": "; ".join([*_POLICY, f"frame-ancestors {ancestors}"]),
        "Cross-Origin-Opener-Policy": "same-origin",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }


def _redirect(path: str) -> Response[str]:
    # Relative, so that it holds under a custom domain's base path. Browsers keep the fragment.
    return Response(302, None, "", {"Location": path})
