"""The customers' and the operator's endpoints: quick, slow, failing, silent, or calling back."""

from urllib.parse import urlsplit

from tests.simulation.users import waiting
from tests.simulation.users.bodies import new_mark, say
from tests.simulation.users.routines import cancel_run
from tests.simulation.users.support import retry_run
from tickwright.platform.clock import SECOND

_ANSWERS = {
    (200, ""): 70,
    (500, ""): 16,
    (429, "Retry-After: 7\r\n"): 4,
    (400, "Tickwright-Retry: never\r\n"): 3,
    (410, ""): 1,
    (307, "Location: {address}\r\n"): 2,
    None: 6,  # it hangs up
}


class Target:
    def __init__(self, history):
        self._history = history
        self._kernel, self._random = history.kernel, history.random
        self._notices_seen = set()

    def serve(self, delivery, answer):
        random, account = self._random, self._history.users.account(delivery.owner)
        takes = random.choice(self._history.theme.target_takes)
        if delivery.run_id:
            account.run_ids.append(delivery.run_id)
            if random.random() < 0.08:  # at about the moment that its receipt is written
                after = takes + random.randint(-40, 260)
                self._kernel.spawn(cancel_run, account, delivery.run_id, after=after)
        elif (notice := delivery.headers["webhook-id"]) in self._notices_seen:
            takes = min(takes, SECOND)  # or its 72 hours of retries could outlast the history
        else:
            self._notices_seen.add(notice)
        if delivery.path.endswith("/callback") or "calls" in delivery.data.get("labels", ()):
            self._kernel.spawn(self._call_back, account, delivery)
        self._kernel.sleep(takes)
        head = random.choices(list(_ANSWERS), _ANSWERS.values())[0]
        if delivery.run_id and random.random() < self._history.theme.broken:
            head = 500, ""
        if head is None:
            answer(None)
            return
        status, extra = head[0], head[1].format(address=delivery.address)
        answer((status, extra, self._say(account, delivery)))
        if delivery.run_id and status != 200 and random.random() < self._history.theme.retried:
            self._kernel.sleep(random.choice([100, 300, SECOND]))
            retry_run(account, delivery.run_id, delivery.data["routine_id"])

    def _say(self, account, delivery):
        said = say(account, delivery)
        if said.mark and delivery.run_id:
            self._history.observe("mark", said.mark, delivery.run_id)
        return said

    def _call_back(self, account, delivery):
        random, callback = self._random, delivery.data["callback"]
        path, token = urlsplit(callback["url"]).path, callback["token"]
        for _ in range(random.randint(0, 2)):
            self._kernel.sleep(random.choice([0, 2 * SECOND, 3 * SECOND]))
            account.send("POST", f"{path}/heartbeat", key=token)
        self._kernel.sleep(random.choice([0, 0, SECOND, 3 * SECOND, 10 * SECOND]))
        if delivery.data["release"]:
            account.send("GET", f"{path}/release/index.html", key=token)
        if random.random() < 0.3:
            account.send("GET", path, key=token)
        if account.theme.suspending and waiting.hold_or_suspend(account, delivery, path, token):
            return
        if status := random.choice(["succeeded", "succeeded", "failed", "skipped", None]):
            receipt = {"status": status, "output": {"mark": new_mark(account)}}
            if delivery.data["owner"] and not delivery.is_to_platform:
                receipt["summary"] = f"done at {delivery.address}"
            self._history.observe("mark", receipt["output"]["mark"], delivery.run_id)
            account.send("POST", f"{path}/complete", receipt, key=token)
