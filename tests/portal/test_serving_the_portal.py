import re
from urllib.parse import urljoin

from tickwright.console.files import portal_files


def ancestors(world, path):
    policy = world.nobody.request("GET", path).headers["content-security-policy"]
    return dict(rule.split(" ", 1) for rule in policy.split("; "))["frame-ancestors"]


def test_only_the_portal_can_be_framed_and_only_by_the_portal_origins(world):
    assert ancestors(world, "/portal/") == "'none'"

    world.deploy(PortalOrigins="https://App.example.com/,http://localhost:3000")

    origins = "https://app.example.com http://localhost:3000"
    assert ancestors(world, "/portal/") == origins
    assert f'content="{origins}"' in world.nobody.request("GET", "/portal/").body.decode()
    assert ancestors(world, "/console/") == "'none'"


def test_the_portal_has_files_of_its_own_without_the_console_s_pages(world):
    answer = world.nobody.request("GET", "/portal")
    assert (answer.status, urljoin("/portal", answer.headers["location"])) == (302, "/portal/")
    page = world.nobody.request("GET", "/portal/").body.decode()
    files = re.findall(r'(?:src|href)="(\w+/.+?)"', page)
    assert [world.nobody.request("GET", f"/portal/{file}").status for file in files] == [200] * 3
    assert world.nobody.request("GET", "/portal/older/portal.js").status == 404

    script = portal_files().assets["portal.js"].text
    modules = dict(re.findall(r'^modules\["(.+?)"\] = .*?^return \{(.*?)\};', script, re.M | re.S))
    assert [name for name in modules if re.match("pages/|operator/|app/session", name)] == []
    for names, module in re.findall(r'const \{([\w,\s]*)\} = modules\["(.+?)"\]', script):
        assert set(re.findall(r"\w+", names)) <= set(modules[module].strip().split(", ")), module
