from dataclasses import replace

from tests.webhooks.senders import connect, sender_for
from tickwright.platform.clock import HOUR, SECOND

JOB = "/v1/routines/job"


def test_an_empty_webhook_has_the_defaults_and_is_listed_by_its_kind(acme):
    routine = acme.routine(webhook={})
    acme.routine("manual")
    webhook = routine["webhook"]
    assert webhook.pop("url").startswith("http://api.test/hooks/acme/job/")
    assert len(webhook.pop("secret")) > 40
    assert webhook == {
        "verify": "token",
        "events": None,
        "dedupe": "id",
        "rate_limit": None,
        "when_paused": "reject",
        "signature": None,
        "id_header": None,
        "event_header": None,
        "accepted_status": None,
        "debounce": None,
        "filter": None,
        "has_verify_token": False,
        "key_version": 1,
        "revoked": False,
        "previous_key_expires_at": None,
        "accepted": 0,
        "rejected": 0,
        "last_accepted_at": None,
    }
    assert (routine["kind"], routine["overlap"], routine["next_run_at"]) == (
        "webhook",
        "allow",
        None,
    )
    assert [found["id"] for found in acme.all("/v1/routines", kind="webhook")] == ["job"]
    assert acme.get("/v1/routines/manual")["webhook"] is None


def test_putting_back_what_was_shown_changes_nothing(acme):
    for verify in ("token", "standard"):
        made = acme.routine(verify, webhook={"verify": verify, "events": ["a.*"]})
        path = f"/v1/routines/{verify}"
        for body in (made, acme.get(path)):
            assert acme.put(path, body, dry_run="true") == {"exists": True, "changed": []}
            assert acme.put(path, body)["revision"] == 1


def test_a_dry_run_names_the_change_and_makes_none(world, acme):
    sender = connect(acme)
    before = world.items()
    for webhook in ({"secret": "other"}, {"dedupe": "body"}, {"verify": "github"}, None):
        answer = acme.patch(JOB, {"webhook": webhook}, dry_run="true")
        assert answer == {"exists": True, "changed": ["webhook"]}
    assert world.items() == before
    assert sender.send().status == 202


def test_edits_keep_the_url_the_key_and_the_other_settings(acme):
    sender = connect(acme, "github", events=["push"])
    acme.patch(JOB, {"webhook": {"rate_limit": 5}, "overlap": "queue"})
    assert acme.patch(JOB, {"name": "Renamed"})["webhook"]["events"] == ["push"]
    webhook = acme.patch(JOB, {"webhook": {"events": None}})["webhook"]
    assert (webhook["verify"], webhook["rate_limit"], webhook["key_version"]) == ("github", 5, 1)
    assert sender.send().status == 202


def test_a_senders_own_secret_can_be_given_after_the_url_is_known(acme):
    minted = connect(acme, "stripe")
    routine = acme.patch(JOB, {"webhook": {"secret": "whsec_from_stripe"}})
    assert (routine["webhook"]["key_version"], "secret" in routine["webhook"]) == (2, False)
    assert replace(minted, secret="whsec_from_stripe").send().status == 202
    assert minted.send().status == 401


def test_another_scheme_keeps_the_key_if_it_can_use_it_and_otherwise_mints_one(acme):
    sender = connect(acme)
    for verify, is_kept in (("gitlab", 1), ("github", 0), ("shopify", 1), ("standard", 0)):
        routine = acme.patch(JOB, {"webhook": {"verify": verify}})
        sender = sender_for(acme, routine, sender.secret if is_kept else None)
        assert (sender.send().status, "secret" not in routine["webhook"]) == (202, is_kept)
    acme.patch(JOB, {"webhook": {"verify": "token", "secret": sender.secret}})
    assert replace(sender, verify="token").send().status == 202


def test_naming_a_schedule_or_a_webhook_in_a_patch_clears_the_other(world, acme):
    old = connect(acme)
    scheduled = acme.patch(JOB, {"schedule": "@hourly"})
    assert (scheduled["kind"], scheduled["webhook"], old.send().status) == ("schedule", None, 401)

    routine = acme.patch(JOB, {"webhook": {}})
    new = sender_for(acme, routine)
    assert (routine["schedule"], routine["webhook"]["key_version"]) == (None, 2)
    assert (old.send().status, new.send().status) == (401, 202)
    world.advance(2 * HOUR)
    assert [run["trigger"] for run in acme.runs()] == ["webhook"]


def test_a_slot_does_not_overtake_a_delivery_from_before_the_schedule(world, acme, receiver):
    sender = connect(acme, routine={"overlap": "queue"})
    with world.aws.once(lambda call: call.operation == "SendMessageBatch", lambda *_: {}):
        assert sender.send().status == 202  # its wake is lost
    acme.patch(JOB, {"schedule": world.time(SECOND)})
    world.advance(HOUR)
    assert [request.data["trigger"] for request in receiver.requests] == ["webhook", "schedule"]


def test_a_bad_webhook_is_refused_with_its_field_and_the_cure(acme):
    acme.routine()
    for patch, field, cure in (
        ({"webhook": {}, "schedule": "@daily"}, "webhook", "remove one"),
        ({"webhook": {"verify": "GitHub"}}, "webhook.verify", "did you mean 'github'"),
        ({"webhook": {"verify": "../hook"}}, "webhook.verify", "use one of"),
        ({"webhook": {"event": ["a"]}}, "webhook.event", "did you mean 'events'"),
        ({"webhook": {"events": ["*.paid"]}}, "webhook.events.0", "only at the end"),
        ({"webhook": {"rate_limit": 0}}, "webhook.rate_limit", "1"),
        ({"webhook": {"secret": "pasted\n"}}, "webhook.secret", "line break"),
        ({"webhook": {"secret": "pässword"}}, "webhook.secret", "ASCII"),
        ({"webhook": {"verify": "standard", "secret": "short"}}, "webhook.secret", "base64"),
    ):
        (error,) = acme.request("PATCH", JOB, patch).json["errors"]
        assert (error["field"], cure in error["message"]) == (field, True)
