from playwright.sync_api import expect


def test_the_link_signs_in_this_tab_and_leaves_the_key_in_no_address(visitor, page):
    page.goto(f"{visitor.url}/console#key={visitor.key}")
    expect(page.get_by_text("Create your first routine")).to_be_visible()
    page.reload()
    expect(page.get_by_role("banner").first).to_contain_text(visitor.workspace)

    history = page.context.new_cdp_session(page).send("Page.getNavigationHistory")["entries"]
    assert [entry["url"] for entry in history] == ["about:blank", f"{visitor.url}/console/#/"]
    assert visitor.asked_for(visitor.key) == []
    assert visitor.asked_for(visitor.url) == visitor.requests
    assert page.context.storage_state() == {"cookies": [], "origins": []}

    other_tab = page.context.new_page()
    other_tab.goto(f"{visitor.url}/console/")
    expect(other_tab.get_by_label("API key")).to_be_visible()


def test_the_form_takes_the_admin_key_with_a_workspace_and_keeps_the_address(visitor, page):
    visitor.routine(name="Nightly export")
    visitor.go("/routines/job")
    for key, workspace, advice in (
        ("ключ", "", "This key is unknown"),
        (visitor.admin_key, "nowhere", "There is no workspace 'nowhere'"),
    ):
        page.get_by_label("API key").fill(key)
        page.get_by_label("Workspace").fill(workspace)
        visitor.button("Sign in").click()
        expect(page.get_by_role("alert")).to_contain_text(advice)
    page.get_by_label("Workspace").fill(visitor.workspace)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Nightly export")).to_be_visible()

    visitor.button("Sign out").click()
    expect(page.get_by_label("API key")).to_be_visible()
    assert page.evaluate("sessionStorage.length") == 0


def test_a_key_is_told_which_scope_it_lacks_and_when_it_is_revoked(visitor, page):
    visitor.routine()
    reader = visitor.post("/v1/keys", {"name": "reader", "scopes": ["routines:read"]})
    visitor.open("/routines", key=reader["api_key"])
    for path, scope in (("/audit", "audit:read"), ("/surfaces", "releases:read")):
        visitor.go(path)
        expect(page.get_by_role("main")).to_contain_text(f"lacks the scope {scope}")

    visitor.delete(f"/v1/keys/{reader['id']}")
    visitor.link("Runs").click()
    expect(page.get_by_role("alert")).to_contain_text("was revoked")


def test_a_first_visit_to_every_section_fetches_four_files(visitor, page):
    visitor.open()
    for section in ("Routines", "Runs", "Surfaces", "Audit"):
        visitor.link(section).click()
        expect(page.get_by_role("heading", level=1)).to_contain_text(section)
    files = {request.url.partition("#")[0] for request in visitor.asked_for("/console/")}
    assert len(files) == 4


def test_a_key_that_only_writes_creates_a_routine_and_is_told_what_it_cannot_see(visitor, page):
    writer = visitor.post("/v1/keys", {"name": "writer", "scopes": ["routines:write"]})
    page.goto(f"{visitor.url}/console/#key={writer['api_key']}")
    visitor.field("Expression").fill("@hourly")
    expect(visitor.field("Preview")).to_contain_text("need the scope routines:read")
    visitor.field("Name").fill("Digest")
    visitor.field("URL").fill(visitor.receiver.url())
    visitor.button("Create routine").click()
    expect(page.get_by_role("main")).to_contain_text("Its id is digest")
    expect(visitor.link("New routine")).to_be_visible()
    assert visitor.get("/v1/routines/digest")["name"] == "Digest"
