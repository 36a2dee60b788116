"""Who is asking, and what they may do."""

from dataclasses import dataclass
from typing import Literal, get_args

from pydantic import Field

from tickwright.platform.errors import Problem
from tickwright.platform.store.records import Value

OriginalScope = Literal[
    "routines:read",
    "routines:write",
    "runs:write",
    "semaphores",
    "audit:read",
    "releases:read",
    "releases:write",
    "targets:aws",
    "workspace:write",
]
Scope = Literal[OriginalScope, "runs:payloads"]
# Those of release 0.1. A key with all of them was meant to do everything, and so passes for any.
ORIGINAL_SCOPES: tuple[OriginalScope, ...] = get_args(OriginalScope)
SCOPES: tuple[Scope, ...] = get_args(Scope)


class Writer(Value):
    """Who made a change."""

    key_id: str
    """The id of the key, or of the one that minted the token. It may be `admin` or `system`."""
    actor: str
    """From `Tickwright-Actor` or the token, or else `key:<id>`. It is not verified."""
    # A hint: release 0.1 drops it if it rewrites the item, and the audit chain has it too.
    context: dict[str, str] = Field(default={}, exclude_if=lambda context: not context)
    """From `Tickwright-Actor-Context` or the token. It is left out if empty."""


SYSTEM = Writer(key_id="system", actor="system:tickwright")


TOKEN_PREFIX = "twt_"


class Grant(Value):
    """What an owner's token allows."""

    owner: str
    target: str  # a ref
    expires_at: int
    max_routines: int
    timezone: str | None = None
    min_interval: int | None = None  # in seconds
    read_only: bool = False

    def opens(self, owner: str | None, target: str, routine_kind: str) -> bool:
        return (owner, target) == (self.owner, self.target) and routine_kind != "webhook"

    def least_interval(self, of_workspace: int) -> int:
        """The workspace's may have been raised since the token was minted."""
        return max(self.min_interval or 0, of_workspace)


@dataclass(frozen=True)
class Caller:
    writer: Writer
    scopes: tuple[Scope, ...]
    tenant: str | None  # None when the admin key names no workspace
    is_admin: bool = False
    grant: Grant | None = None  # set when the caller holds an owner's token, and not a key

    @property
    def context(self) -> tuple[tuple[str, str], ...]:
        return tuple(self.writer.context.items())

    @property
    def recorded_scopes(self) -> tuple[OriginalScope, ...]:
        """What a routine's `configured_by` says of this caller."""
        if self.grant is None:
            return self.original_scopes
        return tuple(each for each in ("routines:write", "targets:aws") if each in self.scopes)

    @property
    def original_scopes(self) -> tuple[OriginalScope, ...]:
        return tuple(scope for scope in ORIGINAL_SCOPES if scope in self.scopes)

    def has(self, scope: Scope) -> bool:
        return scope in self.scopes or self.original_scopes == ORIGINAL_SCOPES

    def require(self, scope: Scope) -> None:
        if not self.has(scope):
            detail = f"This key lacks the scope {scope}. Use a key that has it."
            if self.grant and self.grant.read_only:
                detail = "This token may only read."
            raise Problem(403, "missing_scope", detail)
