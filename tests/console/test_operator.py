import csv
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.support.dev_stack import eventually

MARKUP = f"<img src=x class=injected>{'wide' * 12}"


def test_the_admin_key_alone_finds_a_workspace_enters_it_and_comes_back(visitor, page):
    mine, other = visitor.workspace, f"{visitor.workspace}-other"
    visitor.set_workspace(labels={"customer": f"{mine} ltd"})
    visitor.as_admin("POST", "/v1/workspaces", {"id": other})
    visitor.routine(name="Nightly export")
    visitor.go("/")
    page.get_by_label("API key").fill(visitor.admin_key)
    page.keyboard.press("Enter")
    links = page.locator(".row-link")
    for text, found in ((f"{mine}-OTH", other), (f"customer: {mine} ltd", mine)):
        page.get_by_role("searchbox").fill(text)
        expect(links).to_have_text([found])

    for key in ("Escape", "j", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("heading", name="Overview")).to_be_visible()
    page.keyboard.press("2")
    expect(links).to_have_text(["Nightly export"])
    visitor.link("← Operator\u2019s view").click()
    expect(page.get_by_role("searchbox")).to_have_value(f"customer: {mine} ltd")

    # Back returns to the workspace that the page was in, not the one that was entered last.
    visitor.go(f"/in/{other}/routines")
    expect(page.get_by_text("No routines yet")).to_be_visible()
    page.evaluate("history.go(-2)")
    expect(links).to_have_text(["Nightly export"])
    page.keyboard.press("0")
    expect(page.get_by_role("heading", name="Workspaces")).to_be_visible()

    visitor.go("/routines/job")
    expect(page.get_by_text("That link names no workspace.")).to_be_visible()
    page.get_by_role("searchbox").fill(mine)
    visitor.link(mine).click()
    expect(page.get_by_role("heading", name="Nightly export")).to_be_visible()


def test_a_workspace_s_key_is_told_that_a_link_is_not_for_it(visitor, page):
    visitor.routine(name="Nightly export")
    visitor.open("/admin/usage")
    expect(page.get_by_text("Only the admin key opens")).to_be_visible()
    visitor.go("/in/elsewhere/routines/job")
    expect(page.get_by_text("This link leads into the workspace elsewhere")).to_be_visible()
    visitor.go(f"/in/{visitor.workspace}/routines/job")
    expect(page.get_by_role("heading", name="Nightly export")).to_be_visible()
    expect(page.locator(".admin-bar")).to_have_count(0)


def test_who_is_failing_leads_to_the_routine_and_fits_a_phone(visitor, page, receiver):
    receiver.answer((500, {}, MARKUP.encode()))
    visitor.set_workspace(labels={"note": MARKUP})
    visitor.routine("only-mine", name="Nightly export")
    visitor.run_until("failed", "only-mine")
    page.set_viewport_size({"width": 340, "height": 700})
    for path in (f"/admin?q={visitor.workspace}", "/admin/failing"):
        visitor.open_as_operator(path)
        expect(page.get_by_role("main")).to_contain_text(MARKUP)
        assert page.locator(".injected").count() == 0
        assert visitor.fits_the_screen()
    visitor.link(f"{visitor.workspace} only-mine").click()
    expect(page.get_by_role("heading", name="Nightly export")).to_be_visible()


