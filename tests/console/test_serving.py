import re
from pathlib import Path
from urllib.parse import urljoin

import pytest

import tickwright.console
from tickwright.console.files import console_files

STATIC = Path(tickwright.console.__file__).with_name("static")


@pytest.mark.parametrize("path", ["/", "/console"])
def test_the_root_leads_to_the_console(world, path):
    answer = world.nobody.request("GET", path)
    assert (answer.status, urljoin(path, answer.headers["location"])) == (302, "/console/")


def test_the_page_needs_no_key_and_allows_only_its_own_origin(world):
    answer = world.nobody.request("GET", "/console/")
    policy = dict(
        rule.split(" ", 1) for rule in answer.headers["content-security-policy"].split("; ")
    )
    assert answer.status == 200
    assert set(policy.values()) == {"'none'", "'self'", "'script'"}
    assert policy["default-src"] == policy["frame-ancestors"] == policy["trusted-types"] == "'none'"


def test_files_are_cached_for_good_under_a_version_and_nothing_else_is_served(world):
    page = world.nobody.request("GET", "/console/").body.decode()
    files = re.findall(r'(?:src|href)="(\w+/.+?)"', page)
    assert len(files) == 3
    for file in files:
        answer = world.nobody.request("GET", f"/console/{file}")
        assert answer.status == 200
        assert "immutable" in answer.headers["cache-control"]
    version = files[0].partition("/")[0]
    for path in ("older/console.js", f"{version}/../routes.py", f"{version}/..%2Ffiles.py"):
        assert world.nobody.request("GET", f"/console/{path}").status == 404


def test_no_script_turns_text_into_markup():
    sinks = re.compile(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|DOMParser|eval\(")
    scripts = list(STATIC.glob("*/*.js"))
    assert scripts
    assert [script.name for script in scripts if sinks.search(script.read_text())] == []


def test_every_style_sheet_is_served():
    served = console_files().assets["console.css"].text
    sheets = list(STATIC.glob("*/*.css"))
    assert sheets
    assert [sheet.name for sheet in sheets if sheet.read_text("utf-8") not in served] == []


def test_every_name_that_a_module_imports_is_exported():
    script = console_files().assets["console.js"].text
    modules = re.findall(r'^modules\["(.+?)"\] = .*?^return \{(.*?)\};', script, re.M | re.S)
    exported = {(module, name) for module, names in modules for name in re.findall(r"\w+", names)}
    imports = re.findall(r'const \{([\w,\s]*)\} = modules\["(.+?)"\]', script)
    imported = {(module, name) for names, module in imports for name in re.findall(r"\w+", names)}
    assert imported
    assert imported - exported == set()
    assert not re.search(r"^(import|export) ", script, re.M)


def test_the_parts_that_the_portal_shares_know_nothing_of_the_console_s_session():
    def reached_from(script):
        paths = re.findall(r'^import .* from "(.+)";$', script.read_text("utf-8"), re.M)
        return {script}.union(*(reached_from((script.parent / path).resolve()) for path in paths))

    shared = ("app/leaving", "editor/form", "parts/feedback", "parts/list", "schedule/picker")
    reached = {script.name for name in shared for script in reached_from(STATIC / f"{name}.js")}
    assert "api.js" in reached
    assert reached.isdisjoint({"session.js", "routes.js"})
