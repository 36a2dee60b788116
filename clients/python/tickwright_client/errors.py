"""What can go wrong. Everything here is a `TickwrightError`."""

from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import NamedTuple

import httpx
from pydantic import ValidationError


class TickwrightError(Exception):
    pass


class Unreachable(TickwrightError):
    """No answer came, even after retries. A write may or may not have happened."""


class UnexpectedAnswer(TickwrightError):
    """Something answered, but not as Tickwright does."""


class WaitTimeout(TickwrightError, TimeoutError):
    pass


class InvalidDelivery(TickwrightError):
    """A request that was not sent by Tickwright, or not lately."""


class DigestMismatch(TickwrightError):
    pass


class HoldLost(TickwrightError):
    """Someone else may have had the run or the slot while the work was still going on."""


class SlotLost(HoldLost):
    """Someone else may have held the slot while the work was still going on."""


class FieldError(NamedTuple):
    field: str
    message: str


class ApiError(TickwrightError):
    """A refusal. `code` is stable, and `detail` names the cause and the cure."""

    def __init__(
        self,
        status: int,
        code: str,
        detail: str,
        errors: tuple[FieldError, ...] = (),
        retry_after: float | None = None,
    ) -> None:
        super().__init__(status, code, detail, errors, retry_after)
        self.status = status
        self.code = code
        self.detail = detail
        self.errors = errors
        self.retry_after = retry_after

    def __str__(self) -> str:
        return f"{self.detail} ({self.status} {self.code})"


class Unauthorized(ApiError):
    pass


class Forbidden(ApiError):
    pass


class NotFound(ApiError):
    pass


class Conflict(ApiError):
    pass


class Gone(ApiError):
    pass


class RevisionMismatch(ApiError):
    pass


class Invalid(ApiError):
    pass


class RateLimited(ApiError):
    pass


class Unavailable(ApiError):
    pass


_BY_STATUS: dict[int, type[ApiError]] = {
    400: Invalid,
    401: Unauthorized,
    403: Forbidden,
    404: NotFound,
    409: Conflict,
    410: Gone,
    412: RevisionMismatch,
    413: Invalid,
    422: Invalid,
    429: RateLimited,
}


def refusal_in(response: httpx.Response) -> ApiError:
    status = response.status_code
    kind = _BY_STATUS.get(status, Unavailable if status >= 500 else ApiError)
    try:
        problem = response.json()
        code, detail = str(problem["code"]), str(problem["detail"])
        errors = tuple(FieldError(e["field"], e["message"]) for e in problem.get("errors") or ())
    except (ValueError, KeyError, TypeError):  # from a gateway, a proxy or S3
        said = " ".join(response.text[:300].split()) or response.reason_phrase
        code, detail, errors = "http_error", f"{response.url.host} answered: {said}", ()
    return kind(status, code, detail, errors, _seconds(response.headers.get("retry-after", "")))


def first_fault(error: ValidationError, *within: str) -> str:
    """The field and what is wrong with it. Never its value, which may be a secret."""
    first = error.errors()[0]
    return f"{'.'.join(map(str, (*within, *first['loc']))) or 'the body'}: {first['msg']}"


def _seconds(retry_after: str) -> float | None:
    if retry_after.isdecimal():
        return float(retry_after)
    try:
        return max(0, (parsedate_to_datetime(retry_after) - datetime.now(UTC)).total_seconds())
    except (ValueError, TypeError):
        return None
