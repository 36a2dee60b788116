"""The environment that template.yaml gives to each function."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from tickwright.platform.clock import DAY, SECOND


@dataclass(frozen=True)
class Settings:
    table: str
    wake_queue: str
    slow_queue: str
    bucket: str
    key_ring: str
    admin_key: str
    api_url: str
    sites_url: str
    sites_domain: str
    sandbox_shared_sites: bool
    due_shards: int
    run_retention: int
    idempotency_retention: int  # 0 is for ever
    tick_interval: int
    allow_private_targets: bool
    portal_origins: tuple[str, ...] = ()

    @classmethod
    def from_environment(cls, environment: Mapping[str, str]) -> "Settings":
        return cls(
            table=environment["TABLE_NAME"],
            wake_queue=environment["WAKE_QUEUE_URL"],
            slow_queue=environment["SLOW_QUEUE_URL"],
            bucket=environment["BUCKET_NAME"],
            key_ring=environment["KEY_RING_ARN"],
            admin_key=environment["ADMIN_KEY_ARN"],
            # Functions behind the API cannot refer to it in the template; they read the request.
            api_url=environment.get("API_URL", "").rstrip("/"),
            sites_url=environment.get("SITES_URL", "").rstrip("/"),
            sites_domain=environment["SITES_DOMAIN"].lower(),
            sandbox_shared_sites=environment.get("SANDBOX_SHARED_SITES") != "false",
            due_shards=int(environment["DUE_SHARDS"]),
            run_retention=int(environment["RUN_RETENTION_DAYS"]) * DAY,
            idempotency_retention=int(environment["IDEMPOTENCY_RETENTION_DAYS"]) * DAY,
            tick_interval=round(float(environment["TICK_SECONDS"]) * SECOND),
            allow_private_targets=environment["ALLOW_PRIVATE_TARGETS"] == "true",
            portal_origins=_origins(environment.get("PORTAL_ORIGINS", "")),
        )


def _origins(listed: str) -> tuple[str, ...]:
    """As a browser spells them: in lower case, with no slash and no default port."""
    origins = (each.rstrip("/") for each in listed.lower().replace(",", " ").split())
    return tuple(re.sub(r"^(https:.*):443$|^(http:.*):80$", r"\1\2", each) for each in origins)
