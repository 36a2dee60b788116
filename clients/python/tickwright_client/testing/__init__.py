"""For tests of your own handlers: signed deliveries, and callbacks that are recorded."""

from tickwright_client.testing.deliveries import SignedRequest, sign
from tickwright_client.testing.fake_run import Completion, FakeRun
from tickwright_client.testing.fake_service import SECRET, FakeTickwright

__all__ = ["SECRET", "Completion", "FakeRun", "FakeTickwright", "SignedRequest", "sign"]
