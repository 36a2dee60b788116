from dataclasses import replace


def save_target(client, id="agent", path="/agent", **fields):
    body = {"type": "http", "url": client.world.receiver.url(path), **fields}
    return client.put(f"/v1/targets/{id}", body)


def holder(client, owner, target="agent", headers=None, **fields):
    """A client that holds a new token."""
    body = {"owner": owner, "target": target, **fields}
    return replace(client, key=client.post("/v1/tokens", body, headers=headers)["token"])


def create(client, **fields):
    return client.post("/v1/routines", fields)["id"]


def ids(client, path, **query):
    return [item["id"] for item in client.all(path, **query)]
