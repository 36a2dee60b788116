"""Refusals, as callers see them."""

import difflib
from collections.abc import Iterable, Mapping, Sequence


class Problem(Exception):
    """An answer in `application/problem+json`. `detail` names the cause and the cure."""

    def __init__(
        self,
        status: int,
        code: str,
        detail: str,
        *,
        errors: Sequence[Mapping[str, str]] = (),
        retry_after: int | None = None,
    ) -> None:
        super().__init__(detail)
        self.status = status
        self.code = code
        self.detail = detail
        self.errors = errors
        self.retry_after = retry_after


def invalid(field: str, message: str, *, code: str = "invalid") -> Problem:
    return Problem(422, code, f"{field}: {message}", errors=[{"field": field, "message": message}])


def not_found(subject: str, name: str) -> Problem:
    return Problem(404, "not_found", f"There is no {subject} {quoted(name)}. Check the id.")


def busy(cause: str) -> Problem:
    return Problem(503, "busy", f"{cause} Send the request again.", retry_after=1)


def quoted(text: str) -> str:
    """A caller's text, short and with control characters escaped, for use in a message."""
    return repr(text if len(text) <= 80 else f"{text[:80]}…")


def if_misspelt(name: str, known: Iterable[str]) -> str:
    """For a message that lists the names anyway, where a loose guess would only mislead."""
    return did_you_mean(name, known, cutoff=0.75)


def did_you_mean(name: str, known: Iterable[str], cutoff: float = 0.5) -> str:
    spellings = {candidate.lower(): candidate for candidate in known}
    nearest = difflib.get_close_matches(name[:80].lower(), spellings, n=1, cutoff=cutoff)
    return f"; did you mean '{spellings[nearest[0]]}'?" if nearest else ""
