"""What a bulk action would do, and what came of a bulk replay."""

from tickwright.platform.clock import MINUTE

REPLAY = {"action": "replay", "filter": {"status": "failed"}, "once": True}


def test_a_replay_is_counted_beforehand_and_its_runs_afterwards(world, acme, receiver, monkeypatch):
    receiver.answer(500)
    acme.routine(retry={"attempts": 1})
    first, *_ = (acme.start() for _ in range(28))
    world.advance(MINUTE)
    acme.post(f"/v1/runs/{first}/replay")
    world.advance(MINUTE)
    before = world.items()

    assert acme.post("/v1/operations/preview", REPLAY) == {"count": 28, "complete": True}
    pause = {"action": "pause", "filter": {}}
    assert acme.post("/v1/operations/preview", pause)["count"] == 1
    assert world.items() == before
    monkeypatch.setattr("tickwright.operations.forecast_routes._MOST_COUNTED", 1)
    assert acme.post("/v1/operations/preview", REPLAY) == {"count": 24, "complete": False}

    receiver.answer(200, 200, 500)
    path = f"/v1/operations/{acme.post('/v1/operations', REPLAY)['id']}"
    world.advance(MINUTE)
    acme.start()
    ended = {"succeeded": 2, "failed": 26, "open": 0, "skipped": 0, "cancelled": 0}
    assert (acme.get(path)["done"], acme.get(f"{path}/outcomes")) == (
        28,
        ended | {"complete": True},
    )
    assert acme.get("/v1/budget") == {"runs_per_day": None, "runs_today": 57}


def test_a_key_reads_its_own_scopes_and_counts_only_what_it_may_start(acme):
    reader = acme.with_scopes("routines:read")

    assert reader.get("/v1/key")["scopes"] == ["routines:read"]
    assert "runs:payloads" in acme.get("/v1/key")["scopes"]
    assert reader.request("POST", "/v1/operations/preview", REPLAY).status == 403
