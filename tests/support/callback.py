"""Calls back as the target of a delivery would."""

from tests.support.client import Client


class Callback:
    def __init__(self, world, request):
        self.path = request.data["callback"]["url"].removeprefix("http://api.test")
        self.client = Client(world, request.data["callback"]["token"])

    def heartbeat(self):
        return self.client.request("POST", f"{self.path}/heartbeat")

    def suspend(self, **body):
        return self.client.request("POST", f"{self.path}/suspend", body or None)

    def acquire(self, holder, **body):
        return self.client.request("POST", f"{self.path}/acquire", {"holder": holder, **body})

    def let_go(self, holder):
        return self.client.request("DELETE", f"{self.path}/acquire", holder=holder)

    def complete(self, status, **receipt):
        return self.client.request("POST", f"{self.path}/complete", {"status": status, **receipt})
