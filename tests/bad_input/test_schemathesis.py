"""Requests generated from the OpenAPI document, valid and not. Set FUZZ_EXAMPLES for more."""

import os
from http import HTTPStatus

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
    status_code_conformance,
)
from werkzeug.wrappers import Request

from tests.bad_input.furnished import operations

_CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
]
# Generated values would get nearly every request refused before it reached its route.
_OWN_HEADERS = {"Tickwright-Workspace", "Tickwright-Actor-Context", "Idempotency-Key", "If-Match"}


@pytest.fixture(scope="module")
def schema(service):
    def application(environment, start_response):
        request = Request(environment)
        answer = service.world.http(
            "HttpApi",
            request.method,
            environment["RAW_URI"].partition("?")[0] + f"?{environment['QUERY_STRING']}",
            dict(request.headers),
            request.get_data(),
        )
        status = f"{answer.status} {HTTPStatus(answer.status).phrase}"
        start_response(status, list(answer.headers.items()))
        return [answer.body]

    return schemathesis.openapi.from_wsgi("/openapi.json", application)


@pytest.mark.slow
@pytest.mark.parametrize("operation", operations(with_hooks=True), ids=str)
def test_no_request_gets_a_5xx_or_an_answer_that_the_document_lacks(service, schema, operation):
    described = schema[operation.path][operation.method]
    has_input = "requestBody" in operation.described or operation.parameters("query")
    modes = list(GenerationMode) if has_input else [GenerationMode.POSITIVE]
    examples = int(os.environ.get("FUZZ_EXAMPLES", "10" if has_input else "3"))

    @settings(
        max_examples=examples, suppress_health_check=list(HealthCheck), phases=[Phase.generate]
    )
    @given(
        case=st.one_of(described.as_strategy(generation_mode=mode) for mode in modes),
        is_known=st.sampled_from([True, True, False]),
    )
    def try_one(case, is_known):
        if is_known:
            case.path_parameters = service.ids_for(operation)
            for name in _OWN_HEADERS:
                case.headers.pop(name, None)
            case.query.pop("cursor", None)
        case.call_and_validate(headers=service.headers_for(operation), checks=_CHECKS)

    try_one()
