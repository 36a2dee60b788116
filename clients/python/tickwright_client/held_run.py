"""One copy's exclusive hold on a run."""

import uuid

from tickwright_client.errors import Conflict, HoldLost, NotFound, Unauthorized
from tickwright_client.fields import Duration
from tickwright_client.keeping import Held, OnLost
from tickwright_client.models import Hold, HoldRelease, Run
from tickwright_client.request import Flow, Request, parsed


def acquisition(holder: str, ttl: Duration) -> Request[Hold]:
    return Request("POST /acquire", parsed(Hold), body={"holder": holder, "ttl": ttl}, keyed=False)


def letting_go(holder: str) -> Request[HoldRelease]:
    return Request("DELETE /acquire", parsed(HoldRelease), query={"holder": holder}, keyed=False)


class HeldRun(Held):
    """Pass `fence` to what the run writes to, so that it can refuse an earlier holder."""

    _TAKEN_BY_OTHERS = "run_held"
    _LOSSES = (Conflict, NotFound, Unauthorized, HoldLost)

    def __init__(
        self, run_id: str, holder: str | None, ttl: int, wait: float, on_lost: OnLost
    ) -> None:
        super().__init__(ttl, wait, on_lost)
        self.holder = holder or uuid.uuid4().hex
        self._run_id = run_id
        self._was_taken_anew = False

    def _take(self) -> Flow[None]:
        self.fence = (yield acquisition(self.holder, self._ttl)).fence

    def _renew(self) -> Flow[None]:
        # The service grants a hold that has ended as a new one. Only the fence tells them apart.
        if (yield acquisition(self.holder, self._ttl)).fence != self.fence:
            self._was_taken_anew = True
            raise self._loss()

    def _leave(self, *, cleanly: bool) -> Flow[None]:
        # Finished work stays held, or another copy could start it before the 2xx has arrived.
        if self._was_taken_anew or self._is_lost or not cleanly:
            yield letting_go(self.holder)

    def _ended_by(self, request: Request[Run]) -> Flow[Run]:
        """A receipt or a suspension ends the hold, and that is no loss."""
        was_counting = self._is_counting
        self._stop_counting()
        try:
            run: Run = yield request
        except GeneratorExit:  # it failed, so the block may go on working
            self._is_counting = was_counting
            raise
        return run

    def _loss(self) -> HoldLost:
        return HoldLost(f"The hold on {self._run_id} was lost. Another copy may have the run.")
