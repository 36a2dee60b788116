"""Two owners who hold tokens in one workspace, and the back end whose key mints them."""

from typing import NamedTuple

from tests.simulation.users import workspaces
from tests.simulation.users.routines import ZONED_SCHEDULE, replacing, target_for, timing
from tickwright.platform.clock import SECOND

OWNERS = ("user:1", "user:12")  # one name begins with the other
SAVED_TARGET = "agent"
_TARGETS = (SAVED_TARGET, SAVED_TARGET, "platform/response")
_MINTING_SCOPES = ["routines:read", "routines:write", "runs:write"]
_CLOSED_TO_TOKENS = (
    ("GET", "/v1/targets"),
    ("GET", f"/v1/targets/{SAVED_TARGET}"),
    ("GET", "/v1/audit"),
    ("GET", "/v1/notices"),
    ("GET", "/v1/runs/{run}/request"),
    ("GET", "/v1/runs/{run}/attempts/1/response"),
    ("POST", "/v1/runs/{run}/replay"),
    ("POST", "/v1/routines/{routine}/enqueue"),
)


class Token(NamedTuple):
    text: str
    grant: dict


def open_up(account):
    save_target(account)
    for owner in OWNERS:
        hand_out_token(account, owner=owner, target=SAVED_TARGET, read_only=False)
        create_routine(account, account.tokens[-1:])


def start_afresh(account):
    """The new workspace has the same id, owners and targets."""
    workspaces.start_afresh(account)
    old_tokens, account.tokens = account.tokens, []
    open_up(account)
    account.random.choice([look_around, create_routine, call_tools])(account, old_tokens)


def save_target(account):
    """Only its header changes: a summary is compared with the address as it is by then."""
    url = account.url(f"{SAVED_TARGET}/endpoint-0/response")
    body = {"type": "http", "url": url, "headers": {"X-Key": account.secret()}}
    account.send("PUT", f"/v1/targets/{SAVED_TARGET}", body)


def _mint(account, key=None, **settings):
    random = account.random
    grant = {
        "owner": random.choice(OWNERS),
        "target": random.choice(_TARGETS),
        "max_routines": random.choice([2, 3, 4, 6]),
        "read_only": random.random() < 0.15,
        "expires_in": random.choice([20, *[3600] * 7]),
        **settings,
    }
    answer = account.send("POST", "/v1/tokens", grant, key=key)
    if answer.status == 422:  # the workspace is new
        save_target(account)
        answer = account.send("POST", "/v1/tokens", grant, key=key)
    return [Token(answer.json["token"], grant)] if answer.status == 201 else []


def hand_out_token(account, **settings):
    account.tokens.extend(_mint(account, **settings))


def mint_and_revoke_key(account):
    minted = account.ask("POST", "/v1/keys", {"name": "minter", "scopes": _MINTING_SCOPES})
    if key := minted.get("api_key"):
        tokens = _mint(account, key)
        account.kernel.spawn(create_routine, account, tokens, after=account.random.randrange(40))
        account.send("DELETE", f"/v1/keys/{minted['id']}")
        account.random.choice([look_around, create_routine, call_tools])(account, tokens)


def create_routine(account, tokens=None):
    """Several at once sometimes race for the owner's last place."""
    random, token = account.random, _some_token(account, tokens)

    def create():
        body = {"name": account.fresh("name"), "remember": random.random() < 0.6}
        body |= timing(account) if random.random() < 0.7 else {}
        if made := account.ask("POST", "/v1/routines", body, key=token.text):
            account.owned.append((made["id"], token.grant))

    for _ in range(random.choice([0, 0, 1, 2])):
        account.kernel.spawn(create, after=random.randrange(20))
    create()


def change_routine(account):
    token = _some_token(account)
    path = f"/v1/routines/{_some_routine(account, token)}"
    request = account.random.choice(
        [
            ("PATCH", path, {"name": account.fresh("name")}),
            ("PATCH", path, timing(account)),
            ("PATCH", path, {"max_runs": account.random.choice([None, 1, 3])}),
            ("PATCH", path, {"target": replacing(target_for(account, "response"))}),
            ("POST", f"{path}/pause"),
            ("POST", f"{path}/resume"),
            ("POST", f"{path}/run"),
            ("POST", f"{path}/run", {"input": account.fresh("input")}),
            ("DELETE", path),
            ("POST", f"/v1/runs/{account.some_run()}/cancel"),
        ]
    )
    account.send(*request, key=token.text)


