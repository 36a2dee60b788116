"""Tokens, with which an agent or an end user manages only their own routines."""

from collections.abc import Mapping
from typing import Literal
from urllib.parse import urlencode

from tickwright_client.fields import Duration
from tickwright_client.methods import Resource, S, endpoint
from tickwright_client.models import NewToken, Token
from tickwright_client.request import Request, given, parsed


class Tokens(Resource[S]):
    @endpoint
    def create(
        self,
        *,
        owner: str,
        target: str,
        actor: str | None = None,
        context: Mapping[str, str] | None = None,
        timezone: str | None = None,
        expires_in: Duration | None = None,
        read_only: bool = False,
        max_routines: int | None = None,
        min_interval: Duration | None = None,
    ) -> Request[NewToken]:
        """Mints a token for the routines that have this `owner` and this saved or platform target.

        It lasts an hour by default. Nothing is stored, so one for each page or turn is fine.
        """
        body = given(owner=owner, target=target, actor=actor, context=context, timezone=timezone)
        body |= given(expires_in=expires_in, max_routines=max_routines, min_interval=min_interval)
        body |= {"read_only": read_only}
        return Request("POST /v1/tokens", parsed(NewToken), body=body, keyed=False)

    @endpoint
    def get_own(self) -> Request[Token]:
        """What the token in use grants. With a key, this raises `Forbidden`."""
        return Request("GET /v1/token", parsed(Token))

    def portal_url(
        self,
        token: str,
        *,
        theme: Literal["light", "dark"] | None = None,
        accent: str | None = None,
    ) -> str:
        """The portal's link, to open or to frame. It makes no request, so it is never awaited."""
        fragment = urlencode(given(token=token, theme=theme, accent=accent))
        return f"{self._session.settings.url}/portal/#{fragment}"
