"""Someone with a workspace of their own, a browser tab, and the API to check the tab against."""

from functools import partialmethod

from tests.support.dev_stack import eventually


class Visitor:
    def __init__(self, page, stack, receiver, workspace):
        self.page, self.receiver, self.workspace = page, receiver, workspace
        self.url, self.admin_key = stack.info["url"], stack.info["admin_key"]
        self._http = stack.http
        self.key = self.admin_key
        made = self.post("/v1/workspaces", {"id": workspace, "limits": {"min_interval": 1}})
        self.key = made["api_key"]
        # Script errors, and anything that the CSP had to block.
        self.faults = []
        self.requests = []
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._note_blocked)
        page.on("request", lambda request: self.requests.append(request))

    def _note_blocked(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _call(self, method, path, body=None, **headers):
        headers = {"Authorization": f"Bearer {self.key}", **headers}
        answer = self._http.request(method, path, json=body, headers=headers)
        assert answer.is_success, answer.text
        return answer.json() if answer.content else None

    get = partialmethod(_call, "GET")
    post = partialmethod(_call, "POST")
    put = partialmethod(_call, "PUT")
    patch = partialmethod(_call, "PATCH")
    delete = partialmethod(_call, "DELETE")

    def as_admin(self, method, path, body=None):
        return self._call(method, path, body, Authorization=f"Bearer {self.admin_key}")

    def set_workspace(self, **settings):
        return self.as_admin("PATCH", f"/v1/workspaces/{self.workspace}", settings)

    def open(self, path="/", key=None):
        """Follows the link that `tickwright dev` prints, then goes to a page."""
        self.page.goto(f"{self.url}/console/#key={key or self.key}")
        self.page.wait_for_url("**/console/#/")
        self.go(path)

    def open_as_operator(self, path="/admin"):
        self.page.goto(f"{self.url}/console/#key={self.admin_key}")
        self.page.wait_for_url("**/console/#/admin")
        self.go(path)

    def go(self, path):
        self.page.goto(f"{self.url}/console/#{path}")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def region(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def row(self, text):
        return self.page.get_by_role("row").filter(has_text=text)

    def copied(self, what):
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        button = self.button(f"Copy the {what}")
        button.click()
        button.locator(".icon-good").wait_for()
        return self.page.evaluate("navigator.clipboard.readText()")

    def lose_next_answer(self, pattern):
        """The next change reaches the service, and its answer never reaches the page."""
        lost = []

        def lose(route):
            if lost or route.request.method == "GET":
                route.fallback()
            else:
                lost.append(route.fetch())
                route.abort()

        self.page.route(pattern, lose)

    def pass_time_until(self, look):
        """Moves the page's installed clock on, a few seconds at a time."""
        eventually(lambda: look() or self.page.clock.fast_forward(3000), timeout=30)

    def fits_the_screen(self):
        return self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    def cut_texts(self):
        """What the page's rows end with an ellipsis."""
        find = "all => all.filter(e => e.scrollWidth > e.clientWidth).map(e => e.textContent)"
        return self.page.locator("tbody .clipped").evaluate_all(find)

    def confirm(self, name):
        self.page.get_by_role("dialog").get_by_role("button", name=name, exact=True).click()

    def routine(self, id="job", **fields):
        target = {"type": "http", "url": self.receiver.url()}
        given = {"id": id, "target": target, "retry": {"attempts": 1}, **fields}
        return self.post("/v1/routines", given)

    def run_until(self, status, routine_id="job"):
        run_id = self.post(f"/v1/routines/{routine_id}/run")["id"]
        eventually(lambda: self.get(f"/v1/runs/{run_id}")["status"] == status)
        return run_id

    def deliver(self, routine, body, **headers):
        """Posts to a routine's webhook, which must be verified by a token."""
        webhook = routine["webhook"]
        headers["Authorization"] = f"Bearer {webhook['secret']}"
        answer = self._http.post(webhook["url"], content=body, headers=headers)
        assert answer.is_success, answer.text
        return self.get(f"/v1/routines/{routine['id']}/runs")["items"][0]["id"]

    def asked_for(self, part):
        return [request for request in self.requests if part in request.url]
