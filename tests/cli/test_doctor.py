"""Each part of the service is broken in turn, and the doctor must fail that part's check."""

import json
import re
import signal
from contextlib import suppress
from pathlib import Path

import boto3
import httpx
import pytest
from botocore.client import BaseClient

from tests.cli.examined import Examined
from tests.docs.test_pages import ROOT, anchors
from tests.support.watched_aws import aws_error
from tickwright.platform.clock import HOUR, MINUTE, SECOND
from tickwright.platform.work.tick import TickFailed
from tickwright_cli.doctor.report import CHECKS
from tickwright_cli.local.template import read_template

pytestmark = pytest.mark.slow

DEFAULTS = {name: str(each["Default"]) for name, each in read_template()["Parameters"].items()}
CAPPED = {"DispatchMaxConcurrency": "2", "SlowDispatchMaxConcurrency": "2"}


@pytest.fixture
def unticked(world, terminal, monkeypatch):
    return Examined(world, terminal, monkeypatch)


@pytest.fixture
def stack(unticked):
    unticked.world.tick()
    return unticked


def answers(status, **content):
    return lambda *_: httpx.Response(status, **content)


def is_unreachable(request, _):
    raise httpx.ConnectError("Connection refused", request=request)


def fail_aws(world, operation, code, status=400):
    def fail(call, proceed):
        if call.operation == operation:
            raise aws_error(code, status)
        return proceed()

    world.aws.interceptors.append(fail)


def test_a_sound_stack_passes_and_keeps_no_workspace(stack, receiver):
    found = stack.doctor()

    assert found.status == dict.fromkeys(CHECKS, "passed") | {"quota": "not_checked"}
    assert found.report.keys() == {"ok", "checks"}
    assert {tuple(check) for check in found.report["checks"]} == {("name", "status", "detail")}
    assert [(each.method, each.path) for each in receiver.requests] == [("GET", "/health")] * 2
    assert stack.workspaces() == []
    site = re.search(r"doctor-\w+", found.detail["site"])[0]
    assert stack.world.http("SitesApi", "GET", f"/{site}/", {"Host": "sites.test"}).status == 404
    assert stack.world.admin.key not in json.dumps(found.report)


def test_people_get_a_line_for_each_check_in_which_a_servers_text_stays_text(stack):
    stack.on("POST", "/hooks/", answers(502, text="\x1b[2J[red]Bad"))

    outcome = stack.terminal.run("doctor")

    *lines, _, tally = outcome.out.splitlines()
    assert [line[13:].split()[0] for line in lines] == list(CHECKS)
    assert lines[2].startswith("failed ")
    assert r"\x1b[2J[red]Bad" in lines[2]
    assert (outcome.status, tally) == (1, "6 passed, 1 failed, 2 not checked.")


@pytest.mark.parametrize(
    ("key", "words"), [("rotated", "is unknown"), ("a workspace's", "need the admin key")]
)
def test_without_the_admin_key_nothing_else_passes(stack, acme, key, words):
    stack.start_as(admin_key=acme.key if key == "a workspace's" else key)

    found = stack.doctor()

    assert found.status == dict.fromkeys(CHECKS, "not_checked") | {"key": "failed"}
    assert words in found.detail["key"]


@pytest.mark.parametrize(
    ("path", "fault", "words"),
    [
        ("/health", is_unreachable, "came from the local stack"),
        ("/health", answers(200, text="<html>"), "PublicApiUrl"),
        ("/health", answers(500, json={"message": "Internal Server Error"}), "sam build"),
        ("/v1/admin/", answers(404, json={"code": "no_route", "detail": "None."}), "#upgrade"),
    ],
)
def test_an_api_that_is_absent_broken_or_old_fails_the_key(stack, path, fault, words):
    stack.on("GET", path, fault)

    found = stack.doctor()

    assert (found.failed, stack.workspaces()) == (["key"], [])
    assert words in found.detail["key"]


