from tickwright.audit.chain import AuditEvent, AuditHead, append
from tickwright.platform.caller import SYSTEM
from tickwright.platform.clock import MINUTE
from tickwright.platform.store.commit import transact


def test_only_a_deleted_workspaces_chain_is_erased_and_its_head_is_kept(world, acme):
    def erase(archive):
        return admin.request("DELETE", f"/v1/deleted-workspaces/{archive}/audit")

    admin = world.admin
    acme.routine()
    admin.delete("/v1/workspaces/acme")
    world.workspace("acme")
    admin.delete("/v1/workspaces/acme")
    successor = world.workspace("acme")
    archives = {each["archive"] for each in admin.all("/v1/deleted-workspaces")}
    (live,) = {head.tenant for head in world.records(AuditHead)} - archives
    archive, kept = archives
    head = admin.get("/v1/audit/verify", archive=archive)["head"]

    first, again = erase(archive), erase(archive)

    assert (first.status, again.status, first.json["head"]) == (202, 202, head)
    assert again.json == first.json
    for name in (live, "DEPLOYMENT", "acme", archive.removeprefix("acme"), "acme~none"):
        assert erase(name).status == 404, name
    for path in ("", "/export", "/verify"):
        assert admin.request("GET", f"/v1/audit{path}", archive=archive).status == 404
    world.drain()
    transact(world.runtime, lambda draft: append(draft, archive, SYSTEM, "run.late", "x", {}))
    world.advance(5 * MINUTE)
    left = {record.tenant for kind in (AuditEvent, AuditHead) for record in world.records(kind)}
    assert left == {live, kept, "DEPLOYMENT"}
    (event,) = admin.all("/v1/audit", archive="DEPLOYMENT")
    assert (event["action"], event["subject_id"]) == ("audit.erased", archive)
    assert {name: event["metadata"][f"head_{name}"] for name in head} == head
    listed = {d["archive"]: d["audit_erased_at"] for d in admin.all("/v1/deleted-workspaces")}
    assert listed == {archive: first.json["erased_at"], kept: None}
    assert successor.get("/v1/audit/verify")["ok"]


def test_an_auditor_can_name_a_key_even_after_it_is_revoked(acme, outsider):
    auditor = acme.with_scopes("audit:read")
    key = acme.post("/v1/keys", {"name": "deploys", "scopes": ["semaphores"]})["id"]
    path = f"/v1/audit/keys/{key}"

    assert auditor.get(path) == {"id": key, "name": "deploys", "revoked": False}
    acme.delete(f"/v1/keys/{key}")
    assert auditor.get(path) == {"id": key, "name": "deploys", "revoked": True}
    assert outsider.request("GET", path).status == 404
