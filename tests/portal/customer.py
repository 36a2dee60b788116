"""A product's customer, the page that frames their portal, and the API to check it against."""

import re
from functools import partialmethod

from tests.console.visitor import Visitor

_PAGE = b"""<!doctype html>
<meta name="viewport" content="width=device-width, initial-scale=1">
<body style="margin: 0">
<iframe title="Routines" style="display: block; width: 100%; height: 100vh; border: 0"></iframe>
<script>
  const heard = [];
  addEventListener("message", (event) => heard.push(event.data));
</script>
"""
HTML = {"Content-Type": "text/html; charset=utf-8"}

_INTERNAL = re.compile(
    r"(?i:\b(slot|cron|rrule|revision|workspace|target|attempt|token|tickwright|fires?|undefined)s?\b)"
    r"|\b(null|NaN|DE|BY|BYDAY|DTSTART|HTTP)\b|\d{4}-\d\d-\d\d|\w_\w|Europe/|Asia/|/v1/|\* \*"
)


class Customer(Visitor):
    def __init__(self, page, stack, receiver, workspace, product):
        super().__init__(page, stack, receiver, workspace)
        self.product = product
        self.put("/v1/targets/agent", {"type": "http", "url": receiver.url()})
        product.answer((200, HTML, _PAGE))

    def token(self, **fields):
        given = {"owner": "user:ann", "target": "agent", "timezone": "Europe/Berlin", **fields}
        return self.post("/v1/tokens", given)["token"]

    def routine(self, id="job", **fields):
        """As an agent or the product itself would write it."""
        own = {"owner": "user:ann", "target": {"ref": "agent"}, "timezone": "Europe/Berlin"}
        usual = {"name": str(id).title(), "schedule": "0 9 * * *", "input": {"prompt": "Read"}}
        return super().routine(id, **own | usual | {"remember": True} | fields)

    def routines(self):
        return self.get("/v1/routines?sort=created_at")["items"]

    def open(self, token=None, more="", sandbox=None):
        self.page.goto(self.product.url())
        self.page.evaluate(
            """([src, sandbox]) => {
                const frame = document.querySelector("iframe");
                if (sandbox) frame.sandbox = sandbox;
                frame.src = src;
                return new Promise((loaded) => (frame.onload = () => loaded()));
            }""",
            [f"{self.url}/portal/#token={token or self.token()}{more}", sandbox],
        )

    @property
    def frame(self):
        return (self.page.main_frame.child_frames or [self.page.main_frame])[0]

    def go(self, path):
        self.frame.evaluate("path => { location.hash = path }", path)

    def tell(self, message):
        self.page.evaluate("([data, to]) => frames[0].postMessage(data, to)", [message, self.url])

    def hand_over(self, token):
        self.tell({"type": "tickwright:token", "token": token})

    def _by_role(self, role, name):
        return self.frame.get_by_role(role, name=name, exact=True)

    button = partialmethod(_by_role, "button")
    link = partialmethod(_by_role, "link")
    heading = partialmethod(_by_role, "heading")
    region = partialmethod(_by_role, "region")

    def field(self, label):
        return self.frame.get_by_label(label, exact=True)

    def row(self, text):
        return self.frame.get_by_role("row").filter(has_text=text)

    @property
    def body(self):
        return self.frame.locator("body")

    def confirm(self, name):
        self.frame.get_by_role("dialog").get_by_role("button", name=name, exact=True).click()

    def lose_next_change(self, method):
        """The next such request reaches the service, and its answer never reaches the page."""

        def lose(route):
            if route.request.method != method or route.request.url.endswith("/preview"):
                return route.fallback()
            route.fetch()
            route.abort()
            return self.page.unroute("**/v1/**", lose)

        self.page.route("**/v1/**", lose)

    def internal_words(self):
        return [found[0] for found in _INTERNAL.finditer(self.body.inner_text())]

    def fits_the_screen(self):
        return self.frame.evaluate("document.documentElement.scrollWidth <= innerWidth")