def test_a_new_stack_is_given_time_for_its_first_tick(unticked, world):
    first_tick_at = world.clock.now() + 119 * SECOND

    def pass_time(duration):
        world.advance(duration)
        if world.clock.now() >= first_tick_at:
            world.tick()
            unticked.pass_time = world.advance

    unticked.pass_time = pass_time

    assert unticked.doctor().status["tick"] == "passed"


def test_a_tick_that_never_ran_fails(unticked, world):
    unticked.pass_time = world.outage

    found = unticked.doctor()

    assert found.status["tick"] == "failed"
    assert "has never finished" in found.detail["tick"]


@pytest.mark.parametrize(("silence", "status"), [(119 * SECOND, "passed"), (4 * MINUTE, "failed")])
def test_a_tick_is_recent_for_as_long_as_two_can_be_apart(stack, world, silence, status):
    world.outage(silence)

    assert stack.doctor().status["tick"] == status


def test_a_tick_that_is_stuck_on_one_shard_fails(stack, world):
    def deny_one_shard(call, proceed):
        if "far#1" in str(call.request):
            raise aws_error("AccessDeniedException")
        return proceed()

    world.outage(HOUR)
    with world.aws.intercepted(deny_one_shard), pytest.raises(TickFailed):
        world.tick()

    found = stack.doctor()

    assert found.failed == ["tick"]
    assert "DueShards" in found.detail["tick"]


def test_without_dispatch_no_run_passes_and_the_delay_is_not_checked(stack, world):
    stack.pass_time = world.outage

    found = stack.doctor()

    assert (found.failed, found.status["wake"]) == (["webhook", "schedule"], "not_checked")
    assert "Dispatch is throttled" in found.detail["schedule"]
    assert stack.workspaces() == []


def test_a_late_run_is_a_warning_with_its_lateness(stack, world):
    def hold_back(_, proceed):
        answer = proceed()
        (wake,) = world.queue.messages
        wake.visible_at = wake.ready_at + 12 * SECOND
        return answer

    stack.on("PUT", "/routines/schedule", hold_back)

    found = stack.doctor()

    assert (found.failed, found.status["schedule"]) == ([], "warning")
    assert "12 s after its slot" in found.detail["schedule"]


def test_a_run_that_cannot_reach_its_target_fails(stack, receiver):
    receiver.answer(503, path="/health")

    found = stack.doctor()

    assert found.failed == ["webhook", "schedule"]
    assert "HTTP 503" in found.detail["schedule"]
    assert "NAT gateway" in found.detail["schedule"]


def test_a_delivery_that_the_address_guard_stops_is_not_checked(stack, world):
    world.deploy(AllowPrivateTargets="false")

    found = stack.doctor()

    assert found.failed == []
    assert (found.status["schedule"], found.status["webhook"]) == ("not_checked", "not_checked")


@pytest.mark.parametrize("operation", ["PutObject", "GetObject"])
def test_a_webhook_whose_body_cannot_pass_through_the_bucket_fails(stack, world, operation):
    def deny_payloads(call, proceed):
        if call.operation == operation and call.request["Key"].startswith("payloads/"):
            raise aws_error("AccessDenied", 403)
        return proceed()

    with world.aws.intercepted(deny_payloads):
        assert stack.doctor().failed == ["webhook"]


def test_a_webhooks_body_that_a_new_bucket_does_not_show_yet_is_explained(stack, world):
    fail_aws(world, "GetObject", "NoSuchKey", 404)

    detail = stack.doctor().detail["webhook"]

    assert "15 minutes" in detail
    assert "NAT gateway" not in detail


def test_a_webhook_that_is_throttled_once_fails_as_githubs_would(stack):
    throttles = [httpx.Response(503, json={"message": "Service Unavailable"})]
    stack.on("POST", "/hooks/", lambda _, proceed: throttles.pop() if throttles else proceed())

    found = stack.doctor()

    assert found.failed == ["webhook"]
    assert "throttled" in found.detail["webhook"]


