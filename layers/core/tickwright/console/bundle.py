"""Joins a page's modules into one script, since each file fetched is a Lambda call.

It knows the two forms that the pages use: `import { a } from "./b.js";`, and `export` before a
declaration. Any other is left as it is, which no browser accepts, so the tests find it.
"""

import posixpath
import re
from collections.abc import Callable, Mapping
from graphlib import TopologicalSorter

_IMPORT = re.compile(r'^import (\{[\w,\s]*\}) from "(.+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|class|const) (\w+))", re.MULTILINE)


def reached_from(entry: str, read: Callable[[str], str]) -> dict[str, str]:
    """The sources of a module and of all that it needs."""
    sources: dict[str, str] = {}
    wanted = [entry]
    while wanted:
        if (name := wanted.pop()) not in sources:
            sources[name] = read(name)
            wanted += _imports(name, sources[name])
    return sources


def bundle(sources: Mapping[str, str]) -> str:
    """Each module keeps a scope of its own, and comes after those that it imports."""
    imports = {name: _imports(name, source) for name, source in sources.items()}
    order = TopologicalSorter(imports).static_order()
    scoped = (_scoped(name, sources[name]) for name in order)
    return "\n".join(['"use strict";', "const modules = {};", *scoped])


def _imports(name: str, source: str) -> list[str]:
    return [_resolve(name, found[2]) for found in _IMPORT.finditer(source)]


def _scoped(name: str, source: str) -> str:
    exports = ", ".join(found[2] for found in _EXPORT.finditer(source))
    body = _IMPORT.sub(
        lambda found: f'const {found[1]} = modules["{_resolve(name, found[2])}"];',
        _EXPORT.sub(r"\1", source),
    )
    return f'modules["{name}"] = (() => {{\n{body}\nreturn {{ {exports} }};\n}})();\n'


def _resolve(importer: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), path))
