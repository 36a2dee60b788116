"""HTTP plumbing shared by every route: requests, errors, idempotency and pages."""
