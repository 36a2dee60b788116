"""The management API."""

import json
from functools import cache
from typing import Any

from aws_lambda_powertools.event_handler import Response
from aws_lambda_powertools.utilities.typing import LambdaContext

from tickwright import __version__
from tickwright.audit import routes as audit
from tickwright.console import routes as console
from tickwright.diagnostics import routes as diagnostics
from tickwright.mcp import routes as mcp
from tickwright.notices import routes as notices
from tickwright.operations import failing_routines, forecast_routes
from tickwright.operations import routes as operations
from tickwright.platform.early_clients import build_during_init
from tickwright.platform.web.api import Api
from tickwright.platform.web.call import Call
from tickwright.platform.web.fields import View
from tickwright.platform.web.routes import Routes
from tickwright.routines import preview_routes
from tickwright.routines import routes as routines
from tickwright.runs import (
    callback_routes,
    enqueue_routes,
    hold_routes,
    list_routes,
    payload_routes,
    signal_routes,
)
from tickwright.runs import routes as runs
from tickwright.semaphores import routes as semaphores
from tickwright.usage import routes as usage
from tickwright.webhooks import key_routes as webhook_keys
from tickwright.workspaces import (
    key_routes,
    own_key_routes,
    platform_target_routes,
    target_routes,
    token_routes,
)
from tickwright.workspaces import routes as workspaces
from tickwright.workspaces.authentication import authenticate

route = Routes("Service")

SUBJECTS = [
    route,
    workspaces.route,
    key_routes.route,
    token_routes.route,
    own_key_routes.route,
    notices.route,
    routines.route,
    preview_routes.route,
    webhook_keys.route,
    target_routes.route,
    platform_target_routes.route,
    runs.route,
    list_routes.route,
    enqueue_routes.route,
    payload_routes.route,
    signal_routes.route,
    callback_routes.route,
    signal_routes.callback_route,
    hold_routes.route,
    operations.route,
    forecast_routes.route,
    usage.route,
    failing_routines.route,
    semaphores.route,
    audit.route,
    diagnostics.route,
    mcp.route,
    console.route,
]


class HealthView(View):
    status: str
    """Always `ok`. It says nothing of storage or of the other functions."""
    version: str
    """The release of Tickwright that is deployed, such as `0.1.0`."""


@route("GET /health", "open")
def get_health(call: Call) -> HealthView:
    """Check that the API answers."""
    return HealthView(status="ok", version=__version__)


@route("GET /openapi.json", "open")
def get_openapi(call: Call) -> Response[str]:
    """Read this document."""
    return Response(200, "application/json", openapi_document())


@cache
def openapi_document() -> str:
    # Imported late: another function serves these routes, and few requests are for the document.
    from tickwright.openapi.document import document
    from tickwright.recalls.release_api import RELEASE_ROUTES

    return json.dumps(document(Api(SUBJECTS + RELEASE_ROUTES, authenticate)))


api = Api(SUBJECTS, authenticate)
build_during_init("dynamodb")


def handler(event: dict[str, Any], context: LambdaContext) -> dict[str, Any]:
    return api.handle(event, context)
