"""An owner's routines, as a token and a key with a context write them."""

from tests.tokens.holders import holder, save_target


def fill(world, acme, receiver):
    save_target(acme, "owned")
    ann = holder(acme, "user:ann", target="owned", context={"conversation": "c1", "turn": "7"})
    made = ann.post("/v1/routines", {"name": "Inbox", "schedule": "0 9 * * 1-5", "paused": True})
    ann.post(f"/v1/runs/{ann.start(made['id'])}/cancel")
    context = {"Tickwright-Actor-Context": "ticket=12"}
    acme.patch(f"/v1/routines/{made['id']}", {"labels": {"plan": "free"}}, headers=context)
