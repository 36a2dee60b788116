import itertools

import pytest
from playwright.sync_api import expect

from tests.console.chromium import EXECUTABLE, chromium
from tests.console.visitor import Visitor
from tests.support.dev_stack import DevStack

expect.set_options(timeout=30_000)

_numbers = itertools.count()


@pytest.fixture(scope="session")
def console_stack(tmp_path_factory):
    """One local stack for all the console's tests, each of which has a workspace of its own."""
    if EXECUTABLE is None:
        pytest.skip("Chromium is not on PATH, so the console was not tested in a browser")
    with DevStack(tmp_path_factory.mktemp("console")) as stack:
        yield stack


# Not for the session: Playwright keeps an event loop running, which other tests would trip over.
@pytest.fixture(scope="module")
def browser(console_stack):
    with chromium() as started:
        yield started


@pytest.fixture
def visitor(console_stack, browser, receiver):
    with browser.new_context(locale="en-GB", timezone_id="UTC") as context:
        made = Visitor(context.new_page(), console_stack, receiver, f"team{next(_numbers)}")
        yield made
        # A page goes on refreshing, so a test's handler may be in the middle of a request.
        made.page.unroute_all(behavior="ignoreErrors")
        assert made.faults == []


@pytest.fixture
def page(visitor):
    return visitor.page
