"""Loaded into the check's MiniStack, to make it act as AWS does where the two differ.

The template and its roles are deployed exactly as they are: every gap is closed on this side.
"""

import json
import os
import sys
from types import SimpleNamespace

from ministack.core import iam_actions, iam_evaluator, lambda_runtime
from ministack.services import lambda_svc
from ministack.services.cloudformation import provisioners

from tests.deployment.expansion import expand

_action_of = iam_actions.extract_iam_action
_concurrency_of = lambda_svc._sqs_esm_concurrency
_dynamodb_context_of = iam_actions.dynamodb_service_context
_pin_origin = iam_evaluator.pin_request_origin
_runtime_of = lambda_runtime._detect_runtime_binary


def _with_batches_as_single_messages(*request):
    """IAM has no actions for SQS's batches: each needs the action for a single message."""
    action = _action_of(*request)
    is_batch = action in ("sqs:SendMessageBatch", "sqs:DeleteMessageBatch")
    return action.removesuffix("Batch") if is_batch else action


def _with_leading_keys(body):
    """Without this key, the condition that keeps tick to its own item would always hold."""
    request = json.loads(body or b"{}")
    item = request.get("Key") or request.get("Item") or {}
    keys = {"dynamodb:LeadingKeys": [item["pk"]["S"]]} if "pk" in item else {}
    return _dynamodb_context_of(body) | keys


def _as_if_over_tls(source_ip, _secure):
    """The emulator speaks plain HTTP on loopback, which the bucket's policy refuses."""
    _pin_origin(source_ip, True)


def _with_a_number_for_a_limit(mapping, *rest):
    """A Number parameter arrives as text. CloudFormation converts it; MiniStack does not."""
    scaling = {name: int(value) for name, value in (mapping.get("ScalingConfig") or {}).items()}
    return _concurrency_of(mapping | {"ScalingConfig": scaling}, *rest)


def _secret_known_by_arn(*declaration):
    """A Ref to a secret gives its ARN, where MiniStack gives its name."""
    _, attributes = provisioners._sm_secret_create(*declaration)
    return attributes["Arn"], attributes


def _on_bare_python(runtime):
    """MiniStack would use its own interpreter, whose packages hide what the layer lacks."""
    return os.environ["LAMBDA_PYTHON"], _runtime_of(runtime)[1]


iam_actions.extract_iam_action = _with_batches_as_single_messages
iam_actions.dynamodb_service_context = _with_leading_keys
iam_evaluator.pin_request_origin = _as_if_over_tls
lambda_runtime._detect_runtime_binary = _on_bare_python
lambda_svc._sqs_esm_concurrency = _with_a_number_for_a_limit
provisioners._RESOURCE_HANDLERS["AWS::SecretsManager::Secret"]["create"] = _secret_known_by_arn
# The translator cannot be installed beside MiniStack: the two pin different libraries.
sys.modules["samtranslator.translator.transform"] = SimpleNamespace(
    transform=lambda template, *_: expand(template)
)
