"""The two clients."""

import json
import os
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

import httpx

from tickwright_client.exchange import Settings
from tickwright_client.holding import AsyncSemaphores, Semaphores
from tickwright_client.methods import Resource, S, endpoint
from tickwright_client.models import Health
from tickwright_client.request import Request, parsed
from tickwright_client.resources import (
    audit,
    catalog,
    diagnostics,
    platform_targets,
    routines,
    runs,
    surfaces,
    tokens,
    usage,
    workspaces,
)
from tickwright_client.sessions import LOOPBACK_HOSTS, AsyncSession, Session, http_options


class _Client(Resource[S]):
    _owns_connections = True

    def __init__(self, session: S) -> None:
        self._session: S = session
        self.url = session.settings.url
        self.workspaces: workspaces.Workspaces[S] = workspaces.Workspaces(session)
        self.workspace: workspaces.OwnWorkspace[S] = workspaces.OwnWorkspace(session)
        self.keys: workspaces.Keys[S] = workspaces.Keys(session)
        self.tokens: tokens.Tokens[S] = tokens.Tokens(session)
        self.notices: workspaces.Notices[S] = workspaces.Notices(session)
        self.routines: routines.Routines[S] = routines.Routines(session)
        self.schedules: routines.Schedules[S] = routines.Schedules(session)
        self.targets: routines.Targets[S] = routines.Targets(session)
        self.platform_targets: platform_targets.PlatformTargets[S] = (
            platform_targets.PlatformTargets(session)
        )
        self.runs: runs.Runs[S] = runs.Runs(session)
        self.operations: runs.Operations[S] = runs.Operations(session)
        self.stats: usage.Stats[S] = usage.Stats(session)
        self.usage: usage.Usage[S] = usage.Usage(session)
        self.failing: usage.Failing[S] = usage.Failing(session)
        self.audit: audit.Audit[S] = audit.Audit(session)
        self.apps: catalog.Apps[S] = catalog.Apps(session)
        self.artifacts: catalog.Artifacts[S] = catalog.Artifacts(session)
        self.releases: catalog.Releases[S] = catalog.Releases(session)
        self.templates: catalog.Templates[S] = catalog.Templates(session)
        self.repositories: catalog.Repositories[S] = catalog.Repositories(session)
        self.surfaces: surfaces.Surfaces[S] = surfaces.Surfaces(session)
        self.obligations: surfaces.Obligations[S] = surfaces.Obligations(session)
        self.diagnostics: diagnostics.Diagnostics[S] = diagnostics.Diagnostics(session)

    def using(
        self,
        *,
        workspace: str | None = None,
        actor: str | None = None,
        actor_context: str | None = None,
        idempotency_key: str | None = None,
        retries: int | None = None,
    ) -> Self:
        """A client on the same connections, with other options. Closing it leaves them open."""
        old = self._session.settings
        settings = replace(
            old,
            headers={**old.headers, **_identity(workspace, actor, actor_context)},
            idempotency_key=idempotency_key or old.idempotency_key,
            retries=old.retries if retries is None else retries,
        )
        other = object.__new__(type(self))
        _Client.__init__(other, replace(self._session, settings=settings))
        other._owns_connections = False
        return other

    @endpoint
    def health(self) -> Request[Health]:
        """Whether the service answers, and its version."""
        return Request("GET /health", parsed(Health))

    @endpoint
    def openapi(self) -> Request[dict[str, Any]]:
        """The service's OpenAPI document."""
        return Request("GET /openapi.json", httpx.Response.json)


class Tickwright(_Client[Session]):
    """Safe to share between threads. Reads TICKWRIGHT_URL and TICKWRIGHT_API_KEY by default.

    The key may also be a token, which opens only its owner's routines.
    """

    def __init__(
        self,
        url: str | None = None,
        api_key: str | None = None,
        *,
        workspace: str | None = None,
        actor: str | None = None,
        retries: int = Settings.retries,
        timeout: float = Settings.timeout,
        http: httpx.Client | None = None,
    ) -> None:
        settings = _settings(url, api_key, _identity(workspace, actor), retries, timeout)
        super().__init__(Session(settings, http or httpx.Client(**http_options())))

    @property
    def semaphores(self) -> Semaphores:
        """Permits that limit how much work goes on at once."""
        return Semaphores(self._session)

    def close(self) -> None:
        """Closes the connections, unless this client came from `using`."""
        if self._owns_connections:
            self._session.http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncTickwright(_Client[AsyncSession]):
    """`Tickwright` for asyncio: await its methods, and read its lists with `async for`."""

    def __init__(
        self,
        url: str | None = None,
        api_key: str | None = None,
        *,
        workspace: str | None = None,
        actor: str | None = None,
        retries: int = Settings.retries,
        timeout: float = Settings.timeout,
        http: httpx.AsyncClient | None = None,
    ) -> None:
        settings = _settings(url, api_key, _identity(workspace, actor), retries, timeout)
        super().__init__(AsyncSession(settings, http or httpx.AsyncClient(**http_options())))

    @property
    def semaphores(self) -> AsyncSemaphores:
        """Permits that limit how much work goes on at once."""
        return AsyncSemaphores(self._session)

    async def close(self) -> None:
        """Closes the connections, unless this client came from `using`."""
        if self._owns_connections:
            await self._session.http.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()


def base_url(text: str) -> str:
    """One spelling for each address, so that two can be compared."""
    try:
        url = httpx.URL(text.strip())
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host or url.query or url.fragment:
        raise ValueError("the API's URL must look like https://abc123.example.com")
    return str(url.copy_with(scheme=url.scheme)).rstrip("/")


def _settings(
    url: str | None, api_key: str | None, identity: dict[str, str], retries: int, timeout: float
) -> Settings:
    usual_url = os.environ.get("TICKWRIGHT_URL")
    if (url, api_key, usual_url, os.environ.get("TICKWRIGHT_API_KEY")) == (None,) * 4:
        url, api_key = _local_stack()
    url = url or usual_url
    if not url:
        raise ValueError("give the API's URL, or set TICKWRIGHT_URL")
    # The environment's key belongs to the environment's URL, and goes nowhere else.
    if api_key is None and base_url(usual_url or url) == base_url(url):
        api_key = os.environ.get("TICKWRIGHT_API_KEY")
    if not (api_key := (api_key or "").strip()):
        raise ValueError("give an API key, or set TICKWRIGHT_API_KEY along with TICKWRIGHT_URL")
    if not (api_key.isascii() and api_key.isprintable()):
        raise ValueError("the API key holds a line break or another stray character; copy it again")
    headers = {"Authorization": f"Bearer {api_key}", **identity}
    return Settings(base_url(url), headers, retries, timeout)


def _local_stack() -> tuple[str | None, str | None]:
    try:
        ready = json.loads(Path(".tickwright/dev.json").read_bytes())
        url, api_key = base_url(ready["url"]), str(ready["api_key"])
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return None, None
    # Such a file can come with a cloned repository, so it may only name this machine.
    return (url, api_key) if httpx.URL(url).host in LOOPBACK_HOSTS else (None, None)


def _identity(
    workspace: str | None, actor: str | None, context: str | None = None
) -> dict[str, str]:
    named = {"Workspace": workspace, "Actor": actor, "Actor-Context": context}
    for name, value in named.items():
        # An empty workspace must not quietly mean the one that the client had before.
        if value is not None and not (value.strip() and value.isprintable()):
            raise ValueError(f"the {name.lower()} must be one line of text, and not empty")
    return {f"Tickwright-{name}": value.strip() for name, value in named.items() if value}
