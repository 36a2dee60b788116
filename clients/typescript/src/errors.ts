import type { FieldError } from "./types.js";

// Each class spells out its name, since bundlers shorten those of classes.

/** The base of every error here. A bad argument is a `TypeError` instead. */
export class TickwrightError extends Error {
  override name = "TickwrightError";
}

/** No answer came, even after retries. A write may or may not have happened. */
export class Unreachable extends TickwrightError {
  override name = "Unreachable";
}

/** Something answered, but not as Tickwright does. */
export class UnexpectedAnswer extends TickwrightError {
  override name = "UnexpectedAnswer";
}

/** `wait` gave up. What it waited for goes on. */
export class WaitTimeout extends TickwrightError {
  override name = "WaitTimeout";
}

/** A request that was not sent by Tickwright, or not lately. */
export class InvalidDelivery extends TickwrightError {
  override name = "InvalidDelivery";
}

/** A download is not what the run's release names. */
export class DigestMismatch extends TickwrightError {
  override name = "DigestMismatch";
}

/** Someone else may have held the run, or the slot, while the work was going on. */
export class HoldLost extends TickwrightError {
  override name = "HoldLost";
}

/** Someone else may have held the semaphore's slot while the work was going on. */
export class SlotLost extends HoldLost {
  override name = "SlotLost";
}

/** A refusal by the service. */
export class ApiError extends TickwrightError {
  override name = "ApiError";

  constructor(
    readonly status: number,
    /** Stable, such as `routine_limit`. */
    readonly code: string,
    /** Names the cause and the cure. */
    readonly detail: string,
    readonly errors: readonly FieldError[] = [],
    /** The seconds of the `Retry-After` header. */
    readonly retryAfter: number | null = null,
  ) {
    super(`${detail} (${status} ${code})`);
  }
}

/** 400, 413 or 422. `errors` names the fields. */
export class Invalid extends ApiError {
  override name = "Invalid";
}

/** 401: the key or token is wrong, or has ended. */
export class Unauthorized extends ApiError {
  override name = "Unauthorized";
}

/** 403: the key or token may not do this. */
export class Forbidden extends ApiError {
  override name = "Forbidden";
}

/** 404. */
export class NotFound extends ApiError {
  override name = "NotFound";
}

/** 409: the present state does not allow it, and `code` says why. */
export class Conflict extends ApiError {
  override name = "Conflict";
}

/** 410, as for a revoked release. */
export class Gone extends ApiError {
  override name = "Gone";
}

/** 412: the routine has changed since `ifMatch` was read. */
export class RevisionMismatch extends ApiError {
  override name = "RevisionMismatch";
}

/** 429. */
export class RateLimited extends ApiError {
  override name = "RateLimited";
}

/** 5xx, even after retries. */
export class Unavailable extends ApiError {
  override name = "Unavailable";
}
