"""An attempt's error for a reader who may know nothing of the target.

A platform target's errors are stored so. A saved target's are stored whole, for its workspace,
and are reduced here to the same words. No text that a target or its address could shape is copied.
"""

import re

_REPORTED = "the target reported a failure"
_NOT_TAKEN = "the target did not take the run"
_SPAN = r"(?:[0-9,]+ (?:second|minute|hour|day)s?(?:, | and | )?)+"

# The first that matches wins. A group is a part that only the service can have written.
_KINDS = [
    (r"(HTTP [0-9]{3})(?::|$)", r"\1"),
    (r"(FunctionError)(?::|$)", r"\1"),
    (rf"(timeout: no (?:complete answer within|heartbeat or completion for) {_SPAN})$", r"\1"),
    (r"(the (?:envelope|input) is too large)", r"\1"),
    (r"(the worker stopped before it recorded an answer; the target may have the run)$", r"\1"),
    (r"release_unavailable: ", "release_unavailable: the surface has no eligible release"),
    (
        rf"{_NOT_TAKEN}$|[\w ]+ answered |the input cannot be sent: |the target is in AWS, ",
        _NOT_TAKEN,
    ),
    (r"\S+ is (?:not a public address|not in this workspace's|part of Tickwright)", _NOT_TAKEN),
    (r"TLS with |the TLS certificate of ", "TLS with the target failed"),
    (r"(?:the target|\S+) refused the connection$", "the target refused the connection"),
    (
        r"(?:the target|\S+) closed the connection ",
        "the target closed the connection before it had answered",
    ),
    (
        r"the headers from .* were longer than ([0-9]+ KiB)$",
        r"the headers from the target were longer than \1",
    ),
    (r"the answer from .* was not HTTP$", "the answer from the target was not HTTP"),
    (r".* could not be (?:reached|resolved)", "the target could not be reached"),
    (r"access to .* was denied", "access to the target was denied"),
    (r"there is no |[\w ]+ has no arn:|the target does not exist$", "the target does not exist"),
]


def kind_of(error: str | None) -> str | None:
    if error is None:
        return None
    found = (match.expand(kind) for known, kind in _KINDS if (match := re.match(known, error)))
    return next(found, _REPORTED)
