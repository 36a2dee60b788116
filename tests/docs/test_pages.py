import re
import subprocess
import sys
import threading
from pathlib import Path

from tests.docs import route_table
from tests.support.dev_stack import eventually

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        path, _, anchor = link.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def test_every_link_leads_somewhere():
    broken = [
        (page.name, target.name, anchor)
        for page in PAGES
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_the_readme_lists_every_page():
    assert set(PAGES[1:]) - {target for target, _ in links(PAGES[0])} == set()


def test_the_table_of_routes_is_current():
    assert route_table.PAGE.read_text() == route_table.current_page()


def test_every_example_of_a_schedule_fires(acme):
    page = (ROOT / "docs" / "reference" / "schedules.md").read_text()
    examples = re.findall(r"^\| [^|`]+ \| `([^`]+)` \|", page, re.MULTILINE)

    assert len(examples) == 24
    assert all(acme.post("/v1/schedules/preview", {"schedule": text})["times"] for text in examples)


def test_long_work_runs_three_at_a_time(dev, receiver, monkeypatch):
    monkeypatch.setenv("TICKWRIGHT_URL", dev.info["url"])
    monkeypatch.setenv("TICKWRIGHT_API_KEY", dev.info["api_key"])
    monkeypatch.setenv("AGENT_URL", receiver.url())
    monkeypatch.setenv("no_proxy", "*")
    names, may_finish = {}, threading.Event()
    page = (ROOT / "docs" / "how-to" / "run-long-work.md").read_text()
    for example in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        exec(example, names)
    receiver.answer(lambda request: names["accept"](request.data, [may_finish.wait] * 2))

    def runs(**query):
        return dev.api("GET", "/v1/runs", **query)["items"]

    try:
        for _ in range(5):
            dev.api("POST", "/v1/routines/research/run")
        eventually(
            lambda: (
                [run["waiting_for"] for run in runs(status="queued")] == ["semaphore:agents"] * 2
            )
        )
        assert len(runs(status="running")) == 3
    finally:
        may_finish.set()
    eventually(lambda: [run["summary"] for run in runs()] == ["2 steps"] * 5)
    assert names["fence"] == 1


def test_the_readmes_example_prints_what_it_says(dev):
    (example,) = re.findall(r"```python\n(.*?)```", PAGES[0].read_text(), re.DOTALL)
    printed = subprocess.check_output([sys.executable, "-c", example], cwd=dev.folder, text=True)

    assert example.endswith(f"# {printed}")
    dev.api("DELETE", "/v1/routines/digest")
