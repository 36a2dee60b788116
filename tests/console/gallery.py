"""Screenshots of every page, light, dark and at phone width, for looking at after a change.

    python -m tests.console.gallery FOLDER

The real service lives through a day on a virtual clock. `overview-light.png` is docs/console.png.
"""

import os
import random
import sys
import tempfile
import threading
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from tests.console.chromium import chromium
from tests.releases.publishing import Publisher
from tests.support.receiver import Receiver
from tests.support.world import World
from tickwright.platform.clock import HOUR, MINUTE
from tickwright_cli.local.emulator import Emulator
from tickwright_cli.local.gateway import Gateway
from tickwright_cli.local.isolation import isolated_environment

LOOKS = {
    "light": {"viewport": {"width": 1240, "height": 800}},
    "dark": {"viewport": {"width": 1240, "height": 800}, "color_scheme": "dark"},
    "phone": {"viewport": {"width": 375, "height": 740}, "is_mobile": True, "has_touch": True},
}
BUSINESS_DAYS = {"weekends": True, "holidays": ["DE-BY"], "then": "previous"}
ROUTINES = {
    "sync-inventory": ("Sync inventory", {"schedule": "*/15 * * * *"}),
    "refresh-dashboards": ("Refresh dashboards", {"schedule": "*/10 7-18 * * *"}),
    "send-invoices": ("Send invoices", {"schedule": "20 * * * *", "labels": {"team": "billing"}}),
    "export-ledger": ("Export the ledger", {"schedule": "0 */6 * * *", "retry": {"backoff": 600}}),
    "morning-digest": ("Morning digest", {"schedule": "0 9 * * MON-FRI", "input": {"top": 5}}),
    "close-the-books": ("Close the books", {"schedule": "0 18 L * *", "paused": True}),
    "pay-salaries": ("Pay salaries", {"schedule": "0 9 L * *", "days_off": BUSINESS_DAYS}),
    "index-orders": ("Index new orders", {"remember": True, "input": {"since": "{{ run.date }}"}}),
    "review-pulls": ("Review pull requests", {"webhook": {"verify": "github"}}),
}


def live_a_day(world):
    acme, dice = world.workspace("acme", timezone="Europe/Berlin"), random.Random(4)
    shop = Publisher(acme)
    shop.surface("public", "storefront")
    shop.surface("private", "storefront-next")
    for version, description in (("2.3.0", "Gift cards"), ("2.3.1", "Faster search")):
        shop.publish(version, {"/index.html": version.encode()}, description=description)
        shop.promote(version, "storefront")
    acme.put("/v1/surfaces/storefront/follow")
    for id, (name, fields) in ROUTINES.items():
        acme.routine(id, f"/{id}", **{"name": name, "retry": {"attempts": 3}, **fields})

    def pass_time(half_hours):
        for _ in range(half_hours):
            is_daytime = 7 <= world.clock.now() // HOUR % 24 < 20
            for _ in range(dice.randrange(2, 8) if is_daytime else dice.randrange(3)):
                acme.start("index-orders")
            world.advance(30 * MINUTE)

    def answer(id, status, text=b""):
        headers = {"Content-Type": "application/json" if text[:1] == b"{" else "text/plain"}

        def slowly(_):
            world.clock.instant += dice.randrange(80, 900)
            return status, headers, text

        world.receiver.answer(slowly, path=f"/{id}")

    for id in ROUTINES:
        answer(id, 200)
    answer("index-orders", 200, b'{"indexed":128,"cursor":"ord_8841","shards":["eu-1","eu-2"]}')
    pass_time(22)
    answer("sync-inventory", 503, b"The warehouse is down for maintenance")
    pass_time(2)
    answer("sync-inventory", 200)
    for run in acme.runs("sync-inventory", status="failed"):
        acme.post(f"/v1/runs/{run['id']}/replay")
    shop.publish("2.4.0", {"/index.html": b"2.4.0"}, description="One-page checkout")
    shop.promote("2.4.0", "storefront")
    pass_time(22)
    shop.revoke("2.4.0", "Checkout charges shipping twice.")
    acme.post("/v1/surfaces/storefront/rollback")
    shop.publish("2.4.1", {"/index.html": b"2.4.1"}, description="Charge shipping once")
    answer("send-invoices", 502, b"The mail relay refused the connection")
    pass_time(4)
    answer("export-ledger", 429, b"Too many exports at once")
    acme.start("export-ledger")
    world.advance(4 * MINUTE)
    return acme


