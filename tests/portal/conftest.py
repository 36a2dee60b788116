import itertools

import pytest
from playwright.sync_api import expect

from tests.console.chromium import EXECUTABLE, chromium
from tests.portal.customer import Customer
from tests.support.dev_stack import DevStack
from tests.support.receiver import Receiver

expect.set_options(timeout=30_000)

_numbers = itertools.count()


@pytest.fixture(scope="session")
def product():
    """The origin that may frame the portal."""
    with Receiver() as server:
        yield server


@pytest.fixture(scope="session")
def portal_stack(tmp_path_factory, product):
    if EXECUTABLE is None:
        pytest.skip("Chromium is not on PATH, so the portal was not tested in a browser")
    with DevStack(tmp_path_factory.mktemp("portal"), "--portal-origin", product.url("")) as stack:
        yield stack


# Not for the session: Playwright keeps an event loop running, which other tests would trip over.
@pytest.fixture(scope="module")
def browser(portal_stack):
    with chromium() as started:
        yield started


@pytest.fixture
def customer(portal_stack, browser, receiver, product):
    with browser.new_context(locale="en-GB", timezone_id="America/Chicago") as context:
        made = Customer(context.new_page(), portal_stack, receiver, f"app{next(_numbers)}", product)
        yield made
        assert made.faults == []
