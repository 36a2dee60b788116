"""What a customer does, from end to end. Each journey asserts, and can be made again."""

import re
import time

from standardwebhooks import Webhook

from tests.mcp.agent import INBOX, Agent
from tests.releases.publishing import Publisher
from tests.support.client import Client
from tests.support.dev_stack import eventually
from tickwright.platform.clock import rfc3339


def delivery(stack, customer, routine_id):
    """The signed request that reached the routine's target."""
    path = f"/{customer.workspace}/{routine_id}"
    request, *_ = eventually(lambda: stack.receiver.at(path))
    Webhook(customer.signing_secret).verify(request.body, request.headers)
    return request


def routine(customer, routine_id, **fields):
    return customer.routine(routine_id, f"/{customer.workspace}/{routine_id}", **fields)


def ending(customer, run_id):
    eventually(lambda: customer.run(run_id)["finished_at"])
    return customer.run(run_id)


def scheduled_run(stack):
    """The writer's own wake is thrown away, so that the run depends on tick."""
    customer = stack.workspace()
    weekly = routine(customer, "weekly", schedule="0 9 * * MON", timezone="Europe/Berlin")
    assert weekly["next_run_at"].endswith(("T07:00:00Z", "T08:00:00Z"))
    due = int(time.time()) + 15
    routine(customer, "once", schedule=rfc3339(due * 1000))
    stack.aws("sqs").purge_queue(QueueUrl=stack.resource("WakeQueue"))

    assert stack.announce_all()["Announced"] >= 1

    sent = delivery(stack, customer, "once").data
    assert time.time() >= due
    assert (sent["trigger"], sent["scheduled_at"]) == ("schedule", rfc3339(due * 1000))
    assert ending(customer, sent["run_id"])["status"] == "succeeded"
    assert [run["id"] for run in customer.all("/v1/runs")] == [sent["run_id"]]


def agent(stack):
    """A tool makes and runs an owner's routine, and the portal's page loads."""
    customer = stack.workspace()
    url = stack.receiver.url(f"/{customer.workspace}/agent")
    customer.put("/v1/targets/agent", {"type": "http", "url": url})
    tools = Agent(stack, customer.post("/v1/tokens", {"owner": "user:42", "target": "agent"}))

    tools.call("run_routine", routine_id=tools.create(schedule="in 1d")["routine_id"])

    sent = delivery(stack, customer, "agent").data
    assert (sent["owner"], sent["input"]) == ("user:42", {"prompt": INBOX["prompt"]})
    page = stack.http("HttpApi", "GET", "/portal/")
    assert "frame-ancestors" in page.headers["content-security-policy"]
    script = re.search(r'src="(\w+/portal\.js)"', page.body.decode())[1]
    assert stack.http("HttpApi", "GET", f"/portal/{script}").status == 200


def webhook(stack):
    """The body is large enough to pass through the bucket, and the run ends by callback."""
    customer, body = stack.workspace(), "x" * 100_000
    hook = routine(customer, "hook", webhook={"rate_limit": 100}, completion="callback")["webhook"]
    sender = Client(stack, hook["secret"])
    request = {"body": body.encode(), "headers": {"Idempotency-Key": "order-1"}}

    accepted = sender.post(hook["url"], **request)

    assert sender.post(hook["url"], **request) == {**accepted, "status": "duplicate"}
    sent = delivery(stack, customer, "hook").data
    assert (sent["run_id"], sent["delivery"]["body"]) == (accepted["run_id"], body)
    assert sent["callback"]["url"].startswith(stack.output("ApiUrl"))
    target = Client(stack, sent["callback"]["token"])
    assert target.get(sent["callback"]["url"])["delivery"]["body"] == body
    target.post(sent["callback"]["url"] + "/complete", {"status": "succeeded"})
    assert ending(customer, sent["run_id"])["status"] == "succeeded"


def release(stack):
    """Published, served as a site, pinned by another customer's run, and recalled."""
    owner, follower = stack.workspace(), stack.workspace()
    route, page, video = owner.workspace, b"<h1>Shop</h1>", bytes(5 << 20)
    publisher = Publisher(owner)
    publisher.surface("public", route)
    publisher.publish("v1", {"/index.html": page, "/intro.mp4": video})
    publisher.promote("v1", route)

    site = stack.http("SitesApi", "GET", f"/{route}/")
    assert (site.status, site.body) == (200, page)
    link = stack.http("SitesApi", "GET", f"/{route}/intro.mp4").headers["location"]
    assert link.startswith(stack.endpoint)
    assert stack.web.get(link).content == video

    routine(follower, "pinned", surface=route, completion="callback")
    run_id = follower.start("pinned")
    sent = delivery(stack, follower, "pinned").data
    assert sent["release"]["id"] == "v1"
    target = Client(stack, sent["callback"]["token"])
    assert target.request("GET", sent["callback"]["url"] + "/release/index.html").body == page

    publisher.revoke("v1")
    assert ending(follower, run_id)["reason"] == "release_revoked"
    assert stack.http("SitesApi", "GET", f"/{route}/").status == 503
    eventually(lambda: owner.all("/v1/obligations", state="acknowledged"))
