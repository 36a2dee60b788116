"""A workspace as its owner knows it: only from the answers that they were given."""

import base64
import itertools
import json

from tests.simulation.cloud import Request
from tickwright.platform.clock import SECOND

_TRIES = 4


class Account:
    def __init__(self, history, id):
        self.history, self.id = history, id
        self.kernel, self.random, self.theme = history.kernel, history.random, history.theme
        self.private_word = f"only-{id}-knows"
        self.key = None
        self.spare_keys = {}
        self.hooks = {}
        self.run_ids = []
        self.releases = []
        self.tokens = []
        self.owned = []  # routines' ids, each with the grant that it was made for
        self.suspended = []
        self._numbers = itertools.count(1)

    def fresh(self, prefix):
        return f"{prefix}-{self.id}-{next(self._numbers)}"

    def secret(self, prefix=""):
        made = prefix + base64.b64encode(self.random.randbytes(24)).decode()
        self.history.users.given_secrets.append(made)
        return made

    def url(self, path):
        return f"http://127.0.0.1:9/{self.id}/{path}"

    def some_run(self):
        return self.random.choice(self.run_ids[-4:] or ["run_none"])

    def send(self, method, path, body=None, *, key=None, headers=None, api="HttpApi"):
        """Repeats a request that failed, as a client should, and sometimes sends two at once."""
        headers = {"Content-Type": "application/json", **(headers or {})}
        if key != "":
            headers["Authorization"] = f"Bearer {key or self.key}"
        if method != "GET" and key != "" and path != "/mcp":
            headers["Idempotency-Key"] = self.fresh("request")
        content = b"" if body is None else body
        content = content if isinstance(content, bytes) else json.dumps(content).encode()

        def once():
            return self.history.cloud.http(Request(method, path, headers, content, self.id, api))

        if method != "GET" and self.key and self.random.random() < 0.15:
            self.kernel.spawn(once, after=self.random.randrange(20))
        for _ in range(_TRIES):
            if (answer := once()).status < 500 or api != "HttpApi":
                break
            self.kernel.sleep(self.random.randrange(SECOND))
        return answer

    def ask(self, method, path, body=None, **options):
        """The answer's JSON, or nothing if the request was refused."""
        answer = self.send(method, path, body, **options)
        return (answer.json or {}) if answer.status < 300 else {}

    def as_admin(self, method, path, body=None):
        return self.ask(method, path, body, key=self.history.users.admin_key)
