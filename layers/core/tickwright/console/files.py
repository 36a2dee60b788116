"""The console's static files, read once. A request picks from this table and never names a path."""

import hashlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tickwright.console.bundle import bundle

_STATIC = Path(__file__).with_name("static")
# Later ones override earlier ones.
_STYLES = ("base", "layout", "controls", "schedule", "data", "operator")


class Asset(NamedTuple):
    content_type: str
    text: str


class ConsoleFiles(NamedTuple):
    page: str
    assets: dict[str, Asset]
    # A digest in every asset's URL: browsers keep them for good and never mix two deployments.
    version: str


@cache
def console_files() -> ConsoleFiles:
    scripts = [f"{path.parent.name}/{path.name}" for path in sorted(_STATIC.glob("*/*.js"))]
    script = bundle({name: _read(name) for name in scripts})
    styles = "\n".join(_read(f"styles/{name}.css") for name in _STYLES)
    assets = {
        "console.js": Asset("text/javascript; charset=utf-8", script),
        "console.css": Asset("text/css; charset=utf-8", styles),
        "mark.svg": Asset("image/svg+xml", _read("styles/mark.svg")),
    }
    version = hashlib.sha256(repr(assets).encode()).hexdigest()[:12]
    return ConsoleFiles(_read("index.html").replace("{version}", version), assets, version)


def _read(name: str) -> str:
    return (_STATIC / name).read_text("utf-8")
