import pytest

from tests.mcp.agent import Agent


@pytest.fixture
def mint(acme, receiver):
    acme.put("/v1/targets/agent", {"type": "http", "url": receiver.url()})

    def agent_with(**grant):
        usual = {"owner": "user:42", "target": "agent", "timezone": "Europe/Berlin"}
        return Agent(
            acme.world,
            acme.post("/v1/tokens", usual | {"expires_in": "30d", "min_interval": 60} | grant),
        )

    return agent_with


@pytest.fixture
def agent(mint):
    return mint()
