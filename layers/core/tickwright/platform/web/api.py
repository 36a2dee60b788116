"""Serves routes through Powertools: authenticate, validate, run as one transaction, answer."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from typing import Any
from urllib.parse import quote

from aws_lambda_powertools.event_handler import APIGatewayHttpResolver, Response
from aws_lambda_powertools.event_handler.middlewares.openapi_validation import (
    OpenAPIRequestValidationMiddleware,
)
from aws_lambda_powertools.event_handler.openapi.exceptions import RequestValidationError
from aws_lambda_powertools.utilities.data_classes import APIGatewayProxyEventV2
from aws_lambda_powertools.utilities.typing import LambdaContext

from tickwright.platform import runtime
from tickwright.platform.caller import TOKEN_PREFIX, Caller, Writer
from tickwright.platform.errors import Problem, did_you_mean, invalid
from tickwright.platform.store.commit import transact
from tickwright.platform.store.draft import Draft
from tickwright.platform.web import cors, strict_json
from tickwright.platform.web.authorisation import authorise, checked_body
from tickwright.platform.web.call import Call, Reply
from tickwright.platform.web.fields import validation_problem
from tickwright.platform.web.idempotency import Idempotency, IdempotencyRecord
from tickwright.platform.web.registration import route_options
from tickwright.platform.web.request import HttpRequest, as_problem, problem_answer
from tickwright.platform.web.routes import Route, Routes
from tickwright.platform.web.token_access import count_write

Authenticate = Callable[[Draft, HttpRequest], Caller]

_NOBODY = Caller(Writer(key_id="none", actor="anonymous"), scopes=(), tenant=None)
_MAX_SEGMENT = 400  # two of them fit DynamoDB's limit on a key, which they become part of


class Api:
    """One request at a time, as in Lambda: Powertools keeps the event in a class attribute.

    We choose the route and admit the request. Powertools then validates its parameters.
    """

    def __init__(self, subjects: Iterable[Routes], authenticate: Authenticate) -> None:
        self._authenticate = authenticate
        self.routes = [route for subject in subjects for route in subject.declared]
        self._fixed_paths_first = sorted(self.routes, key=lambda route: "<" in route.rule)
        self.resolver = APIGatewayHttpResolver()
        self.resolver.exception_handler(Exception)(_refuse)
        for route in self.routes:
            self.resolver.route(
                route.rule,
                route.method,
                middlewares=[OpenAPIRequestValidationMiddleware()],
                **route_options(route),
            )(self._endpoint(route))

    def handle(self, event: Mapping[str, Any], context: LambdaContext) -> dict[str, Any]:
        request, path = HttpRequest(event), APIGatewayProxyEventV2(dict(event)).path
        if (chosen := self._choose(request.method.upper(), path)) is None:
            return _whole(self._no_route(request, path))
        route, in_path = chosen
        answer = self._answer(route, request, in_path, context)
        if route.opens_to_tokens:
            answer["headers"].update(cors.answer_headers(request))
        return answer

    def _choose(self, method: str, path: str) -> tuple[Route, dict[str, str]] | None:
        for route in self._fixed_paths_first:
            if route.method == method and (in_path := route.match(path)) is not None:
                return route, in_path
        return None

    def _answer(
        self, route: Route, request: HttpRequest, in_path: dict[str, str], context: LambdaContext
    ) -> dict[str, Any]:
        try:
            call, body, idempotency = self._admit(route, request, in_path)
        except Exception as error:
            return _whole(problem_answer(as_problem(error)))
        self.resolver.append_context(call=call, idempotency=idempotency, in_path=in_path)
        return self.resolver.resolve(_for_powertools(route, request, in_path, body), context)

    def _admit(
        self, route: Route, request: HttpRequest, in_path: Mapping[str, str]
    ) -> tuple[Call, Any, Idempotency | None]:
        draft = Draft(runtime.current())
        # An owner's token is told that a run's routes are closed to it, like any other.
        is_misused = route.access == "run token" and _holds_owner_token(request)
        caller = self._authenticate(draft, request) if route.takes_key or is_misused else _NOBODY
        call = Call(request, caller, draft)
        authorise(caller, route)
        _check_parameters(route, request, in_path)
        # A route for tokens alone may speak another protocol, and then reads the body itself.
        is_parsed = request.body.strip() and (route.access != "token" or route.body_parameter)
        given = strict_json.parse_body(request.body) if is_parsed else {}
        body = checked_body(caller, route, given)
        if not route.is_remembered:
            return call, body, None
        owner = "ADMIN" if route.access == "admin" else call.tenant
        return call, body, Idempotency.of(request, owner, given, caller.grant)

    def _endpoint(self, route: Route) -> Callable[..., Response[Any]]:
        def endpoint(**arguments: Any) -> Response[Any]:
            context = self.resolver.context
            for name, text in context["in_path"].items():
                if isinstance(arguments[name], str):
                    arguments[name] = text  # as it came, and not as Powertools was given it
            return _serve(route, context["call"], context["idempotency"], arguments)

        endpoint.__signature__ = inspect.Signature(route.parameters)  # type: ignore[attr-defined]
        endpoint.__name__ = route.handler.__name__
        endpoint.__annotations__ = {}
        return endpoint

    def _no_route(self, request: HttpRequest, path: str) -> dict[str, Any]:
        matching = [each for each in self._fixed_paths_first if each.match(path) is not None]
        open_methods = [route.method for route in matching if route.opens_to_tokens]
        if granted := cors.preflight_headers(request, open_methods):
            return {"statusCode": 204, "headers": granted, "body": ""}
        if not (allowed := ", ".join(route.method for route in matching)):
            detail = "There is no such route. See /openapi.json."
            return problem_answer(Problem(404, "no_route", detail))
        answer = problem_answer(Problem(405, "method_not_allowed", f"This path takes {allowed}."))
        answer["headers"]["Allow"] = allowed
        if open_methods and request.method != "OPTIONS":  # an MCP client tries GET, and reads this
            answer["headers"] |= cors.answer_headers(request)
        return answer


def _whole(answer: dict[str, Any]) -> dict[str, Any]:
    """With the members that every answer through Powertools has."""
    return answer | {"isBase64Encoded": False, "cookies": []}


def _for_powertools(
    route: Route, request: HttpRequest, in_path: Mapping[str, str], body: Any
) -> dict[str, Any]:
    # Its patterns take neither a slash nor most punctuation in a parameter.
    escaped = {
        name: quote(text.strip() or text, safe="+ ", errors="surrogatepass")
        for name, text in in_path.items()
    }
    return {
        **request.event,
        "rawPath": route.path_for(escaped),
        "requestContext": request.event["requestContext"] | {"stage": "$default"},
        # Every body is JSON, whatever it is called: curl calls it a form.
        "headers": request.headers | {"content-type": "application/json"},
        "body": strict_json.compact(body),
        "isBase64Encoded": False,
    }


def _check_parameters(route: Route, request: HttpRequest, in_path: Mapping[str, str]) -> None:
    for name, text in in_path.items():
        if not name.endswith("_path") and len(text.encode(errors="replace")) > _MAX_SEGMENT:
            raise Problem(404, "not_found", f"No {name} is longer than {_MAX_SEGMENT} bytes.")
    if route.access == "open":
        return
    for name in request.query:  # a mistyped filter would otherwise select everything
        if name not in route.query_names:
            hint = did_you_mean(name, route.query_names)
            raise invalid(name[:80], f"unknown query parameter{hint}")


def _holds_owner_token(request: HttpRequest) -> bool:
    return (request.bearer_token or "").startswith(TOKEN_PREFIX)


def _serve(
    route: Route, first: Call, idempotency: Idempotency | None, arguments: Mapping[str, Any]
) -> Response[Any]:
    def plan(draft: Draft) -> Response[Any]:
        if idempotency and (earlier := idempotency.earlier(draft)):
            return _replay(earlier)
        call = Call(first.request, first.caller, draft)
        if not arguments.get("dry_run"):
            count_write(call, route)
        result = route.handler(call, **arguments)
        if isinstance(result, Response):
            return result
        reply = result if isinstance(result, Reply) else Reply(result)
        status, body = reply.status or route.status, _json(reply.view)
        if idempotency and not arguments.get("dry_run"):
            kept = _json(reply.without_secrets) if reply.without_secrets else body
            idempotency.remember(draft, status, kept, for_ever=route.remembered == "for ever")
        return _answer(status, body, reply.headers)

    try:
        return transact(first.runtime, plan, first.draft.reads)
    except Problem:
        # A concurrent request with the same idempotency key may have committed first.
        if idempotency and (earlier := idempotency.earlier(Draft(first.runtime))):
            return _replay(earlier)
        raise


def _json(view: Any) -> str:
    return "" if view is None else str(view.model_dump_json(by_alias=True))


def _replay(earlier: IdempotencyRecord) -> Response[Any]:
    return _answer(earlier.status, earlier.body, {"Idempotent-Replayed": "true"})


def _answer(status: int, body: str, headers: Mapping[str, str]) -> Response[Any]:
    content_type = "application/json" if body else None
    return Response(status, content_type, body, {"Cache-Control": "no-store", **headers})


def _refuse(error: Exception) -> Response[Any]:
    if isinstance(error, RequestValidationError):
        error = validation_problem({**found, "loc": found["loc"][1:]} for found in error.errors())
    answer = problem_answer(as_problem(error))
    return Response(answer["statusCode"], None, answer["body"], answer["headers"])
