"""What AWS does and no emulator shows, answered in the expanded template."""

import json
import re

import pytest

from tests.deployment.deployed import FUNCTIONS, listed
from tests.deployment.expansion import ROOT
from tickwright.platform.clock import MINUTE, SECOND
from tickwright.platform.store.due import LOOK_AHEAD
from tickwright.platform.work.dispatcher import LONGEST_JOB
from tickwright_cli.local.template import read_template


def test_wakes_are_never_held_back_for_a_batch_and_fail_one_by_one(default):
    sources = default.all("Lambda::EventSourceMapping").values()

    assert {source["EventSourceArn"] for source in sources} == {
        "<WakeQueue.Arn>",
        "<SlowQueue.Arn>",
    }
    for source in sources:
        assert source["MaximumBatchingWindowInSeconds"] == 0
        assert source["FunctionResponseTypes"] == ["ReportBatchItemFailures"]


@pytest.mark.parametrize("name", ["WakeQueue", "SlowQueue"])
def test_a_wake_queue_can_delay_each_message_and_outwaits_dispatch(default, name):
    queue = default[name]

    assert "FifoQueue" not in queue
    assert queue["VisibilityTimeout"] > default["DispatchFunction"]["Timeout"]
    assert queue["RedrivePolicy"]["deadLetterTargetArn"] == "<DeadLetters.Arn>"


def test_dispatch_has_a_minute_to_claim_and_then_time_for_the_longest_request(default):
    assert default["DispatchFunction"]["Timeout"] * SECOND >= MINUTE + LONGEST_JOB


def test_dispatch_alone_may_wake_itself_without_end(default):
    functions = default.all("Lambda::Function")

    assert [name for name in functions if functions[name].get("RecursiveLoop") == "Allow"] == [
        "DispatchFunction"
    ]


def test_the_defaults_reserve_and_provision_nothing_so_a_new_account_can_deploy(default):
    text = json.dumps([default.all(kind) for kind in ("Lambda::Function", "DynamoDB::Table")])

    assert not re.search("ReservedConcurrentExecutions|WarmThroughput", text)
    assert not default["DispatchFunctionWakes"].keys() & {
        "ScalingConfig",
        "ProvisionedPollerConfig",
    }
    assert int(default["DispatchFunctionSlowWakes"]["ScalingConfig"]["MaximumConcurrency"]) < 10


def test_tick_runs_each_minute_and_looks_further_ahead_than_two_ticks_can_be_apart(default):
    (schedule,) = default.all("Scheduler::Schedule").values()

    assert schedule["ScheduleExpression"] == "rate(1 minute)"
    assert schedule["FlexibleTimeWindow"] == {"Mode": "OFF"}
    assert schedule["Target"]["Arn"] == "<TickFunction.Arn>"
    assert default["TickFunction"]["Environment"]["Variables"]["TICK_SECONDS"] == "60"
    assert (119 + default["TickFunction"]["Timeout"]) * SECOND <= LOOK_AHEAD


@pytest.mark.parametrize("name", ["Api", "Webhook", "Release", "Sites"])
def test_a_function_behind_a_gateway_ends_before_the_gateway_gives_up(default, name):
    assert default[f"{name}Function"]["Timeout"] < 30


def test_both_gateways_use_the_default_stage_and_throttle(deployed):
    stack = deployed(RequestRateLimit="70", RequestBurstLimit="90")
    stages = stack.all("ApiGatewayV2::Stage").values()

    assert {stage["ApiId"] for stage in stages} == {"<HttpApi>", "<SitesApi>"}
    for stage in stages:
        assert stage["StageName"] == "$default"
        assert stage["DefaultRouteSettings"] == {
            "ThrottlingRateLimit": "70",
            "ThrottlingBurstLimit": "90",
        }


def test_the_gateway_leaves_the_portal_the_tools_and_preflights_to_the_api_function(default):
    body = default.source["Resources"]["HttpApi"]["Properties"]["Body"]
    catch_all = body["paths"]["$default"]["x-amazon-apigateway-any-method"]

    assert catch_all["isDefaultRoute"]
    assert "${ApiFunction.Arn}" in catch_all["x-amazon-apigateway-integration"]["uri"]["Fn::Sub"]
    assert {path.split("/")[1] for path in body["paths"].keys() - {"$default"}} == {"hooks", "v1"}
    # A gateway that has CORS of its own answers preflights, and drops the function's headers.
    assert "x-amazon-apigateway-cors" not in body


