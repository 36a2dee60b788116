"""Work that takes its run exclusively or waits for an approval, and whoever gives that."""

from tests.simulation.users.releases import publish, revoke
from tests.simulation.users.routines import cancel_run, delete_routine
from tickwright.platform.clock import SECOND, rfc3339

_MOST_ATTEMPTS = 6  # after which a run suspends no more
_WAITS = (0, 3 * SECOND, 3 * SECOND, 20 * SECOND, 3 * 60 * SECOND, None)


def hold_or_suspend(account, delivery, path, token):
    """Returns whether the attempt has nothing more to say."""
    random, kernel = account.random, account.kernel
    if random.random() < 0.4:
        for _ in range(random.randint(0, 2)):
            kernel.spawn(_hold, account, path, token, after=random.choice([0, 10, 2 * SECOND]))
        _hold(account, path, token)
    if delivery.data["attempt"] > _MOST_ATTEMPTS or random.random() >= account.theme.suspending:
        return False
    wait = random.choice(_WAITS)
    # Each of these may come just before the suspension, or just at its deadline.
    after = random.choice([20, 60, SECOND, 3 * SECOND])
    acts = [(signal_run, 0.35), (signal_run, 0.25), (cancel_run, 0.08), (_delete_routine, 0.04)]
    for act, chance in [*acts, (_recall, 0.15 if delivery.data["release"] else 0)]:
        if random.random() < chance:
            kernel.spawn(act, account, delivery.run_id, after=after + random.randrange(20))
    body = {} if wait is None else {"until": rfc3339(kernel.now + wait)}
    if account.ask("POST", f"{path}/suspend", body, key=token):
        account.suspended.append(delivery.run_id)
    if is_followed_by_a_receipt := random.random() < 0.2:  # from another copy of the work
        kernel.spawn(signal_run, account, delivery.run_id)
        kernel.sleep(random.randrange(60))
    return not is_followed_by_a_receipt


def signal_run(account, run_id=None):
    random = account.random
    run_id = run_id or random.choice(account.suspended[-3:] or [account.some_run()])
    answer = {"answer": account.fresh("approval"), "word": account.private_word}
    body = random.choice([{}, {"input": answer}, {"input": answer | {"text": "{{run.id}}" * 900}}])
    account.send("POST", f"/v1/runs/{run_id}/signal", body)


def _delete_routine(account, run_id):
    delete_routine(account, account.history.ledger.runs[run_id].routine_id)


def _recall(account, run_id):
    revoke(account, account.history.ledger.runs[run_id].release.id)
    publish(account)


def _hold(account, path, token):
    random, holder = account.random, account.fresh("holder")
    for _ in range(random.randint(1, 2)):  # to renew it, or to try again
        body = {"holder": holder, "ttl": random.choice([1, 2, 30])}
        account.send("POST", f"{path}/acquire", body, key=token)
        account.kernel.sleep(random.choice([0, 300, SECOND]))
    if random.random() < 0.4:
        account.send("DELETE", f"{path}/acquire?holder={holder}", key=token)
