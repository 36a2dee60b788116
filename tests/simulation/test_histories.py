import pytest

from tests.simulation.history import History
from tests.simulation.users.themes import THEMES
from tests.simulation.weather import FAULTS

QUICK_SEEDS = range(4 * len(THEMES))


@pytest.mark.parametrize(
    "seed", [n if n < len(THEMES) else pytest.param(n, marks=pytest.mark.slow) for n in QUICK_SEEDS]
)
def test_every_invariant_holds_and_everything_comes_to_rest(seed):
    history = History(seed).play()

    assert history.violation is None, history.report
    assert history.counts["commits"] > 20


def test_a_seed_gives_the_same_history_whatever_was_played_before():
    def story(seed):
        lines = History(seed, traced=True).play().lines
        # Without the records' contents, since secrets are never seeded.
        return [line.split()[:4] for line in lines]

    seed = next(n for n, theme in enumerate(THEMES) if theme.name == "everything")
    first, other, again = story(seed), story(seed + 1), story(seed)

    assert first == again
    assert first != other


@pytest.mark.slow
def test_crowds_fill_every_kind_of_gate_and_meet_every_bound():
    gates = "@hold", "@lock", "@workspace", "@throttle", "a semaphore"
    missing = {f"runs in a long queue at {gate}" for gate in gates} | {
        "runs that waited at two gates",
        "changes left at a busy gate",
        "answers that took a minute",
        "messages that met a cap",
        "messages taken by a poll",
        "wakes that found no room",
        "large bodies",
    }
    for seed in range(30 * len(THEMES)):
        if missing and (history := History(seed)).theme.crowd:
            missing -= (+history.play().counts).keys()

    assert missing == set()


@pytest.mark.slow
def test_every_kind_of_fault_is_injected():
    missing = {*FAULTS, "late expiry"}
    for seed in QUICK_SEEDS:
        history = History(seed)
        if missing & history.weather.rates.keys() or missing == {"late expiry"}:
            missing -= history.play().weather.injected.keys()

    assert missing == set()


_TO_BE_REACHED = {
    "support": {
        "answers with counts",
        "histories whose counts had to be exact",
        "runs over budget",
        "requests over budget",
        "deliveries to a platform target",
        "answers erased with their workspace",
        "runs told of an output",
        "retries by hand",
        "replays in bulk with once",
    },
    "delays": {
        "debounced runs, enqueued",
        "debounced runs, webhook",
        "series cut short by max_wait",
        "cancels by key in time",
        "cancels by key too late",
        "throttled retries",
    },
    "owners": {
        "routines and runs shown to tokens",
        "tokens that asked for another's",
        "tokens at max_routines",
        *(f"tokens used after the end of its {what}" for what in ("key", "workspace", "time")),
        "repeated calls of a tool",
        "routines that reached max_runs",
    },
    "signals": {
        *(f"signals delivered, {cause}" for cause in ("caller", "slot", "deadline")),
        *(
            f"waiting runs cancelled, {why}"
            for why in ("requested", "release_revoked", "routine_deleted")
        ),
        "permits given up to wait",
        "holds refused",
        "holds that passed on",
        "recalls confirmed",
        "recalls never confirmed",
    },
}


@pytest.mark.slow
@pytest.mark.parametrize("theme", _TO_BE_REACHED)
def test_histories_reach_what_their_theme_is_about(theme):
    missing, first = set(_TO_BE_REACHED[theme]), [each.name for each in THEMES].index(theme)
    for seed in range(first, 60 * len(THEMES), len(THEMES)):
        if missing:
            missing -= (+History(seed).play().counts).keys()

    assert missing == set()
