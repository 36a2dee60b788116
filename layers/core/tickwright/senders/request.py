"""A webhook's request, with the few ways in which a scheme may look into it."""

import json
import zlib
from collections.abc import Mapping
from decimal import Decimal
from functools import cached_property
from typing import Any
from urllib.parse import parse_qsl

from tickwright.platform.web.request import HttpRequest

_MAX_INFLATED_BYTES = 8_000_000
_MAX_FORM_FIELDS = 200


class WebhookRequest(HttpRequest):
    """A webhook's request. Its body is only ever peeked at, and may be anything."""

    def header(self, name: str) -> str:
        return self.headers.get(name, "").strip()

    def field(self, *path: str) -> str:
        """Text in the body's JSON or form, or nothing."""
        return value if isinstance(value := self.value_at(*path), str) else ""

    def value_at(self, *path: str) -> Any:
        value = self.document
        for name in path:
            if isinstance(value, list):
                value = {str(position): each for position, each in enumerate(value)}
            value = value.get(name) if isinstance(value, dict) else None
        return value

    @property
    def document(self) -> Any:
        """The body's JSON, with decimals for numbers, or its form, or None."""
        return self._parsed[1]

    @property
    def form(self) -> Mapping[str, str]:
        return self._parsed[0]

    @cached_property
    def _parsed(self) -> tuple[Mapping[str, str], Any]:
        """The body as a form, if it is one, and the document that it holds."""
        form: dict[str, str] = {}
        try:
            content = self.body
            if self.header("content-encoding").lower() in ("gzip", "deflate"):
                content = zlib.decompressobj(wbits=47).decompress(content, _MAX_INFLATED_BYTES)
            text = content.decode("utf-8-sig", errors="replace")
            if not text.lstrip().startswith(("{", "[")):
                form = dict(parse_qsl(text, max_num_fields=_MAX_FORM_FIELDS))
                if "payload" not in form:
                    return form, form
                text = form["payload"]
            # `int` refuses long numbers, and `float` would make two ids equal.
            return form, json.loads(text, parse_int=Decimal, parse_float=Decimal, strict=False)
        except (ValueError, ArithmeticError, RecursionError, zlib.error):
            return form, None
