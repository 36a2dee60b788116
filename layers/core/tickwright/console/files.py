"""The pages' static files, read once. A request picks from these tables and never names a path."""

import hashlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tickwright.console.bundle import bundle, reached_from

_STATIC = Path(__file__).with_name("static")
# Later ones override earlier ones.
_STYLES = ("base", "layout", "controls", "schedule", "data", "operator")
_PORTAL_STYLES = ("base", "layout", "controls", "schedule", "data")


class Asset(NamedTuple):
    content_type: str
    text: str


class PageFiles(NamedTuple):
    page: str
    assets: dict[str, Asset]
    # A digest in every asset's URL: browsers keep them for good and never mix two deployments.
    version: str


@cache
def console_files() -> PageFiles:
    assets = {
        "console.js": _script("app/main.js"),
        "console.css": _styles(*(f"styles/{name}.css" for name in _STYLES)),
        "mark.svg": Asset("image/svg+xml", _read("styles/mark.svg")),
    }
    return _versioned("index.html", assets)


@cache
def portal_files() -> PageFiles:
    shared = (f"styles/{name}.css" for name in _PORTAL_STYLES)
    assets = {
        "portal.js": _script("portal/main.js"),
        "portal.css": _styles(*shared, "portal/styles/portal.css"),
        "clock.svg": Asset("image/svg+xml", _read("portal/styles/clock.svg")),
    }
    return _versioned("portal/index.html", assets)


def _script(entry: str) -> Asset:
    return Asset("text/javascript; charset=utf-8", bundle(reached_from(entry, _read)))


def _styles(*names: str) -> Asset:
    return Asset("text/css; charset=utf-8", "\n".join(map(_read, names)))


def _versioned(page: str, assets: dict[str, Asset]) -> PageFiles:
    version = hashlib.sha256(repr(assets).encode()).hexdigest()[:12]
    return PageFiles(_read(page).replace("{version}", version), assets, version)


def _read(name: str) -> str:
    return (_STATIC / name).read_text("utf-8")
