"""What a route is given, and what it gives back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from pydantic import BaseModel

from tickwright.platform.caller import Caller, Grant
from tickwright.platform.errors import invalid
from tickwright.platform.runtime import Runtime
from tickwright.platform.store.draft import Draft
from tickwright.platform.web.request import HttpRequest

V = TypeVar("V", bound=BaseModel | None)


@dataclass(frozen=True)
class Call:
    """A route is a plan: it may run more than once, and its draft commits when it returns."""

    request: HttpRequest
    caller: Caller
    draft: Draft

    @property
    def runtime(self) -> Runtime:
        return self.draft.runtime

    @property
    def now(self) -> int:
        return self.draft.now

    @property
    def api_url(self) -> str:
        return self.runtime.settings.api_url or self.request.origin

    @property
    def tenant(self) -> str:
        if self.caller.tenant is None:
            message = "the admin key acts in a workspace only when this header names one"
            raise invalid("Tickwright-Workspace", message, code="workspace_required")
        return self.caller.tenant

    @property
    def grant(self) -> Grant:
        """For code that only a token reaches."""
        if self.caller.grant is None:
            raise TypeError("the caller holds no token")
        return self.caller.grant


@dataclass(frozen=True)
class Reply(Generic[V]):
    """For a route that needs more than to return its view."""

    view: V
    status: int | None = None
    headers: Mapping[str, str] = field(default_factory=dict)
    # What a repeated request gets instead, when the view holds a secret that is shown once.
    without_secrets: V | None = None
