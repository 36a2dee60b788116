import json

from tests.support.callback import Callback
from tests.tokens.holders import create, holder, save_target

PATH, HEADERS = "/agent-7f3a9", {"Authorization": "Bearer s3cret-value", "X-Cell": "cell-eu-0042"}


def test_a_target_is_told_the_owner_and_its_output_reaches_the_token(world, acme, ann, receiver):
    receiver.answer((200, {}, b'{"unread": 3}'), path="/agent")
    run = ann.start(create(ann, remember=True))
    world.drain()
    callback = Callback(world, receiver.requests[0])
    assert receiver.requests[0].data["owner"] == "user:ann"
    assert callback.client.get(callback.path)["owner"] == "user:ann"
    assert holder(acme, "user:ann", read_only=True).run(run)["output"] == {"unread": 3}


def test_what_repeats_the_address_or_a_header_stays_hidden_after_they_change(world, acme, receiver):
    save_target(acme, path=PATH, headers=HEADERS)
    ann, secrets, runs = holder(acme, "user:ann"), [receiver.url(PATH), *HEADERS.values()], []
    for secret in secrets:
        receiver.answer((200, {}, json.dumps({"saw": secret}).encode()), path=PATH)
        runs.append(ann.start(create(ann, remember=True)))
        world.drain()
    slow = create(ann, remember=True)
    acme.patch(f"/v1/routines/{slow}", {"completion": "callback"})
    runs.append(ann.start(slow))
    world.drain()
    said = f"Saw {', '.join(secrets)}"
    Callback(world, receiver.requests[-1]).complete("succeeded", summary=said, output=said)
    save_target(acme, path="/new", headers={})

    assert [(ann.run(run)["status"], ann.run(run)["output"]) for run in runs] == [
        ("succeeded", None)
    ] * 4
    assert ann.run(runs[-1])["summary"].startswith("Saw ***, ***, ***")
