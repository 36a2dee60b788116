"""The audit page's menu of actions is a list of its own, which must follow the service's."""

import re
from pathlib import Path

import tickwright.console
from tickwright.releases.catalog.records import App, Release
from tickwright.releases.provenance.repositories import Repository
from tickwright.releases.provenance.seeds import Seed

CONSOLE = Path(tickwright.console.__file__).parent
WRITTEN_ONCE = (App, Release, Repository, Seed)
# These are in chains that no workspace's page reads.
ELSEWHERE = {"audit.erased", "workspace.deleted"}


def test_the_menu_has_every_action_that_the_service_records_and_no_other():
    sources = [path.read_text("utf-8") for path in CONSOLE.parent.rglob("*.py")]
    auditing = [text for text in sources if re.search(r"audit\.chain import|audit_catalog", text)]
    named = set(re.findall(r'"(?!filter\.)([a-z_]+\.[a-z_]+)"', "".join(auditing)))
    assert sum(text.count("= write_once(") for text in sources) == len(WRITTEN_ONCE)
    recorded = (named - ELSEWHERE) | {f"{record.kind}.created" for record in WRITTEN_ONCE}

    script = (CONSOLE / "static/audit/actions.js").read_text("utf-8")
    menu = re.findall(r'^  (\w+): "([\w ]+)",$', script, re.M)
    assert {f"{subject}.{verb}" for subject, verbs in menu for verb in verbs.split()} == recorded
