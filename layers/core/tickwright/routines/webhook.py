"""A routine's webhook as it is stored, and where its URL and its other items are."""

import re
from typing import NamedTuple, Self

from tickwright.platform.encryption import KeyRing, Sealed, digest
from tickwright.platform.ids import GENERATION_LENGTH, tenant_of
from tickwright.platform.store.records import ItemKey, Value
from tickwright.routines.definition import Overlap, Webhook, routine_partition, secrets_owner

_ID = r"([A-Za-z0-9][A-Za-z0-9._-]{0,63})"
_GENERATION = rf"([0-9a-z]{{{GENERATION_LENGTH}}})"
_PATH = re.compile(rf"/hooks/{_ID}/{_ID}/{_GENERATION}{_GENERATION}/?")


class WebhookKey(Value):
    """A token's fingerprint, a signing secret under seal or, since format 2, both."""

    fingerprint: str | None = None
    sealed: Sealed | None = None

    def fingerprint_in(self, ring: KeyRing, webhook_id: "WebhookId") -> str:
        if self.fingerprint or self.sealed is None:
            return self.fingerprint or ""
        return webhook_id.fingerprint(ring.open(self.sealed, webhook_id.seal_owner))


class WebhookState(Value):
    # These two repeat the definition, whose key the ingress would learn only from a first read.
    settings: Webhook = Webhook()
    overlap: Overlap = "allow"
    key: WebhookKey | None = None  # None once it is revoked
    previous: WebhookKey | None = None
    previous_until: int = 0
    has_filter: bool = False  # since format 3; a filter can be long, so only the definition has it

    def following(self, webhook: Webhook, overlap: Overlap) -> Self:
        settings, has_filter = webhook.changed(filter_json=None), bool(webhook.filter_json)
        return self.changed(settings=settings, overlap=overlap, has_filter=has_filter)

    def keys(self, now: int) -> list[WebhookKey]:
        in_use = (self.key, self.previous if now < self.previous_until else None)
        return [key for key in in_use if key]

    def format_needed(self) -> int:
        has_both = any(key and key.fingerprint and key.sealed for key in (self.key, self.previous))
        if self.has_filter or self.overlap == "signal":
            return 3
        return max(2 if has_both else 1, self.settings.format_needed())


class WebhookId(NamedTuple):
    """Names one webhook. Both generations are in its path, so no path is ever used again."""

    tenant: str
    routine_id: str
    generation: str

    @classmethod
    def in_path(cls, path: str) -> "WebhookId | None":
        found = _PATH.fullmatch(path)
        return cls(tenant_of(found[1], found[3]), found[2], found[4]) if found else None

    @property
    def path(self) -> str:
        workspace_id, _, workspace_generation = self.tenant.partition("~")
        return f"/hooks/{workspace_id}/{self.routine_id}/{workspace_generation}{self.generation}"

    @property
    def seal_owner(self) -> str:
        return f"{secrets_owner(self.tenant, self.generation)}#webhook"

    @property
    def verify_token_owner(self) -> str:
        return f"{self.seal_owner}#verify"

    @property
    def accepted_key(self) -> ItemKey:
        return self.item_key("ACCEPTED")

    @property
    def rejected_key(self) -> ItemKey:
        return self.item_key("REJECTED")

    def item_key(self, name: str) -> ItemKey:
        """For an item that is erased with the routine."""
        return ItemKey(
            routine_partition(self.tenant, self.routine_id), f"G#{self.generation}#{name}"
        )

    def fingerprint(self, secret: str) -> str:
        """Without the generation, so that an old secret is known again after re-creation."""
        return digest(f"{self.tenant}#{self.routine_id}#{secret}")