def take_customers(world):
    """More workspaces, for the operator's view. Returns a run that a webhook made."""
    agent = {"type": "http", "url": world.receiver.url("/agent"), "headers": {"X-Key": "k"}}
    world.admin.put("/v1/admin/targets/agent", agent)
    world.admin.patch("/v1/workspaces/acme", {"labels": {"plan": "enterprise", "region": "eu"}})
    world.workspace("initech", labels={"plan": "trial"}, limits={"runs_per_day": 0})
    globex = world.workspace("globex", labels={"plan": "pro"}, limits={"runs_per_day": 5})
    globex.routine("heartbeat", "/heartbeat", schedule="* * * * *")
    hook = {"verify": "token", "id_header": "X-Delivery", "event_header": "X-Event"}
    orders = globex.routine("ship-orders", "/ship", webhook=hook, retry={"backoff": 120})["webhook"]
    refusal = b'{"error":{"code":"address_invalid","message":"No such postcode","field":"zip"}}'
    world.receiver.answer((422, {"Content-Type": "application/json"}, refusal), path="/ship")
    headers = {"Authorization": f"Bearer {orders['secret']}", "Content-Type": "application/json"}
    headers |= {"X-Delivery": "evt_1042", "X-Event": "order.paid"}
    order = b'{"order":1042,"total":"84.00","address":{"zip":"0000","country":"NO"}}'
    world.http("HttpApi", "POST", urlsplit(orders["url"]).path, headers, order)
    world.advance(9 * MINUTE)
    return globex.runs("ship-orders")[0]["id"]


@contextmanager
def a_day_served():
    """Gives the pages to see by each link that signs in, and the service's time in seconds."""
    os.environ.update(isolated_environment("http://127.0.0.1:9"), POWERTOOLS_METRICS_NAMESPACE="T")
    with tempfile.TemporaryDirectory() as folder, Receiver() as receiver, Gateway(0) as gateway:
        emulator = Emulator(Path(folder), persist=False)
        try:
            emulator.wait_until_ready()
            world = World(emulator.endpoint, receiver)
            acme = live_a_day(world)
            delivered = take_customers(world)

            def answer(method, target, headers, body):
                got = world.http("HttpApi", method, target, dict(headers), body)
                return got.status, got.headers, got.body

            gateway.answer = answer
            threading.Thread(target=gateway.serve_forever, daemon=True).start()
            pages = {
                name: name for name in ("routines", "new-routine", "runs", "surfaces", "audit")
            }
            pages |= {
                "overview": "",
                "routine": "routines/send-invoices",
                "webhook": "routines/review-pulls",
                "editor": "routines/morning-digest/edit",
                "calendar": "routines/pay-salaries/edit",
                "run": f"runs/{acme.runs('send-invoices', status='failed')[-1]['id']}",
                "output": f"runs/{acme.runs('index-orders')[0]['id']}",
                "surface": "surfaces/storefront",
            }
            operators = {name: f"admin/{name}" for name in ("failing", "usage", "targets")}
            operators |= {
                "workspaces": "admin",
                "settings": "admin/workspaces/globex",
                "target": "admin/targets/agent",
                "over-budget": "in/globex/runs",
                "delivery": f"in/globex/runs/{delivered}",
            }
            link = f"{gateway.url}/console/#key="
            tours = {link + acme.key: pages, link + world.admin.key: operators}
            yield tours, world.clock.now() / 1000
            gateway.shutdown()
        finally:
            emulator.stop()


def photograph(folder, tours, now, looks=LOOKS):
    console = next(iter(tours)).partition("#")[0]
    with chromium() as browser:
        for look, options in looks.items():
            page = browser.new_page(locale="en-GB", timezone_id="Europe/Berlin", **options)
            page.clock.set_fixed_time(now)
            page.goto(console)
            page.get_by_label("API key").wait_for()
            page.screenshot(path=folder / f"sign-in-{look}.png")
            for link, pages in tours.items():
                page.goto(link)
                page.get_by_role("navigation").wait_for()
                for name, path in pages.items():
                    page.goto(f"{console}#/{path}")
                    page.reload(wait_until="networkidle")
                    page.screenshot(path=folder / f"{name}-{look}.png", animations="disabled")


if __name__ == "__main__":
    with a_day_served() as served:
        photograph(Path(sys.argv[1]), *served)
