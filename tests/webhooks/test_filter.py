"""`webhook.filter`: an EventBridge pattern on the body."""

import json
from decimal import Decimal

import pytest

from tests.webhooks.senders import connect
from tickwright.routines.event_patterns import checked_pattern, compiled

LONG = 2**63
PAIR = {"items": {"sku": ["a"], "n": [2]}}


@pytest.mark.parametrize(
    ("pattern", "matching", "others"),
    [
        ({"a": ["x", "y"]}, [{"a": "y"}, {"a": ["z", ["x"]]}], [{"a": "X"}, {}, {"a": []}, 5]),
        ({"a": [1]}, [{"a": 1}, {"a": 1.0}], [{"a": True}, {"a": "1"}, {"a": {"b": 1}}]),
        ({"a": [LONG]}, [{"a": LONG}], [{"a": LONG + 1}]),
        ({"a": [None, False]}, [{"a": None}, {"a": False}], [{}, {"a": 0}, {"a": ""}]),
        ({"a": {"b": ["x"]}, "c": [1]}, [{"a": {"b": "x"}, "c": 1}], [{"a": {"b": "x"}}]),
        ({"a.b": ["x"]}, [{"a": {"b": "x"}}, {"a.b": "x"}, {"a": [{"b": "x"}]}], [{"a": "x"}]),
        (PAIR, [{"items": [{}, {"sku": "a", "n": 2}]}], [{"items": [{"sku": "a"}, {"n": 2}]}]),
        ({"a": [{"prefix": "v"}, {"suffix": "1"}]}, [{"a": "v2"}, {"a": "21"}], [{"a": 21}]),
        ({"a": [{"anything-but": ["x", 1]}]}, [{"a": "y"}, {"a": ["x", 2]}], [{"a": 1}, {}]),
        ({"a": [{"anything-but": {"prefix": "bot"}}]}, [{"a": "person"}], [{"a": "bot-1"}]),
        ({"a": [{"numeric": [">", 0, "<=", 0.3]}]}, [{"a": 0.3}], [{"a": 0}, {"a": "0.1"}]),
        ({"a": [{"numeric": ["=", 1]}]}, [{"a": 1}], [{"a": True}, {"a": float("nan")}]),
        ({"a": [{"exists": True}]}, [{"a": None}], [{}, {"a": {"b": 1}}, {"a": []}]),
        ({"a": {"b": [{"exists": False}]}}, [{}, {"a": {}}, {"a": 1}], [{"a": {"b": 0}}]),
        ({"$or": [{"a": [1]}, {"b": [2]}], "c": [3]}, [{"b": 2, "c": 3}], [{"a": 1}, {"c": 3}]),
    ],
)
def test_a_pattern_matches_as_in_eventbridge(pattern, matching, others):
    def matches(body):
        document = json.loads(json.dumps(body), parse_int=Decimal, parse_float=Decimal)
        return compiled(json.dumps(pattern))(document)

    assert [body for body in matching + others if matches(body)] == matching


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        ({}, "name a field"),
        ({"a": "x"}, "give a list"),
        ({"a": {"b": []}}, "'a.b', give a list"),
        ({"a": [["x"]]}, "an exact value"),
        ({"a": [{"wildcard": "x*"}]}, "'wildcard' is not supported"),
        ({"a": [{"anything_but": "x"}]}, "anything-but"),
        ({"a": [{"prefix": {"equals-ignore-case": "x"}}]}, "prefix takes text"),
        ({"a": [{"anything-but": {"wildcard": "x"}}]}, "anything-but takes"),
        ({"a": [{"numeric": [">", "1"]}]}, "numeric takes"),
        ({"a": [{"numeric": [[], 1]}]}, "numeric takes"),
        ({"a": [{"numeric": [">", 5, "<", 1]}]}, "must enclose a range"),
        ({"a": [{"numeric": ["<=", 5, ">", 5]}]}, "must enclose a range"),
        ({"a": {"prefix": "v"}}, "'a', an operator goes in a list"),
        ({"a": {"exists": True}}, "'a', an operator goes in a list"),
        ({"a": {"anything-but": ["bot"]}}, "'a', an operator goes in a list"),
        ({"a": {"numeric": [">", 5]}}, "'a', an operator goes in a list"),
        ({"$and": [{"a": [1]}]}, "'\\$and' is not supported"),
        ({"a": [{"exists": "true"}]}, "true or false"),
        ({"$or": {"a": [1]}}, "a list of patterns"),
        ({"a": ["x" * 4096]}, "the limit is 4,096"),
    ],
)
def test_a_pattern_that_cannot_work_is_refused_with_its_cause(pattern, cause):
    with pytest.raises(ValueError, match=cause):
        checked_pattern(pattern)


def test_a_field_may_have_an_operators_name_and_a_range_may_hold_one_number():
    pattern = {"a": {"prefix": ["v"], "numeric": [{"numeric": [">=", 5, "<=", 5]}]}}
    matches = compiled(json.dumps(checked_pattern(pattern)))
    assert matches({"a": {"prefix": "v", "numeric": Decimal(5)}})


def test_a_delivery_that_does_not_match_is_ignored(world, acme):
    sender = connect(acme, filter={"action": ["opened"], "draft": [{"exists": False}]})

    def outcomes(*bodies):
        return [(answer.status, answer.json["status"]) for answer in map(sender.send, bodies)]

    unwanted = b'{"action": "closed"}', b"\xff", b"[" * 9999, b'{"n": 1e99999999999999999999}'
    assert outcomes(*unwanted) == [(200, "ignored")] * 4
    assert outcomes(b'\xef\xbb\xbf{"action": "opened"}') == [(202, "accepted")]

    patch = {"webhook": {"filter": {"action": ["closed"], "draft": None}}}
    assert acme.patch("/v1/routines/job", patch)["webhook"]["filter"] == {"action": ["closed"]}
    shown = acme.patch("/v1/routines/job", {"name": "renamed"})
    assert acme.put("/v1/routines/job", shown)["revision"] == shown["revision"]
    assert outcomes(unwanted[0]) == [(202, "accepted")]
    refused = acme.request("PATCH", "/v1/routines/job", {"webhook": {"filter": {"a": [{"b": 1}]}}})
    assert (refused.status, refused.json["errors"][0]["field"]) == (422, "webhook.filter")
    acme.patch("/v1/routines/job", {"webhook": {"filter": None}})
    assert outcomes(b"\xff") == [(202, "accepted")]