def test_a_forged_webhook_that_is_accepted_fails(stack, monkeypatch):
    monkeypatch.setattr("tickwright.webhooks.ingress.is_authentic", lambda *_, **__: True)

    assert "wrong signature got 202" in stack.doctor().detail["webhook"]


def ignores_the_signature(request, proceed):
    answer = proceed()
    return httpx.Response(200) if answer.status_code == 403 else answer


@pytest.mark.parametrize(
    ("s3", "words"),
    [
        (answers(200), "not enforcing"),
        (ignores_the_signature, "not enforcing"),
        (answers(403, text="<Code>AccessDenied</Code><Key>ASIA</Key>"), "403 AccessDenied."),
        (is_unreachable, "did not answer"),
    ],
)
def test_an_upload_that_s3_does_not_check_or_take_fails(stack, s3, words):
    stack.on("PUT", "X-Amz-Signature", s3)

    found = stack.doctor()

    assert (found.failed, found.status["site"]) == (["upload"], "not_checked")
    assert words in found.detail["upload"]
    assert not re.search("ASIA|X-Amz", found.detail["upload"])


def test_an_object_that_a_new_bucket_does_not_show_yet_is_explained(stack, world):
    fail_aws(world, "HeadObject", "404", 404)

    found = stack.doctor()

    assert found.failed == ["upload"]
    assert "15 minutes" in found.detail["upload"]


@pytest.mark.parametrize("fault", [answers(500), answers(200, text="Parked"), is_unreachable])
def test_a_site_that_is_not_served_fails(stack, fault):
    stack.on("GET", "sites.test", fault)

    assert stack.doctor().failed == ["site"]


def test_a_sites_domain_that_leads_nowhere_names_the_record_to_make(stack, world):
    world.deploy(SitesDomain="sites.example")
    stack.on("GET", ".sites.example", is_unreachable)

    found = stack.doctor()

    assert found.failed == ["site"]
    assert "SitesDomainTarget" in found.detail["site"]


def test_a_wake_that_sqs_refuses_fails_although_runs_go_on_without_their_group(stack, world):
    def refuse_the_pair(call, proceed):
        entries = call.request.get("Entries", ())
        refused = [e for e in entries if e.get("DelaySeconds") and "MessageGroupId" in e]
        failed = [{"Id": each["Id"], "Code": "InvalidParameterValue"} for each in refused]
        return {"Failed": failed} if failed else proceed()

    with world.aws.intercepted(refuse_the_pair):
        found = stack.doctor()

    assert found.failed == ["wake"]
    assert "InvalidParameterValue" in found.detail["wake"]


def test_a_wake_that_the_role_may_not_send_fails(stack, world):
    fail_aws(world, "SendMessageBatch", "AccessDenied", 403)
    stack.pass_time = world.outage

    found = stack.doctor()

    assert "wake" in found.failed
    assert "AccessDenied" in found.detail["wake"]


def test_a_delay_that_sqs_ignores_fails_the_wake(stack, world):
    def deliver_everything_at_once(duration):
        if messages := world.queue.take(world.clock.now() + HOUR):
            world.dispatch(messages)
        world.advance(duration)

    stack.pass_time = deliver_everything_at_once

    found = stack.doctor()

    assert found.failed == ["schedule", "wake"]
    assert "ignoring the delay" in found.detail["wake"]


@pytest.mark.parametrize(("slowness", "status"), [(7, "failed"), (14, "not_checked")])
def test_a_slow_dispatch_is_not_taken_for_a_delay_that_was_kept(stack, world, slowness, status):
    def ignore_the_delay_but_be_slow(_, proceed):
        answer = proceed()
        if answer.is_success:
            world.clock.sleep(slowness * SECOND)
            world.dispatch(world.queue.take(world.clock.now() + HOUR))
        return answer

    stack.on("PUT", "/routines/schedule", ignore_the_delay_but_be_slow)
    stack.on("POST", "/hooks/", ignore_the_delay_but_be_slow)

    assert stack.doctor().status["wake"] == status


