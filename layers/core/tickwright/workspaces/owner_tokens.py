"""An owner's token. All that it grants is sealed in its text, so minting one stores nothing."""

import base64
import re

from tickwright.platform.caller import TOKEN_PREFIX, Caller, Grant, Scope, Writer
from tickwright.platform.encryption import BrokenSeal, KeyRing, Sealed
from tickwright.platform.store.records import Value

_SEALED_FOR = "owner token"
_TEXT = re.compile(rf"{TOKEN_PREFIX}(?P<key_id>[!-~]{{1,64}})\.(?P<box>[A-Za-z0-9_-]{{40,}})")


class Claims(Value):
    """Tokens outlive a deploy, so these change as a stored record's fields do."""

    tenant: str
    writer: Writer  # it names the key that minted the token
    key_mark: str  # the start of that key's digest, since the admin key is rotated under one id
    grant: Grant
    reaches_aws: bool = False

    def caller(self) -> Caller:
        writing: tuple[Scope, ...] = (
            () if self.grant.read_only else ("routines:write", "runs:write")
        )
        in_aws: tuple[Scope, ...] = ("targets:aws",) if self.reaches_aws else ()
        scopes: tuple[Scope, ...] = ("routines:read", *writing, *in_aws)
        return Caller(self.writer, scopes, self.tenant, grant=self.grant)


def mark_of(key_digest: str) -> str:
    return key_digest[:24]


def token_text(ring: KeyRing, claims: Claims) -> str:
    sealed = ring.seal(claims.model_dump_json(exclude_defaults=True), _SEALED_FOR)
    return f"{TOKEN_PREFIX}{sealed.key_id}.{sealed.box.rstrip('=')}"


def claims_in(ring: KeyRing, text: str) -> Claims | None:
    """None for anything but a token exactly as this stack minted it."""
    if (parts := _TEXT.fullmatch(text)) is None:
        return None
    box = parts["box"] + "=" * (-len(parts["box"]) % 4)
    try:
        opened = ring.open(Sealed(key_id=parts["key_id"], owner="", box=box), _SEALED_FOR)
    except BrokenSeal:
        return None
    # Base64's last character has spare bits, which would give one token several spellings.
    is_as_minted = base64.urlsafe_b64encode(base64.urlsafe_b64decode(box)).decode() == box
    return Claims.model_validate_json(opened) if is_as_minted else None
