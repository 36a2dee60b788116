"""Guards on owners' tokens, each taken out of the service for one history."""

from contextlib import contextmanager
from unittest.mock import patch

from tickwright.platform.caller import Grant
from tickwright.platform.web import authorisation
from tickwright.routines import edits, routes, token_rules
from tickwright.routines.routine import Ceilings
from tickwright.runs import token_rules as run_rules
from tickwright.workspaces import authentication


def open_any_target(_history):
    opens = Grant.opens

    def at_any_target(grant, owner, _target, kind):
        return opens(grant, owner, grant.target, kind)

    return patch.object(Grant, "opens", at_any_target)


def find_anyones_routine(_history):
    def visible_routine(draft, tenant, routine_id, _grant):
        return token_rules.visible_routine(draft, tenant, routine_id, None)

    return patch.object(routes, "visible_routine", visible_routine)


def show_addresses(_history):
    def as_a_key_sees_it(_call, _run, _attempt, view):
        return view

    return patch.object(run_rules, "_without_address", as_a_key_sees_it)


def let_tokens_set_the_target(_history):
    body_under = authorisation.body_under

    def unchecked(grant, route, body):
        return body if route.for_tokens is token_rules.TO_PATCH else body_under(grant, route, body)

    return patch.object(authorisation, "body_under", unchecked)


@contextmanager
def count_no_owners_routines(_history):
    """The count is read first, and has a ceiling in the transaction."""
    with (
        patch.object(token_rules, "check_room", lambda *_: None),
        patch.object(edits, "Ceilings", lambda workspace, _owner: Ceilings(workspace)),
    ):
        yield


def trust_the_seal_alone(_history):
    return patch.object(authentication, "_still_stands", lambda *_: True)


def look_for_twins_unguarded(_history):
    """A call still looks for its twin first, so only a race makes a second routine."""
    return patch.object(token_rules, "recent_writes", lambda *_: [])
