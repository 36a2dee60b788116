"""What every command that calls the API is given: a client, and somewhere to show things."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path

from tickwright_cli.discovery import Service, find_service
from tickwright_cli.errors import CommandError
from tickwright_cli.output import Output
from tickwright_cli.terminal import printable
from tickwright_client import ApiError, Tickwright, TickwrightError, Unreachable

_IN_OUR_WORDS = {
    "workspace_required": "this is the admin key; say where it acts with --workspace ID"
}


class Shell(Output):
    def __init__(
        self, as_json: bool, url: str | None, state: Path | None, workspace: str | None
    ) -> None:
        super().__init__(as_json)
        self.url, self.state = url, state
        # A report on all workspaces is narrowed by the option, but never by the environment.
        self.named_workspace = workspace
        self.workspace = (
            os.getenv("TICKWRIGHT_WORKSPACE") or None if workspace is None else workspace
        )
        self._clients = ExitStack()

    @cached_property
    def service(self) -> Service:
        service = find_service(self.url, self.state)
        if service.caution:
            self.warn(service.caution)
        return service

    @cached_property
    def client(self) -> Tickwright:
        if self.workspace is not None:
            return self.admin.using(workspace=self.workspace)
        return self.connect(self.service.url, self.service.api_key, self.service.workspace)

    @cached_property
    def admin(self) -> Tickwright:
        return self.connect(self.service.url, self.service.admin_key or self.service.api_key)

    @property
    def holds_token(self) -> bool:
        """Whether its key is an owner's token."""
        return self.workspace is None and self.service.api_key.startswith("twt_")

    def connect(self, url: str, key: str, workspace: str | None = None) -> Tickwright:
        actor = os.getenv("TICKWRIGHT_ACTOR") or None
        client = self._clients.enter_context(Tickwright(url, key, workspace=workspace, actor=actor))
        return client.using(actor_context=os.getenv("TICKWRIGHT_ACTOR_CONTEXT") or None)

    @contextmanager
    def explaining_failures(self) -> Iterator[None]:
        try:
            with self._clients:
                yield
        except Unreachable as failure:
            found = (
                f" Its address came from {self.service.source}." if "service" in vars(self) else ""
            )
            raise CommandError(printable(f"{failure}. Is it running?{found}")) from None
        except ApiError as refusal:
            said = _IN_OUR_WORDS.get(refusal.code, refusal)
            raise CommandError(printable(said)) from None
        except (TickwrightError, ValueError) as failure:
            raise CommandError(printable(failure)) from None
        except BrokenPipeError:
            raise
        except OSError as failure:
            name = f"{failure.filename}: " if failure.filename else ""
            raise CommandError(printable(f"{name}{failure.strerror or failure}")) from None