def test_usage_is_totalled_and_downloaded_with_text_that_stays_text(visitor, page, receiver):
    labels = {"a": '=1+1,"x"', "b": "007", "c": "mar-1", "d": "x;@y", "e": "Zoë", "f": "-"}
    visitor.set_workspace(labels=labels | {"bill": visitor.workspace})
    receiver.answer(500, 200)
    visitor.routine()
    for status in ("failed", "succeeded", "succeeded"):
        visitor.run_until(status)
    eventually(lambda: sum(step["attempts"] for step in visitor.get("/v1/stats")["items"]) == 3)
    visitor.open_as_operator("/admin/usage")
    visitor.field("Period").select_option("Last 30 days")
    page.get_by_role("searchbox").fill(f"bill:{visitor.workspace}")
    expect(page.locator(".row-link")).to_have_text([visitor.workspace])
    expect(page.locator(".figures dd")).to_have_text(["3", "2", "1", "0", "0", "3"])

    with page.expect_download() as download:
        visitor.button("Download CSV").click()
    first, last = (visitor.field(day).input_value() for day in ("First day", "Last day"))
    assert download.value.suggested_filename == f"usage-{first}-to-{last}-filtered.csv"
    (line,) = csv.DictReader(Path(download.value.path()).read_text("utf-8-sig").splitlines())
    assert line == {
        "workspace_id": visitor.workspace,
        "runs": "3",
        "succeeded": "2",
        "failed": "1",
        "skipped": "0",
        "cancelled": "0",
        "attempts": "3",
        "deleted": "no",
        "labels.bill": visitor.workspace,
        "labels.a": '\'=1+1,"x"',
        "labels.b": "'007",
        "labels.c": "'mar-1",
        "labels.d": "x;'@y",
        "labels.e": "Zoë",
        "labels.f": "'-",
    }

    visitor.field("Last day").fill("2001-01-01")
    expect(page.get_by_text("The last day is before the first.")).to_be_visible()
    expect(visitor.button("Download CSV")).to_be_disabled()
    visitor.as_admin("DELETE", f"/v1/workspaces/{visitor.workspace}")
    page.get_by_role("searchbox").fill(visitor.workspace)
    visitor.field("Last day").fill(last)
    expect(visitor.row(f"{visitor.workspace}Deleted")).to_be_visible()


def test_usage_reads_every_page_and_puts_the_busiest_first(visitor, page):
    def pages(route):
        at = int(re.search(r"cursor=(\d+)|$", route.request.url)[1] or 0)
        counts = {"failed": 0, "skipped": 0, "cancelled": 0, "attempts": 1}
        items = [counts | {"workspace_id": f"w{n}", "succeeded": n} for n in range(at, at + 20)]
        route.fulfill(json={"items": items, "next_cursor": str(at + 20) if at < 120 else None})

    page.route("**/v1/admin/usage?*", pages)
    visitor.open_as_operator("/admin/usage")
    expect(visitor.region("Totals")).to_contain_text(f"Runs{sum(range(140)):,}")
    expect(page.locator("tbody tr").first).to_contain_text("w139")
    with page.expect_download() as download:
        visitor.button("Download CSV").click()
    assert len(Path(download.value.path()).read_text("utf-8-sig").splitlines()) == 141
    visitor.button("Show more").click()
    expect(page.locator("tbody tr")).to_have_count(140)


def test_limits_labels_and_a_budget_are_changed_and_nothing_else_is(visitor, page):
    path = f"/v1/workspaces/{visitor.workspace}"
    before = visitor.set_workspace(labels={"plan": "trial", "old": "x"}, limits={"concurrency": 3})
    visitor.open_as_operator(f"/admin?q={visitor.workspace}")
    visitor.link(f"Settings of {visitor.workspace}").click()
    page.get_by_role("radio", name="A daily budget").check()
    visitor.field("Runs at once").fill("")
    for label, wrong, words, right in (
        ("Runs a day", "lots", 'whole number, such as 5000, not "lots"', "5,000"),
        ("Labels", "my plan: pro", '"my plan" cannot name a label', "plan: pro"),
        ("Allowed AWS targets", "my-queue", "Give an ARN", "arn:aws:sqs:*:123456789012:a-*"),
    ):
        visitor.field(label).fill(wrong)
        visitor.button("Save changes").click()
        expect(page.get_by_text(words)).to_be_visible()
        expect(visitor.field(label)).to_be_focused()
        visitor.field(label).fill(right)
    visitor.set_workspace(limits={"routines": 7})
    visitor.field("Runs a day").press("Enter")
    expect(page.get_by_text("5,000 runs a day")).to_be_visible()
    after = visitor.as_admin("GET", path)
    assert after == before | {
        "limits": before["limits"] | {"runs_per_day": 5000, "concurrency": None, "routines": 7},
        "labels": {"plan": "pro"},
        "allowed_targets": ["arn:aws:sqs:*:123456789012:a-*"],
        "updated_at": after["updated_at"],
    }

    for choice, limit in (("Suspended", 0), ("No budget", None)):
        visitor.link(f"Settings of {visitor.workspace}").click()
        page.get_by_role("radio", name=choice).check()
        visitor.button("Save changes").click()
        expect(page.locator("tbody tr").first).to_contain_text(choice)
        assert visitor.as_admin("GET", path)["limits"]["runs_per_day"] == limit


