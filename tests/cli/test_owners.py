"""Owners and tokens, from the command line, a file and the client."""

import json
from pathlib import Path

import pytest

import tickwright_client as tw
from tests.client.wire import answer_from, connect


@pytest.fixture
def agent(cli, receiver):
    cli("targets", "save", "agent", receiver.url())


def test_a_minted_token_is_a_clients_key_for_one_owners_routines(cli, agent, world, front):
    mint = ("tokens", "create", "--owner", "user:42", "--target", "agent")
    minted = cli.json(*mint, "--context", "turn:7", "--timezone", "Asia/Tokyo")
    cli("routines", "create", "other", "--owner", "user:43", "--target", "agent")
    theirs = connect(answer_from(world), minted["token"])

    routine = theirs.routines.create(name="Inbox", schedule="@daily")
    routine = theirs.routines.update(routine.id, if_match=routine.version, paused=True)
    run = theirs.routines.run(routine.id)
    assert (routine.owner, routine.effective_timezone) == ("user:42", "Asia/Tokyo")
    assert [each.id for each in theirs.routines.list()] == [routine.id]
    assert [each.id for each in theirs.runs.list(routine_id=routine.id)] == [run.id]
    assert theirs.tokens.get_own().target == "agent"
    with pytest.raises(tw.NotFound):
        theirs.routines.get("other")
    with pytest.raises(tw.Forbidden, match="not_for_tokens"):
        theirs.keys.get_own()

    assert "user:42 (turn=7), with the key" in cli("routines", "show", routine.id)
    assert minted["portal_url"] == f"{front.url().rstrip('/')}/portal/#token={minted['token']}"
    assert theirs.tokens.portal_url("t", accent="#0af").endswith("#token=t&accent=%230af")
    _, token, *_ = (shown := cli(*mint, "--read-only")).splitlines()
    server = json.loads(shown[shown.index("{") :])["mcpServers"]["tickwright"]
    assert (server["url"][-4:], server["headers"]) == ("/mcp", {"Authorization": f"Bearer {token}"})
    assert connect(answer_from(world), token).tokens.get_own().read_only
    assert "targets save" in cli.fails(*mint[:-1], "https://example.com")


def test_a_token_as_the_key_previews_and_creates_in_its_own_zone(cli, agent, front, monkeypatch):
    mint = ("tokens", "create", "--owner", "user:42", "--target", "agent")
    token = cli.json(*mint, "--timezone", "Asia/Tokyo")["token"]
    assert "give the routine's id" in cli.fails("routines", "create", "--target", "agent")
    monkeypatch.setenv("TICKWRIGHT_URL", front.url())
    monkeypatch.setenv("TICKWRIGHT_API_KEY", token)

    assert "09:00:00 JST" in cli("preview", "0 9 * * *")
    made = cli.json("routines", "create", "--name", "Inbox", "--schedule", "@daily")
    assert (made["owner"], made["effective_timezone"]) == ("user:42", "Asia/Tokyo")
    assert "may not set 'id'" in cli.fails("routines", "create", "inbox")
    assert "give the routine's id" in cli.fails("routines", "update", "--name", "Mail")


def test_lists_and_bulk_changes_take_an_owner(cli, agent):
    for id, owner in {"a": "user:1", "b": "user:2"}.items():
        cli("routines", "create", id, "--owner", owner, "--target", "agent")
        cli("routines", "run", id)

    cli("routines", "pause", "--owner", "user:1")
    assert {r["id"]: r["paused"] for r in cli.json("routines", "list")} == {"a": True, "b": False}
    assert [r["id"] for r in cli.json("routines", "list", "--owner", "user:2")] == ["b"]
    assert [r["routine_id"] for r in cli.json("runs", "list", "--owner", "user:2")] == ["b"]
    assert cli.json("runs", "list", "--owner", "user:2", "--routine", "a") == []
    for unset in (("routines", "pause"), ("runs", "cancel", "--yes")):
        assert "give either" in cli.fails(*unset, "--owner", "")


def test_a_file_gives_an_owner_once_and_an_export_keeps_it(cli, agent, monkeypatch):
    def apply(line):
        Path("r.yaml").write_text(f"routines:\n  - id: a\n    target: {{ref: agent}}\n    {line}\n")
        return cli.run("apply", "r.yaml")

    monkeypatch.setenv("TICKWRIGHT_ACTOR_CONTEXT", "pipeline=41")
    assert apply("owner: 1.10").status == 0
    routine = cli.json("routines", "show", "a")
    assert (routine["owner"], routine["created_by"]["context"]) == ("1.10", {"pipeline": "41"})
    assert 'owner: "1.10"' in cli("export")
    assert "1 unchanged" in apply("").out
    assert "r.yaml:4: a: owner: it is given at creation" in apply("owner: 2").err
