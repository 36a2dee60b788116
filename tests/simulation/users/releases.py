"""A publisher, and visitors to its site. The first account publishes; both follow."""

import hashlib
import json

from tests.simulation.emulated import exchange, s3_client
from tickwright.platform.clock import SECOND

_MANIFEST = "application/vnd.tickwright.manifest+json"


def page_of(release_id):
    return f"<p>{release_id}</p>".encode()


def digest_of(content):
    return f"sha256:{hashlib.sha256(content).hexdigest()}"


def open_shop(account):
    account.send("PUT", "/v1/apps/shop", {})
    account.send("PUT", "/v1/surfaces/shop", {"app": "shop", "visibility": "public"})
    publish(account)


def publish(account):
    account = _publisher(account)
    release_id = account.fresh("release")
    # Two builds sometimes race for one id, and only one may have it.
    if account.random.random() < 0.4:
        account.kernel.spawn(_publish, account, release_id, "a rival build")
    _publish(account, release_id, "a build")


def _publish(account, release_id, description):
    page = page_of(release_id)
    asset = {"path": "/index.html", "digest": digest_of(page), "size": len(page)}
    assets = [asset | {"content_type": "text/html"}]
    manifest = json.dumps({"assets": assets, "description": description}).encode()
    contents = {digest_of(content): content for content in (page, manifest)}
    listed = [{"digest": digest, "size": len(content)} for digest, content in contents.items()]
    uploads = account.ask("POST", "/v1/artifacts/uploads", {"artifacts": listed})
    for upload in uploads.get("missing", ()):
        content = contents[upload["digest"]]
        headers = {"Content-Length": str(len(content))} | upload["headers"]
        status, _, answer = exchange("s3", "PUT", upload["url"], headers, content)
        assert status in (200, 412), answer  # 412: a rival build has just sent the same bytes
    path = f"/v1/apps/shop/releases/{release_id}"
    account.send(
        "PUT", path, {"artifact": {"digest": digest_of(manifest), "media_type": _MANIFEST}}
    )
    if account.ask("POST", f"{path}/verify"):
        account.releases.append(release_id)
        account.send("POST", "/v1/surfaces/shop/promote", {"release": release_id})


def promote(account, release_id=None):
    account = _publisher(account)
    body = {"release": release_id or _some_release(account)}
    account.send("POST", "/v1/surfaces/shop/promote", body)


def roll_back(account):
    _publisher(account).send("POST", "/v1/surfaces/shop/rollback", {})


def revoke(account, release_id=None):
    account = _publisher(account)
    release_id = release_id or _some_release(account)
    if account.random.random() < 0.5:
        account.kernel.spawn(promote, account, release_id, after=account.random.randrange(20))
    account.send("POST", f"/v1/apps/shop/releases/{release_id}/revoke", {"reason": "it is bad"})
    for follower in account.history.users.accounts if account.theme.confirming else ():
        after = account.random.choice([0, 100, 300, 2 * SECOND, 20 * SECOND, 25 * SECOND])
        account.kernel.spawn(confirm_recalls, follower, after=after)
    visit_site(account)


def follow(account):
    body = {"acknowledge": account.random.random() < account.theme.confirming}
    account.send("PUT", "/v1/surfaces/shop/follow", body)


def confirm_recalls(account):
    """Two of its programs may answer at once, and differently."""
    for recall in account.ask("GET", "/v1/obligations?role=follower").get("items", ())[-2:]:
        path = f"/v1/obligations/{recall['sequence']}/acknowledge"
        for _ in range(account.random.randint(0, 2)):
            body = {"outcome": account.random.choice(["applied", "no-op"])}
            account.kernel.spawn(
                account.send, "POST", path, body, after=account.random.randrange(20)
            )


def visit_site(account):
    pinned = f"_releases/{_some_release(_publisher(account))}/"
    path = f"/shop/{account.random.choice(['', pinned])}index.html"
    account.send("GET", path, key="", api="SitesApi")


def damage_an_object(account):
    """As an operator could by mistake: other bytes under its name, or its version gone."""
    s3, bucket = s3_client(), account.history.settings.bucket
    name = digest_of(page_of(_some_release(_publisher(account)))).removeprefix("sha256:")
    versions = s3.list_object_versions(Bucket=bucket, Prefix="artifacts/").get("Versions", ())
    for found in [found for found in versions if found["Key"].endswith(name)]:
        if account.random.random() < 0.5:
            s3.delete_object(Bucket=bucket, Key=found["Key"], VersionId=found["VersionId"])
        s3.put_object(Bucket=bucket, Key=found["Key"], Body=b"<p>damaged</p>")
    visit_site(account)


def _publisher(account):
    return account.history.users.accounts[0]


def _some_release(account):
    return account.random.choice(account.releases[-2:] or ["none"])
