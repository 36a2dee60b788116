"""Followers that confirm, rules for releases, and an erased audit chain."""


def fill(world, acme, receiver):
    acme.put("/v1/surfaces/live/follow", {"acknowledge": True})
    limits = {"artifact_size": 1000, "release_assets": 10, "release_bytes": 5000}
    world.workspace("strict", require_provenance=True, limits=limits)
    world.workspace("forgotten")
    world.admin.delete("/v1/workspaces/forgotten")
    deleted = world.admin.all("/v1/deleted-workspaces")
    (archive,) = (each["archive"] for each in deleted if each["id"] == "forgotten")
    world.admin.delete(f"/v1/deleted-workspaces/{archive}/audit")
