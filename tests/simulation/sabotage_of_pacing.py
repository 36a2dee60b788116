"""Guards on delays, series and throttles, each taken out of the service for one history."""

from unittest.mock import patch

from tickwright.gates.throttle import Rate, Throttle
from tickwright.runs import delays, duties, enqueue_routes, series, series_records
from tickwright.runs.series_records import Series
from tickwright.webhooks import delivery_storage


def shorten_every_span(_history):
    return patch.object(Rate, "span", property(lambda rate: rate.per * 900))


def overlook_a_throttles_queue(_history):
    opens_for = Throttle.opens_for
    return patch.object(
        Throttle, "opens_for", lambda gate, draft, _place: opens_for(gate, draft, "")
    )


def never_open_again(_history):
    return patch.object(
        Throttle, "open_at", lambda gate, draft, *_: gate._store(draft, opens_at=None)
    )


def open_late(_history):
    open_at = Throttle.open_at

    def later(gate, draft, instant, *others):
        open_at(gate, draft, instant and instant + 10_000, *others)

    return patch.object(Throttle, "open_at", later)


def fold_no_newcomers(_history):
    return patch.object(delays, "fold_newcomers", lambda *_: True)


def let_the_first_win(_history):
    join = series._join

    def keep_the_earlier(draft, run, digest, max_wait):
        key = series_records.series_item_key(run.tenant, run.generation, digest)
        if series._latest(draft, draft.get(Series, key)) and run.trigger == "webhook":
            return series.end_run(draft, run, "skipped", "debounced")
        return join(draft, run, digest, max_wait)

    return patch.object(series, "_join", keep_the_earlier)


def forget_max_wait(_history):
    def join_later(draft, run, key, _max_wait):
        return series_records.join_series_later(draft, run, key, None)

    return patch.object(delivery_storage, "join_series_later", join_later)


def start_at_the_first_wake(_history):
    def as_if_due(draft, run, *owners):
        delays.advance_delayed(draft, run, *owners)
        if (run := draft.get(type(run), run.key)).delayed and not run.gate:
            delays.fall_due(draft, run, owners[0])

    return patch.object(duties, "advance_delayed", as_if_due)


def only_say_cancelled(_history):
    return patch.object(enqueue_routes, "end_run", lambda _draft, run, *_: run)


def cancel_without_folding(_history):
    return patch.object(enqueue_routes, "_fold_deliveries", lambda *_: None)
