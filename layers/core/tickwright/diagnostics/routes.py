"""Routes that tell the admin whether tick and the wake queue work."""

from tickwright.diagnostics.wake_probe import send_probe
from tickwright.platform.clock import SECOND
from tickwright.platform.web.call import Call
from tickwright.platform.web.fields import Time, View
from tickwright.platform.web.routes import Routes
from tickwright.platform.work.tick import MARKS_KEY, TickProgress

route = Routes("Diagnostics")


class TickStatusView(View):
    now: Time
    """The service's clock, to compare the others with."""
    interval: float
    """Seconds between ticks."""
    last_tick_at: Time | None
    """When tick last got through a shard of the due index. Null if never."""
    complete_until: Time | None
    """The same for the shard that is furthest behind. Null if one never was."""


class WakeProbeView(View):
    accepted: bool
    """Whether SQS took the message."""
    error_code: str | None
    """SQS's code, if it refused."""
    error: str | None
    """SQS's reason, if it refused."""


@route("GET /v1/admin/tick", "admin")
def get_tick_status(call: Call) -> TickStatusView:
    """Read when tick last ran."""
    progress = call.draft.get(TickProgress, MARKS_KEY)
    times = [shard.overdue_checked_at for shard in progress.shards] if progress else []
    return TickStatusView(
        now=call.now,
        interval=call.runtime.settings.tick_interval / SECOND,
        last_tick_at=max(times, default=0) or None,
        complete_until=min(times, default=0) or None,
    )


@route("POST /v1/admin/wake-probe", "admin", remembered="never")
def probe_wake_queue(call: Call) -> WakeProbeView:
    """Find out whether SQS takes a wake that has both a delay and a message group.

    The message names an item that does not exist, so dispatch does nothing with it.
    """
    code, reason = send_probe(call.runtime) or (None, None)
    return WakeProbeView(accepted=code is None, error_code=code, error=reason)