def test_access_logs_name_the_route_and_nothing_that_could_hold_a_token(default):
    for stage in default.all("ApiGatewayV2::Stage").values():
        line = stage["AccessLogSettings"]["Format"]

        assert "\n" not in line
        assert {field.removeprefix("$context.") for field in json.loads(line).values()} == {
            *("requestTime", "requestId", "apiId", "identity.sourceIp", "httpMethod", "routeKey"),
            *("status", "responseLength", "responseLatency", "error.responseType"),
        }


def test_every_log_goes_to_a_group_that_expires(deployed):
    stack = deployed(LogRetentionDays="7")

    assert {group["RetentionInDays"] for group in stack.all("Logs::LogGroup").values()} == {"7"}
    for name in FUNCTIONS:
        assert stack[f"{name}Function"]["LoggingConfig"] == {"LogGroup": "<FunctionLogs>"}


def test_everything_stored_is_encrypted(default):
    # False still encrypts, with a key that AWS owns. The property itself must not be removed.
    assert default["Table"]["SSESpecification"] == {"SSEEnabled": False}
    assert default["Bucket"]["BucketEncryption"]["ServerSideEncryptionConfiguration"]
    assert all(queue["SqsManagedSseEnabled"] for queue in default.all("SQS::Queue").values())


@pytest.mark.parametrize("name", ["Table", "Bucket", "KeyRing"])
def test_customers_data_outlives_the_stack(default, name):
    resource = default.source["Resources"][name]

    assert resource["DeletionPolicy"] == "RetainExceptOnCreate"
    assert resource["UpdateReplacePolicy"] == "Retain"


def test_the_table_can_be_restored_to_any_second(default):
    assert default["Table"]["PointInTimeRecoverySpecification"]["PointInTimeRecoveryEnabled"]


def test_the_key_rings_recipe_never_changes_for_an_upgrade_would_then_replace_the_keys(default):
    assert default["KeyRing"]["GenerateSecretString"] == {
        "SecretStringTemplate": '{"current": "k1"}',
        "GenerateStringKey": "k1",
        "PasswordLength": 64,
        "ExcludePunctuation": True,
    }


def test_the_bucket_is_private_and_refuses_plain_http_and_unchecked_uploads(default):
    statements = default["BucketPolicy"]["PolicyDocument"]["Statement"]

    assert list(default["Bucket"]["PublicAccessBlockConfiguration"].values()) == [True] * 4
    assert {(each["Effect"], each["Principal"]) for each in statements} == {("Deny", "*")}
    assert [
        (each["Action"], listed(each["Resource"]), each["Condition"]) for each in statements
    ] == [
        ("s3:*", ["<Bucket.Arn>", "<Bucket.Arn>/*"], {"Bool": {"aws:SecureTransport": "false"}}),
        ("s3:PutObject", ["<Bucket.Arn>/*"], {"StringEquals": {"s3:signatureversion": "AWS"}}),
    ]


def test_no_lifecycle_rule_can_remove_a_pinned_version_or_a_payload_in_use(default):
    bucket = default["Bucket"]
    harmless = {"Id", "Status", "AbortIncompleteMultipartUpload"}
    on_payloads = {"Prefix", "NoncurrentVersionExpiration", "ExpiredObjectDeleteMarker"}

    assert bucket["VersioningConfiguration"] == {"Status": "Enabled"}
    for rule in bucket["LifecycleConfiguration"]["Rules"]:
        assert rule.keys() - harmless <= (
            on_payloads if rule.get("Prefix") == "payloads/" else set()
        )


def test_two_stacks_in_one_account_share_no_name(deployed):
    def names(stack):
        naming = ("Name", "LayerName", "LogGroupName", "AlarmName", "DashboardName", "RoleName")
        naming += ("QueueName", "TableName", "BucketName", "ManagedPolicyName")
        return {
            stack.resolve(value)
            for resource in stack.source["Resources"].values()
            for field, value in resource["Properties"].items()
            if field in naming
        }

    assert "blue-tick" in names(deployed("blue"))
    assert not names(deployed("blue")) & names(deployed("green"))


def test_the_docs_name_every_parameter_output_and_alarm():
    template = read_template()
    reference = (ROOT / "docs/reference/template.md").read_text()
    runbook = (ROOT / "docs/runbook.md").read_text()

    for name, declared in template["Parameters"].items():
        default = f"`{declared['Default']}`" if declared["Default"] != "" else "none"
        assert f"| `{name}` | {default} |" in reference
    assert [name for name in template["Outputs"] if f"| `{name}` |" not in reference] == []
    alarms = [name for name in template["Resources"] if name.endswith("Alarm")]
    assert [name for name in alarms if f"### {name}\n" not in runbook] == []
