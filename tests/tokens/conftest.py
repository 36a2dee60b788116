import pytest

from tests.tokens.holders import holder, save_target


@pytest.fixture
def ann(acme):
    save_target(acme)
    return holder(acme, "user:ann")


@pytest.fixture
def bob(acme, ann):
    return holder(acme, "user:bob")
