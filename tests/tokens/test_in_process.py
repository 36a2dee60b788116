import pytest

from tests.tokens.holders import create, holder
from tickwright.platform.errors import Problem
from tickwright.platform.store.commit import transact
from tickwright.platform.web.call import Call
from tickwright.platform.web.in_process import perform
from tickwright.platform.web.request import HttpRequest
from tickwright.routines.routes import create_routine, delete_routine
from tickwright.routines.token_rules import unfinished_routines
from tickwright.workspaces.authentication import authenticate
from tickwright.workspaces.key_routes import list_keys


def inside_a_route(client, work):
    headers = {"authorization": f"Bearer {client.key}"}
    context = {"http": {"method": "POST"}}
    request = HttpRequest({"rawPath": "/", "requestContext": context, "headers": headers})
    return transact(
        client.world.runtime, lambda draft: work(Call(request, authenticate(draft, request), draft))
    )


def test_a_route_that_another_calls_refuses_what_it_does_over_http(world, acme, ann, bob):
    reader, bobs, before = holder(acme, "user:ann", read_only=True), create(bob), world.items()
    for client, code, handler, body, parameters in [
        (ann, "not_for_tokens", list_keys, None, {}),
        (reader, "missing_scope", create_routine, {}, {}),
        (ann, "field_not_allowed", create_routine, {"owner": "user:bob"}, {}),
        (ann, "invalid", create_routine, {"name": 1}, {}),
        (ann, "not_found", delete_routine, None, {"routine_id": bobs}),
    ]:

        def refused(call, handler=handler, body=body, parameters=parameters):
            with pytest.raises(Problem) as refusal:
                perform(call, handler, body, **parameters)
            return refusal.value.code

        assert inside_a_route(client, refused) == code
    assert world.items() == before


def test_a_creation_that_looked_first_sees_one_that_overtook_it(world, ann):
    def create_unless_there(call):
        return unfinished_routines(call) or perform(call, create_routine)

    with world.aws.once(
        lambda call: call.operation == "Query", lambda _, proceed: (proceed(), create(ann))[0]
    ):
        inside_a_route(ann, create_unless_there)
    assert len(ann.all("/v1/routines")) == 1
