"""The names and small values that the catalog accepts."""

import hashlib
import re
from collections.abc import Callable
from typing import Annotated

from pydantic import AfterValidator, Field

from tickwright.platform.errors import invalid
from tickwright.platform.web.fields import is_id
from tickwright.workspaces.workspace import MAX_ARTIFACT_BYTES

MANIFEST_TYPE = "application/vnd.tickwright.manifest+json"
LAST_SEQUENCE = 10**12 - 1

_DIGEST = r"^sha256:[0-9a-f]{64}$"
_ROUTE = re.compile(r"[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?")
_TOKEN = r"[A-Za-z0-9][A-Za-z0-9!#$&^_.+-]*"
# It becomes a header, so nothing but printable ASCII may pass.
_MEDIA_TYPE = rf"^{_TOKEN}/{_TOKEN}( *;[ -~]*[!-~])?$"


def _matching(pattern: str, advice: str) -> Callable[[str], str]:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(advice)
        return text

    return check


Digest = Annotated[
    str,
    AfterValidator(_matching(_DIGEST, "write 'sha256:' and 64 lower-case hex digits")),
    Field(json_schema_extra={"pattern": _DIGEST}),
]
MediaType = Annotated[
    str,
    Field(max_length=255, json_schema_extra={"pattern": _MEDIA_TYPE}),
    AfterValidator(_matching(_MEDIA_TYPE, "write a media type, such as 'text/plain'")),
]
Size = Annotated[int, Field(ge=0, le=MAX_ARTIFACT_BYTES)]


def digest_of(content: bytes) -> str:
    return f"sha256:{hashlib.sha256(content).hexdigest()}"


def bare_type(media_type: str) -> str:
    return media_type.partition(";")[0].strip().lower()


def is_manifest(media_type: str) -> bool:
    return bare_type(media_type) == MANIFEST_TYPE


def is_route(text: str) -> bool:
    return bool(_ROUTE.fullmatch(text))


def require_ids(**ids: str) -> None:
    """For the segments of a path that name something new."""
    for field, text in ids.items():
        if not is_id(text):
            advice = "use 1 to 64 letters, digits, '.', '_' or '-'; start with a letter or digit"
            raise invalid(field, advice)
