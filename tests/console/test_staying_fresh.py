"""The browser's clock is moved on to each next refresh."""

from playwright.sync_api import expect


def test_a_page_recovers_from_an_outage_and_a_hung_request_and_sees_a_deletion(visitor, page):
    visitor.routine()
    page.clock.install()
    page.route("**/job/runs?*", lambda route: route.abort(), times=1)
    visitor.open("/routines/job")
    expect(visitor.region("Runs")).to_contain_text("That did not load")
    page.clock.fast_forward(11_000)
    expect(visitor.region("Runs")).to_contain_text("No runs yet")

    hung = []
    page.route("**/v1/routines/job", lambda route: hung.append(route), times=1)
    visitor.patch("/v1/routines/job", {"name": "Renamed"})
    visitor.pass_time_until(lambda: hung)
    visitor.pass_time_until(page.get_by_role("heading", name="Renamed").is_visible)
    hung[0].abort()

    page.route("**/v1/routines/job", lambda route: route.abort())
    notice = page.get_by_text("could not refresh")
    visitor.pass_time_until(notice.is_visible)
    page.mouse.wheel(0, 2000)
    expect(notice).to_be_in_viewport()
    page.unroute("**/v1/routines/job")

    visitor.delete("/v1/routines/job")
    visitor.pass_time_until(page.get_by_text("There is no routine").is_visible)
    expect(notice).to_be_hidden()


def test_a_long_list_stays_fresh_holds_still_under_the_pointer_and_is_found_again(visitor, page):
    for number in range(1, 56):
        visitor.routine(f"job-{number:02}", name=f"Task {number:02}")
    page.clock.install()
    visitor.open("/routines")
    page.get_by_role("searchbox").first.fill("task")
    page.wait_for_url("**?q=task")
    expect(page.locator(".list[aria-busy]")).to_have_count(0)
    visitor.button("Show more").click()
    links, last = page.locator(".row-link"), visitor.link("Task 55")
    expect(links).to_have_count(55)

    visitor.link("Task 54").hover()
    visitor.routine("job-00", name="Task 00")
    visitor.post("/v1/routines/job-55/pause")
    pill = visitor.button("The list has changed. Show")
    visitor.pass_time_until(pill.is_visible)
    expect(pill).to_be_in_viewport()
    expect(visitor.row("Task 55")).to_contain_text("Paused")
    expect(page.locator("tr:hover")).to_contain_text("Task 54")
    expect(links).to_have_count(55)
    page.mouse.move(0, 0)
    expect(links).to_have_count(56)

    for come_back in (page.go_back, visitor.link("← Routines").click):
        last.click()
        expect(page.locator("h1")).to_have_text("Task 55")
        come_back()
        expect(last).to_be_in_viewport()
        expect(page.get_by_role("searchbox").first).to_have_value("task")


def test_a_change_just_after_a_scroll_does_not_undo_the_scroll(visitor, page):
    for number in range(20):
        visitor.routine(f"job-{number:02}")
    page.set_viewport_size({"width": 1200, "height": 500})
    visitor.open("/routines")
    visitor.link("job-01").hover()

    shift = page.evaluate("""async () => {
      const row = document.querySelector("tbody tr");
      const top = () => row.getBoundingClientRect().top + scrollY;
      const before = top();
      scrollBy(0, 300);
      row.cells[0].append("");
      await Promise.resolve();
      return top() - before;
    }""")

    assert shift == 0