def test_a_dispatch_that_only_begins_late_is_not_taken_for_an_ignored_delay(stack, world):
    begins_at = world.clock.now() + 80 * SECOND

    def pass_time(duration):
        (world.outage if world.clock.now() < begins_at else world.advance)(duration)

    stack.pass_time = pass_time

    assert stack.doctor().status["wake"] == "not_checked"


def test_the_probe_has_a_delay_and_a_group_and_dispatch_drops_it(world):
    assert world.admin.post("/v1/admin/wake-probe")["accepted"]

    (message,) = world.queue.messages
    assert message.group
    assert message.visible_at > world.clock.now()
    assert (world.dispatch([message]), world.items()) == ([], [])


@pytest.mark.parametrize(
    ("quota", "parameters", "status", "words"),
    [
        (10, {}, "failed", "DispatchMaxConcurrency=2"),
        (10, {"DispatchMaxConcurrency": "2"}, "failed", "all but 3"),
        (10, CAPPED, "warning", "leaves 6"),
        (1000, {}, "passed", "1,000"),
        (1000, {"DispatchReservedConcurrency": "50"}, "passed", "50 are reserved"),
        (1000, {"DispatchReservedConcurrency": "3", **CAPPED}, "warning", "less than its queues"),
    ],
)
def test_the_quota_is_held_against_what_dispatch_may_take(stack, quota, parameters, status, words):
    # The quota needs no key, and is the likeliest cause when the API does not answer.
    stack.start_as(admin_key="wrong", account_concurrency=quota, parameters=DEFAULTS | parameters)

    found = stack.doctor()

    assert found.status["quota"] == status
    assert words in found.detail["quota"]


def test_a_limit_that_the_cdk_took_out_of_the_template_leaves_the_quota_unchecked(stack):
    kept = {name: value for name, value in DEFAULTS.items() if name != "DispatchMaxConcurrency"}
    stack.start_as(admin_key="wrong", account_concurrency=10, parameters=kept)

    found = stack.doctor()

    assert found.status["quota"] == "not_checked"
    assert "no parameter DispatchMaxConcurrency to" in found.detail["quota"]


@pytest.fixture
def stack_name(stack, world, ministack, monkeypatch):
    """A CloudFormation stack with the real parameters, whose outputs lead to the world."""
    monkeypatch.setenv("AWS_ENDPOINT_URL", ministack)
    outputs = {"ApiUrl": stack.url, "AdminKeyArn": world.settings.admin_key}
    template = {
        "Parameters": read_template()["Parameters"],
        "Resources": {"Queue": {"Type": "AWS::SQS::Queue"}},
        "Outputs": {name: {"Value": value} for name, value in outputs.items()},
    }
    name, cloudformation = world.template.stack_name, boto3.Session().client("cloudformation")
    cloudformation.create_stack(StackName=name, TemplateBody=json.dumps(template))
    cloudformation.get_waiter("stack_create_complete").wait(
        StackName=name, WaiterConfig={"Delay": 0.1, "MaxAttempts": 300}
    )
    Path(".tickwright/dev.json").unlink()
    return name


@pytest.mark.parametrize(
    ("limits", "status", "words"),
    [
        ((10, 10), "failed", "#in-a-new-account"),
        ((1000, 400), "passed", "400 are not reserved"),
        (None, "not_checked", "lambda:GetAccountSettings"),
    ],
)
def test_a_named_stack_has_its_accounts_quota_read(
    stack, stack_name, monkeypatch, limits, status, words
):
    call_aws = BaseClient._make_api_call

    def account(client, operation, request):
        if operation != "GetAccountSettings":
            return call_aws(client, operation, request)
        if limits is None:
            raise aws_error("AccessDeniedException", 403)
        names = ("ConcurrentExecutions", "UnreservedConcurrentExecutions")
        return {"AccountLimit": dict(zip(names, limits, strict=True))}

    monkeypatch.setattr(BaseClient, "_make_api_call", account)

    found = stack.doctor("--stack", stack_name)

    assert found.status == dict.fromkeys(CHECKS, "passed") | {"quota": status}
    assert words in found.detail["quota"]


