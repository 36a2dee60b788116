"""Dozens of arrivals within a second or two, while the gates that they meet are changed."""

from urllib.parse import urlsplit

from tests.simulation.kernel import Mailbox
from tests.simulation.users import delays, operator, routines, semaphores, workspaces
from tickwright.platform.clock import SECOND

# Too large for the table, and six times larger once JSON has escaped it.
_HEAVY_BODIES = [b"\x01" * size for size in (9000, 12_000, 24_000, 24_000)]
_GATES_IN_THE_WAY = (
    (),
    (),
    ("semaphore",),
    ("workspace",),
    ("semaphore", "workspace"),
    ("lock",),
    ("hold",),
    ("hold", "lock"),
    ("hold", "lock", "semaphore", "workspace"),
)
# At a wide gate, runs race for its state, and nobody comes later to find one that was overlooked.
_LIMITS = (1, 2, 5, 50, 50)
_MEANWHILE = (
    semaphores.resize_or_reset,
    semaphores.take_slot,
    workspaces.change_limit,
    routines.edit_routine,
    routines.cancel_run,
    operator.limit_runs_for_a_while,
)


def arrive_in_a_crowd(account):
    random, kernel, done = account.random, account.kernel, Mailbox(account.kernel)
    routine_ids = routines.ROUTINE_IDS[: random.choice([1, 1, 2])]
    span = random.choice([200, SECOND, 2 * SECOND])
    heavy = account.history.room.has_little_memory or random.random() < 0.1
    bodies = _HEAVY_BODIES if heavy else [{}]
    neighbour = next(each for each in account.history.users.accounts if each is not account)

    def perform(action, *arguments):
        action(*arguments)
        done.put(None)

    _prepare(neighbour, routine_ids[:1], gates=())
    gates = random.choice(_GATES_IN_THE_WAY)
    if account.history.room.has_few_threads and random.random() < 0.5:
        gates = ()  # most gates let too few through to take every thread
    _prepare(account, routine_ids, gates)
    # The neighbour's one run must not be delayed by the crowd.
    acts = [(3 * span, _arrive, neighbour, routine_ids[0], bodies[0])]
    acts += ((3 * span, action, account) for action in random.sample(_MEANWHILE, 2))
    if "hold" in gates:
        paused = f"/v1/routines/{routine_ids[0]}"
        account.send("POST", f"{paused}/pause")
        acts.append((2 * span, account.send, "POST", f"{paused}/resume"))
    for _ in range(random.randint(*account.theme.crowd)):
        acts.append((span, _arrive, account, random.choice(routine_ids), random.choice(bodies)))
    for within, *act in acts:
        kernel.spawn(perform, *act, after=random.randrange(within))
    for _ in acts:
        done.get()


def _prepare(account, routine_ids, gates):
    random = account.random
    semaphore = {"key": random.choice(routines.SEMAPHORES), "limit": random.choice(_LIMITS)}
    for routine_id in routine_ids:
        routines.put_routine(
            account,
            routine_id,
            holds_webhooks="hold" in gates or random.random() < account.theme.webhooks,
            overlap="queue" if "lock" in gates else "allow",
            concurrency=semaphore if "semaphore" in gates else None,
        )
    workspaces.set_limit(account, random.choice(_LIMITS) if "workspace" in gates else None)


def _arrive(account, routine_id, body):
    if routine_id in account.hooks:
        url, secret = account.hooks[routine_id]
        headers = {"Authorization": f"Bearer {secret}", "Content-Type": "text/plain"}
        headers["Idempotency-Key"] = account.fresh("delivery")
        answer = account.ask("POST", urlsplit(url).path, body, key="", headers=headers)
        run_id = answer.get("run_id")
    elif delays.enqueue in account.theme.actions and account.random.random() < 0.7:
        delays.enqueue(account, routine_id, at=None, delay=account.random.choice([0, 0, 2]))
        return
    else:
        run_id = account.ask("POST", f"/v1/routines/{routine_id}/run", {}).get("id")
    if run_id:
        account.run_ids.append(run_id)
