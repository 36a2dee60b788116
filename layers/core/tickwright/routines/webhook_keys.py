"""Minting, replacing and revoking a webhook's key. A key that has been let go never returns."""

from typing import NamedTuple

from tickwright.platform.encryption import same_text
from tickwright.platform.errors import Problem, invalid
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.partitions import Erased, Partition
from tickwright.platform.store.records import ItemKey, Record
from tickwright.routines.definition import Spec
from tickwright.routines.gates import OverlapLock
from tickwright.routines.routine import Routine
from tickwright.routines.webhook import WebhookKey, WebhookState
from tickwright.senders.registry import scheme_named
from tickwright.senders.scheme import Scheme


class RetiredKey(Record):
    """It outlives its routine, so that creating the routine again cannot bring the key back."""

    kind = "retired_key"
    partition = Partition("{tenant}#REVOKED_KEYS", Erased.WITH_WORKSPACE)

    tenant: str
    fingerprint: str

    @property
    def key(self) -> ItemKey:
        return ItemKey(revoked_partition(self.tenant), self.fingerprint)


class KeyChange(NamedTuple):
    routine: Routine
    minted: str | None = None  # to be shown once


def revoked_partition(tenant: str) -> str:
    return RetiredKey.partition.of(tenant)


def follow_edit(draft: Draft, routine: Routine, spec: Spec, secret: str | None) -> KeyChange:
    """The routine with the webhook that `spec` asks for. An unchanged one comes back equal."""
    old, field = routine.hook, "webhook.secret"
    if spec.webhook is None:
        _retire(draft, routine, old.key if old else None)
        if old:  # a slot must not pass a delivery that dispatch has yet to count
            routine = OverlapLock.assuming_a_waiter(routine)
        return KeyChange(routine.changed(hook=None))
    hook = (old or WebhookState()).following(spec.webhook, spec.overlap_in_force)
    if old and old.settings.verify != spec.webhook.verify:
        hook = hook.changed(previous=None, previous_until=0)
    routine, scheme = routine.changed(hook=hook), scheme_named(spec.webhook.verify)
    if old is None:
        # Made here, so that a count that comes after the routine's erasure finds nothing to add to.
        draft.add(routine.webhook_id.accepted_key, 0)
        draft.add(routine.webhook_id.rejected_key, 0)
    elif old.key is None:
        # The file that configured the revoked key can be applied again, and changes nothing.
        if secret is not None and not _is_retired(draft, routine, secret):
            detail = "This webhook's key is revoked. Give the new secret to rotate-key."
            raise Problem(409, "key_revoked", detail)
        return KeyChange(routine)
    else:
        is_same = secret is None or _is_secret_of(draft, routine, old.key, secret)
        if is_same and (key := _adapted(draft, routine, old.key, scheme, secret, field)):
            return KeyChange(routine.changed(hook=hook.changed(key=key)))
    return rotate(draft, routine, hook, secret, grace=0, field=field)


def rotate(
    draft: Draft,
    routine: Routine,
    hook: WebhookState,
    secret: str | None,
    *,
    grace: int,
    field: str,
) -> KeyChange:
    scheme = scheme_named(hook.settings.verify)
    _retire(draft, routine, hook.key)
    if secret is not None and _is_retired(draft, routine, secret):
        raise invalid(field, "this routine has had that secret before; choose a new one")
    chosen, previous = secret or scheme.new_secret(), hook.key if grace else None
    hook = hook.changed(
        key=_stored(draft, routine, scheme, chosen, field),
        previous=previous,
        previous_until=draft.now + grace if previous else 0,
    )
    routine = routine.changed(hook=hook, key_version=routine.key_version + 1)
    return KeyChange(routine, None if secret else chosen)


def revoke(draft: Draft, routine: Routine, hook: WebhookState) -> Routine:
    _retire(draft, routine, hook.key)  # one in its grace was retired when it was replaced
    return routine.changed(hook=hook.changed(key=None, previous=None, previous_until=0))


def _stored(draft: Draft, routine: Routine, scheme: Scheme, secret: str, field: str) -> WebhookKey:
    key, webhook_id = WebhookKey(), routine.webhook_id
    if scheme.takes_token:
        if not secret.isascii() or secret != secret.strip():
            raise invalid(field, "a token travels in a header: use ASCII, with no space at an end")
        key = WebhookKey(fingerprint=webhook_id.fingerprint(secret))
        if not scheme.signs_with(secret):
            return key
    try:
        scheme.signing_key(secret)
    except ValueError as error:
        raise invalid(field, str(error)) from None
    return key.changed(sealed=draft.runtime.ring.seal(secret, webhook_id.seal_owner))


def _adapted(
    draft: Draft, routine: Routine, key: WebhookKey, scheme: Scheme, secret: str | None, field: str
) -> WebhookKey | None:
    """The same key, in the form that the scheme needs. None if that takes a secret we lack."""
    if secret is None and key.sealed:
        opened = draft.runtime.ring.open(key.sealed, routine.webhook_id.seal_owner)
        secret = opened if scheme.signs_with(opened) else None
    if secret is None:
        return key.changed(sealed=None) if scheme.takes_token and key.fingerprint else None
    wanted = _stored(draft, routine, scheme, secret, field)
    # No two seals are equal, so a new one would look like a change.
    return wanted.changed(sealed=key.sealed) if wanted.sealed and key.sealed else wanted


def _fingerprint(draft: Draft, routine: Routine, key: WebhookKey) -> str:
    return key.fingerprint_in(draft.runtime.ring, routine.webhook_id)


def _is_secret_of(draft: Draft, routine: Routine, key: WebhookKey, secret: str) -> bool:
    return same_text(_fingerprint(draft, routine, key), routine.webhook_id.fingerprint(secret))


def _retire(draft: Draft, routine: Routine, key: WebhookKey | None) -> None:
    if key:
        draft.put(RetiredKey(tenant=routine.tenant, fingerprint=_fingerprint(draft, routine, key)))


def _is_retired(draft: Draft, routine: Routine, secret: str) -> bool:
    # To Standard Webhooks, a secret is the same key with or without its prefix and its padding.
    bare = secret.removeprefix("whsec_").rstrip("=")
    spellings = {secret, *(a + bare + z for a in ("", "whsec_") for z in ("", "=", "=="))}
    partition = revoked_partition(routine.tenant)
    keys = [ItemKey(partition, routine.webhook_id.fingerprint(spelling)) for spelling in spellings]
    draft.load(keys)
    return any(draft.get(RetiredKey, key) for key in keys)
