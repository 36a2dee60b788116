"""An application that enqueues runs and thinks better of it, and senders of series."""

from urllib.parse import urlsplit

from tests.simulation.users.routines import ROUTINE_IDS, throttle_for
from tickwright.platform.clock import SECOND, rfc3339

_KEYS = ("cart", "cart", "cart", "page")  # deliveries and enqueued runs share them
_DELAYS = (0, 1, 5, 5, 10, 10, 20, 300)  # the last is so far ahead that tick announces it
# Many arrive just as the one before them falls due.
_GAPS = (0, 30, SECOND, 3 * SECOND, 5 * SECOND - 60, 5 * SECOND, 7 * SECOND)


def enqueue(account, routine_id=None, key=None, **settings):
    random, routine_id = account.random, routine_id or account.random.choice(ROUTINE_IDS)
    body, delay = {"input": account.fresh("input"), "key": key}, random.choice(_DELAYS)
    if random.random() < 0.3:
        body["at"] = rfc3339((account.kernel.now // SECOND + delay) * SECOND)
    else:
        body["delay"] = delay
    if run := account.ask("POST", f"/v1/routines/{routine_id}/enqueue", body | settings):
        account.run_ids.append(run["id"])


def enqueue_a_series(account):
    random = account.random
    routine_id, key = random.choice(ROUTINE_IDS), random.choice(_KEYS)
    max_wait = random.choice([None, 4, 12])
    _in_a_row(
        account, routine_id, key, lambda: enqueue(account, routine_id, key, max_wait=max_wait)
    )


def deliver_a_series(account):
    if not account.hooks:
        return
    routine_id, (url, secret) = account.random.choice(list(account.hooks.items()))
    key = account.random.choice([*_KEYS, None])

    def deliver():
        body = {"id": account.fresh("delivery"), "about": {"key": key}}
        headers = {"Authorization": f"Bearer {secret}", "Idempotency-Key": body["id"]}
        if run_id := account.ask("POST", urlsplit(url).path, body, key="", headers=headers).get(
            "run_id"
        ):
            account.run_ids.append(run_id)

    _in_a_row(account, routine_id, key, deliver)


def cancel_by_key(account, routine_id=None, key=None):
    routine_id = routine_id or account.random.choice(ROUTINE_IDS)
    key = key or account.random.choice(_KEYS)
    account.send("DELETE", f"/v1/routines/{routine_id}/enqueued?key={key}")


def edit_throttle(account):
    patch = {"throttle": throttle_for(account) if account.random.random() < 0.75 else None}
    account.send("PATCH", f"/v1/routines/{account.random.choice(ROUTINE_IDS)}", patch)


def _in_a_row(account, routine_id, key, arrive):
    random, kernel = account.random, account.kernel
    for _ in range(random.randint(1, 4)):
        if random.random() < 0.3:
            kernel.spawn(arrive, after=random.randrange(20))
        arrive()
        kernel.sleep(random.choice(_GAPS))
    if random.random() < 0.4:
        cancel_by_key(account, routine_id, key)