def test_changed_settings_are_not_left_unasked_or_saved_over_someone_else_s(visitor, page):
    visitor.open_as_operator()
    visitor.go(f"/admin/workspaces/{visitor.workspace}")
    visitor.field("Routines").fill("12")
    for leave in (page.go_back, visitor.link("Usage").click, visitor.button("Sign out").click):
        leave()
        visitor.confirm("Keep editing")
        page.wait_for_url(f"**/admin/workspaces/{visitor.workspace}")
        expect(visitor.field("Routines")).to_have_value("12")

    path = f"/v1/workspaces/{visitor.workspace}"
    visitor.set_workspace(limits={"routines": 7})
    visitor.button("Save changes").click()
    expect(page.get_by_text("overwrites the change to routines.")).to_be_visible()
    assert visitor.as_admin("GET", path)["limits"]["routines"] == 7
    visitor.as_admin("DELETE", path)
    visitor.as_admin("POST", "/v1/workspaces", {"id": visitor.workspace})
    visitor.button("Save mine on top").click()
    expect(page.get_by_text("another one has its id now")).to_be_visible()
    assert visitor.as_admin("GET", path)["limits"]["routines"] == 1000
    page.go_back()
    visitor.confirm("Discard changes")
    expect(page.get_by_role("heading", name="Workspaces")).to_be_visible()


def test_releases_are_limited_and_a_deleted_workspace_s_chain_is_erased(visitor, page):
    mine, path = visitor.workspace, f"/v1/workspaces/{visitor.workspace}"
    visitor.open_as_operator(f"/admin/workspaces/{mine}")
    visitor.field("Largest file in MiB").fill("0.5")
    visitor.field("Largest release in MiB").fill("4096")
    visitor.field("Files in a release").fill("1,000")
    visitor.field("Require provenance").check()
    visitor.button("Save changes").click()
    expect(page.get_by_text("Give at most 2048.")).to_be_visible()
    visitor.field("Largest release in MiB").fill("20")
    visitor.button("Save changes").click()
    visitor.link("Deleted workspaces →").wait_for()
    saved = visitor.as_admin("GET", path)
    limits = {"artifact_size": 2**19, "release_bytes": 20 * 2**20, "release_assets": 1000}
    assert saved["limits"] == saved["limits"] | limits
    assert saved["require_provenance"] is True

    visitor.as_admin("DELETE", path)
    visitor.link("Deleted workspaces →").click()
    row = visitor.row(f"Archive {mine}~")
    row.get_by_role("button", name="Erase audit chain").click()
    visitor.confirm("Erase for good")
    expect(page.get_by_role("dialog")).to_contain_text(f"Type {mine} to go on.")
    page.keyboard.type(f"{mine}\n")
    expect(row).to_contain_text("Chain erased")
    deleted = visitor.as_admin("GET", "/v1/deleted-workspaces")["items"]
    assert [each["id"] for each in deleted if each["audit_erased_at"]] == [mine]
