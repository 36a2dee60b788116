"""What users do to workspaces and keys, and what they try on one another's."""

from tests.simulation.users.routines import ROUTINE_IDS, put_routine

ZONES = ("UTC", "Asia/Kathmandu")  # an odd number of minutes apart


def create_workspace(account):
    few = 8 if account.theme.has_tokens else 2
    limits = {"min_interval": 1, "routines": account.random.choice([few, 100, 100])}
    if account.random.random() < account.theme.limited:
        limits["concurrency"] = account.random.randint(1, 2)
    body = {"id": account.id, "limits": limits, "signing_secret": account.secret("whsec_")}
    account.as_admin("POST", "/v1/workspaces", body)
    # The first key is shown once, and that answer may have been lost.
    scopes = ["routines:read", "routines:write", "runs:write", "semaphores", "audit:read"]
    scopes += ["releases:read", "releases:write", "workspace:write", "runs:payloads"]
    admin = {"key": account.history.users.admin_key}
    admin["headers"] = {"Tickwright-Workspace": account.id}
    minted = account.ask("POST", "/v1/keys", {"name": "main", "scopes": scopes}, **admin)
    account.key = minted.get("api_key") or account.key
    if account.random.random() < 0.5:
        account.send("PATCH", "/v1/workspace", {"notify_url": account.url("notices")})


def start_afresh(account):
    old_key = account.key
    account.as_admin("DELETE", f"/v1/workspaces/{account.id}")
    create_workspace(account)
    account.send("GET", "/v1/routines", key=old_key)
    put_routine(account)


def change_limit(account):
    set_limit(account, account.random.choice([None, 1, 2, 3]))


def set_limit(account, concurrency):
    limits = {"concurrency": concurrency}
    account.as_admin("PATCH", f"/v1/workspaces/{account.id}", {"limits": limits})


def change_zone(account):
    account.send("PATCH", "/v1/workspace", {"timezone": account.random.choice(ZONES)})


def rotate_secret(account):
    account.send("POST", "/v1/workspace/rotate-secret", {"grace": account.random.choice([0, 20])})


def use_and_revoke_key(account):
    minted = account.ask("POST", "/v1/keys", {"name": "spare", "scopes": ["routines:read"]})
    if key := minted.get("api_key"):
        account.send("GET", "/v1/routines", key=key)
        account.send("DELETE", f"/v1/keys/{minted['id']}")
        account.send("GET", "/v1/routines", key=key)


def look_around(account):
    routine = f"/v1/routines/{account.random.choice(ROUTINE_IDS)}"
    paths = ["/v1/routines", "/v1/runs", "/v1/notices", "/v1/audit", routine, f"{routine}/runs"]
    account.send("GET", account.random.choice(paths))


def try_the_neighbours(account):
    other = next(each for each in account.history.users.accounts if each is not account)
    run = f"/v1/runs/{other.some_run()}"
    method, path = account.random.choice(
        [
            *(("GET", f"{run}{part}") for part in ("", "/request", "/attempts/1/response")),
            *(("POST", f"{run}/{verb}") for verb in ("cancel", "replay", "retry")),
        ]
    )
    account.send(method, path)