def test_with_only_the_admin_key_the_quota_is_not_checked(stack, world, monkeypatch):
    monkeypatch.setenv("TICKWRIGHT_URL", stack.url)
    monkeypatch.setenv("TICKWRIGHT_API_KEY", world.admin.key)

    found = stack.doctor()

    assert (found.failed, found.status["quota"]) == ([], "not_checked")
    assert "--stack" in found.detail["quota"]


def test_a_stack_that_is_not_found_still_gives_a_report(stack, ministack, monkeypatch):
    monkeypatch.setenv("AWS_ENDPOINT_URL", ministack)

    found = stack.doctor("--stack", "absent")

    assert found.status == dict.fromkeys(CHECKS, "not_checked") | {"key": "failed"}
    assert "Check the stack's name" in found.detail["key"]


def test_options_that_contradict_each_other_are_refused(terminal):
    assert "go with --stack" in terminal.fails("doctor", "--region", "eu-west-1")
    assert "leave out --url" in terminal.fails("doctor", "--stack", "a", "--state", "b")


@pytest.fixture(autouse=True)
def ctrl_c_as_in_a_terminal():
    """A shell starts a background job with SIGINT ignored, and the doctor would respect that."""
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, inherited)


def interrupts(number):
    def interrupt(_, proceed):
        signal.raise_signal(number)
        return proceed()

    return interrupt


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize(
    "requests",
    [
        ["GET /health"],
        ["POST /v1/workspaces"],
        ["GET /runs"],
        ["DELETE /v1/workspaces"],
        ["GET /runs", "DELETE /v1/workspaces"],
    ],
    ids=" and ".join,
)
def test_a_signal_at_any_step_leaves_no_workspace(stack, number, requests):
    handler = signal.getsignal(number)
    for request in requests:
        stack.on(*request.split(), interrupts(number))

    outcome = stack.terminal.run("doctor")

    assert (outcome.status, stack.workspaces()) == (128 + number, [])
    assert signal.getsignal(number) is handler


def test_a_deletion_that_hangs_can_be_interrupted_and_names_what_is_left(stack, world):
    def hang(request, proceed):
        world.clock.sleep(10 * SECOND)
        return interrupts(signal.SIGINT)(request, proceed)

    stack.on("GET", "/runs", interrupts(signal.SIGINT))
    stack.on("DELETE", "/v1/workspaces", hang)

    outcome = stack.terminal.run("doctor", "--json")

    (left,) = stack.workspaces()
    assert (outcome.status, outcome.out) == (130, "")
    assert f"tickwright workspaces delete {left}" in outcome.err


def test_a_workspace_that_cannot_be_deleted_fails_and_is_named(stack):
    stack.on("DELETE", "/v1/workspaces", answers(503))

    found = stack.doctor()

    (left,) = stack.workspaces()
    assert found.failed == ["cleanup"]
    assert f"tickwright workspaces delete {left}" in found.detail["cleanup"]


@pytest.mark.parametrize(("losses", "failed"), [(1, []), (99, ["key"])])
def test_a_workspace_whose_creation_went_unanswered_is_deleted_too(stack, losses, failed):
    remaining = iter(range(losses))

    def lose_the_answer(request, proceed):
        answer = proceed()
        with suppress(StopIteration):
            next(remaining)
            raise httpx.ReadTimeout("timed out", request=request)
        return answer

    stack.on("POST", "/v1/workspaces", lose_the_answer)

    assert (stack.doctor().failed, stack.workspaces()) == (failed, [])


def test_every_page_that_the_advice_names_exists():
    source = "".join(
        path.read_text() for path in (ROOT / "tools/tickwright_cli/doctor").glob("*.py")
    )
    named = set(re.findall(r"(docs/[\w/-]+\.md)(?:#([\w-]+))?", source))

    assert len(named) > 10
    assert [(page, at) for page, at in named if at not in {"", *anchors(ROOT / page)}] == []
