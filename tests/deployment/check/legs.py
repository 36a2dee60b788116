"""`make deploy-check`: one stack, built and deployed by the SAM CLI, taken through these in order.

The file's name keeps it out of `make test`.
"""

import json
import subprocess

import pytest

from tests.deployment.check import journeys
from tests.deployment.check.doctor import run_doctor
from tests.support.dev_stack import eventually

ELF_MACHINES = {"x86_64": 62, "aarch64": 183}


def test_the_layer_has_every_extension_for_both_architectures(sam):
    found = {machine: set() for machine in ELF_MACHINES}
    for extension in sam.layer.rglob("*.so"):
        module, tag, _ = extension.name.split(".")
        machine = tag.removeprefix("cpython-313-").removesuffix("-linux-gnu")
        assert extension.read_bytes()[18] == ELF_MACHINES[machine]
        found[machine].add(module)

    assert found["aarch64"] == found["x86_64"] >= {"_pydantic_core", "_rust"}


def test_all_of_the_layer_is_bytecode_that_needs_no_file_times(sam):
    unchecked_hash = (1).to_bytes(4, "little")

    for source in sam.layer.rglob("*.py"):
        compiled = source.parent / "__pycache__" / f"{source.stem}.cpython-313.pyc"
        assert compiled.read_bytes()[4:8] == unchecked_hash


def test_every_module_of_the_service_imports_from_the_layer_alone(sam, lambda_python):
    program = (
        "import pkgutil, sys; sys.path.insert(0, sys.argv[1]); import tickwright\n"
        "for found in pkgutil.walk_packages(tickwright.__path__, 'tickwright.'):\n"
        "    __import__(found.name)"
    )

    done = subprocess.run([lambda_python, "-c", program, sam.layer], capture_output=True, text=True)

    assert (done.returncode, done.stderr) == (0, "")


def test_the_guided_deploy_makes_a_stack_that_serves_its_api_and_console(stack):
    assert stack.http("HttpApi", "GET", "/health").json["status"] == "ok"
    assert "/v1/apps" in stack.http("HttpApi", "GET", "/openapi.json").json["paths"]
    assert b"<html" in stack.http("HttpApi", "GET", "/console/").body


def test_a_scheduled_run_is_announced_delivered_and_settled(stack):
    journeys.scheduled_run(stack)


def test_a_webhook_becomes_one_run(stack):
    journeys.webhook(stack)


def test_a_token_opens_the_tools_and_the_portal_is_served(stack):
    journeys.agent(stack)


def test_a_release_is_published_served_pinned_and_recalled(stack):
    journeys.release(stack)


def test_a_deleted_workspaces_payloads_leave_the_bucket(stack):
    def payloads():
        where = {"Bucket": stack.output("BucketName"), "Prefix": "payloads/"}
        return stack.aws("s3").list_object_versions(**where).get("Versions")

    assert payloads()
    for workspace in stack.admin.all("/v1/workspaces"):
        stack.admin.delete(f"/v1/workspaces/{workspace['id']}")

    eventually(lambda: not payloads())


def test_logs_name_the_run_and_hold_none_of_the_keys(stack):
    customer = stack.workspace()
    journeys.routine(customer, "logged")
    run_id = customer.start("logged")

    line, *_ = eventually(lambda: [line for line in stack.log_lines() if run_id in line])

    logged = json.loads(line)
    assert (logged["workspace_id"], logged["routine_id"]) == (customer.workspace, "logged")
    log = "".join(stack.log_lines())
    assert not [
        key for key in (customer.key, customer.signing_secret, stack.admin.key) if key in log
    ]


def test_the_schedule_invokes_tick(stack):
    def ticks():
        return sum('"Ticks":[' in line for line in stack.log_lines())

    eventually(lambda: ticks() > stack.ticks_by_hand, timeout=90)


def test_the_doctor_finds_the_stack_by_its_name_and_passes_every_check(stack, monkeypatch):
    before = stack.admin.all("/v1/workspaces")

    checks = run_doctor(stack, monkeypatch)

    assert [check for check in checks.values() if check["status"] != "passed"] == []
    assert stack.admin.all("/v1/workspaces") == before


def test_nothing_so_far_was_denied(stack):
    assert stack.denials() == []


def test_an_update_restores_a_backup_raises_the_ceiling_and_grants_one_queue(stack, sam):
    sqs, dynamodb, table = stack.aws("sqs"), stack.aws("dynamodb"), stack.output("TableName")
    granted, other = (sqs.create_queue(QueueName=name)["QueueUrl"] for name in ("granted", "other"))
    prefix = "arn:aws:sqs:us-east-1:000000000000:"
    customer = stack.workspace(allowed_targets=[f"{prefix}*"])
    journeys.routine(customer, "survivor")
    dynamodb.restore_table_to_point_in_time(
        SourceTableName=table, TargetTableName=f"{table}-restored", UseLatestRestorableTime=True
    )
    customer.delete("/v1/routines/survivor")

    sam.deploy_again(
        RestoredTableSuffix="-restored",
        DueShards=16,
        WarmWriteUnits=8000,
        DispatchReservedConcurrency=50,
        MinimumPollers=2,
        TargetQueueArns=f"{prefix}granted",
    )
    stack.announce_all()

    # The signature shows that the key ring came through the update too.
    customer.start("survivor")
    journeys.delivery(stack, customer, "survivor")
    runs = {}
    for name in ("granted", "other"):
        customer.routine(name, target={"type": "sqs", "arn": prefix + name}, retry={"attempts": 1})
        runs[name] = journeys.ending(customer, customer.start(name))
    assert (runs["granted"]["status"], runs["other"]["status"]) == ("succeeded", "failed")
    (message,) = sqs.receive_message(QueueUrl=granted)["Messages"]
    assert json.loads(message["Body"])["data"]["run_id"] == runs["granted"]["id"]
    assert "Messages" not in sqs.receive_message(QueueUrl=other)


@pytest.mark.parametrize(
    ("role", "action", "journey"),
    [
        ("ApiRole", "dynamodb:PutItem", journeys.scheduled_run),
        ("TickRole", "sqs:SendMessage", journeys.scheduled_run),
        ("WebhookRole", "s3:PutObject", journeys.webhook),
        ("ReleaseRole", "dynamodb:ConditionCheckItem", journeys.release),
        ("SitesRole", "s3:GetObjectVersion", journeys.release),
    ],
)
def test_with_one_permission_removed_the_journey_fails(stack, role, action, journey):
    with stack.without_permission(role, action), pytest.raises(AssertionError):
        journey(stack)

    eventually(lambda: [denial for denial in stack.denials() if action in denial], timeout=10)


def test_with_two_permissions_removed_the_doctor_fails_just_their_checks(stack, monkeypatch):
    stack.announce_all()
    with (
        stack.without_permission("WebhookRole", "s3:PutObject"),
        stack.without_permission("SitesRole", "s3:GetObjectVersion"),
    ):
        checks = run_doctor(stack, monkeypatch)

    failed = [name for name, check in checks.items() if check["status"] == "failed"]
    assert failed == ["webhook", "site"], checks
