"""What a target knows that must not come back in a response, an output or a summary."""

from collections.abc import Iterator, Mapping
from urllib.parse import parse_qsl, urlsplit

from tickwright.platform.encryption import KeyRing
from tickwright.senders.credentials import is_credential
from tickwright.targets.destination import Destination
from tickwright.targets.target import Target

_DESCRIBE_THE_REQUEST = {"accept", "content-type", "user-agent"}
# Shorter values, such as `prod`, turn up in ordinary text.
_TELLING_LENGTH = 8


def secret_values(headers: Mapping[str, str]) -> list[str]:
    return [value for name, value in headers.items() if name.lower() not in _DESCRIBE_THE_REQUEST]


def secrets_of(ring: KeyRing, destination: Destination | None) -> list[str]:
    """Its credentials, the longest first.

    Its address and all its headers count if it is a platform target, or if tokens may read the run.
    """
    if destination is None:
        return []
    headers = destination.headers(ring)
    found = {value.strip() for name, value in headers.items() if is_credential(name)}
    details = {value.partition(" ")[2].strip() for value in found}  # what follows `Bearer`
    if destination.platform or destination.serves_an_owner:
        details |= {*_parts_of_address(destination.target), *map(str.strip, secret_values(headers))}
    found |= {detail for detail in details if len(detail) >= _TELLING_LENGTH}
    return sorted(filter(None, found), key=len, reverse=True)


def _parts_of_address(target: Target) -> Iterator[str]:
    """A server never sees its URL whole, so what it echoes is the host, the path or the query."""
    yield target.searchable
    url = urlsplit(target.url)
    yield from (url.path, url.query, *(value for _, value in parse_qsl(url.query)))
    # A plain HTTPS host is often the platform's own site too, to which an output may link.
    if url.scheme == "http" or url.port:
        yield url.netloc