def look_around(account, tokens=None):
    random, token = account.random, _some_token(account, tokens)
    routine, run = _some_routine(account, token), account.some_run()
    requests = [
        ("GET", f"/v1/routines?sort={random.choice(['name', 'created_at'])}"),
        ("GET", f"/v1/{random.choice(['routines', 'runs'])}?owner={random.choice(OWNERS)}"),
        ("GET", f"/v1/routines/{routine}"),
        ("GET", f"/v1/routines/{routine}/runs"),
        ("GET", f"/v1/runs?routine_id={routine}"),
        ("GET", "/v1/runs"),
        ("GET", f"/v1/runs/{run}"),
        random.choice(_CLOSED_TO_TOKENS),
    ]
    for method, path in random.sample(requests, 2):
        account.send(method, path.format(run=run, routine=routine), key=token.text)


def call_tools(account, tokens=None):
    """A model repeats itself, at once or a little later."""
    random, token = account.random, _some_token(account, tokens)

    def call(name, arguments):
        message = {"jsonrpc": "2.0", "id": 1, "method": "tools/call"}
        message["params"] = {"name": name, "arguments": arguments}
        answer = account.ask("POST", "/mcp", message, key=token.text)
        if (result := answer.get("result", {}).get("structuredContent", {})).get("created"):
            account.owned.append((result["routine_id"], token.grant))

    if random.random() < 0.5:
        schedule = random.choice(["in 5s", "in 20s", ZONED_SCHEDULE])
        wanted = {"name": "Inbox", "prompt": random.choice("aab"), "schedule": schedule}
        after = random.randrange(random.choice([80, 80, 3 * SECOND]))
        account.kernel.spawn(call, "create_routine", wanted, after=after)
        call("create_routine", wanted)
        return
    one = {"routine_id": _some_routine(account, token)}
    change = random.choice([{"paused": random.random() < 0.5}, {"prompt": "b"}, {"max_runs": 1}])
    others = [(name, one) for name in ("list_runs", "list_runs", "run_routine", "delete_routine")]
    call(*random.choice([("list_routines", {}), ("update_routine", one | change), *others]))


def edit_with_the_key(account):
    """It takes routines out of a token's view, brings them back, and makes more than it may."""
    random, token = account.random, _some_token(account)
    if random.random() < 0.2:
        body = {"owner": token.grant["owner"], "target": {"ref": token.grant["target"]}}
        if made := account.ask("POST", "/v1/routines", body | timing(account)):
            account.owned.append((made["id"], token.grant))
        return
    path = f"/v1/routines/{_some_routine(account, token)}"
    own, other = {"ref": token.grant["target"]}, {"ref": random.choice(_TARGETS)}
    away, back = random.choice(
        [
            ({"target": replacing(other)}, {"target": replacing(own)}),
            ({"target": replacing(target_for(account, "response"))}, {"target": replacing(own)}),
            ({"webhook": {"secret": account.secret()}}, {"webhook": None}),
            ({"completion": "callback", "timeout": 10, "labels": {"calls": "back"}}, {}),
            ({"overlap": "allow", "retry": {"attempts": 2, "backoff": 1}}, {}),
        ]
    )
    account.kernel.spawn(change_routine, account, after=random.randrange(20))
    if account.ask("PATCH", path, away) and (run := account.ask("POST", f"{path}/run")):
        account.run_ids.append(run["id"])
    if back:
        look_around(account, [token])
        account.kernel.sleep(random.choice([0, 1, 2]) * account.theme.beat)
        account.send("PATCH", path, back)


def read_everything(account):
    for text, _ in account.tokens[-4:]:
        account.send("GET", "/v1/routines", key=text)
        for run in account.ask("GET", "/v1/runs", key=text).get("items", ())[:4]:
            account.send("GET", f"/v1/runs/{run['id']}", key=text)


def _some_token(account, tokens=None):
    if not (tokens or account.tokens):
        hand_out_token(account)
    nothing = Token("twt_none", {"owner": OWNERS[0], "target": SAVED_TARGET})
    return account.random.choice(tokens or account.tokens[-4:] or [nothing])


def _some_routine(account, token):
    """Usually one of its own."""
    own = [
        routine_id
        for routine_id, grant in account.owned
        if (grant["owner"], grant["target"]) == (token.grant["owner"], token.grant["target"])
    ]
    anyones = ["red", *(routine_id for routine_id, _ in account.owned[-4:])]
    return account.random.choice(own[-3:] if own and account.random.random() < 0.7 else anyones)
