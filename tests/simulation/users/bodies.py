"""What targets say in their answers. All but the tiny ones carry a mark that is said only once."""

import json
from typing import NamedTuple

_JSON, _TEXT = "application/json", "text/plain"


class Said(NamedTuple):
    content_type: str | None = None
    body: bytes = b""
    mark: str | None = None
    output: object = None  # what `remember` should keep of it


def new_mark(account):
    return f"<{account.fresh('said')}>"


def say(account, delivery):
    mark, address = new_mark(account), delivery.address

    def in_json(is_output, **more):
        value = {"mark": mark, "word": account.private_word, **more}
        return Said(_JSON, json.dumps(value).encode(), mark, value if is_output else None)

    return account.random.choice(
        [
            Said(),
            Said(_TEXT, b"ok"),
            Said(_JSON, b'{"ok":true}', output={"ok": True}),
            Said(_TEXT, f"{mark} at {address}".encode(), mark),
            in_json(True),
            in_json(True, longer_than_a_response="x" * 5000),
            in_json(False, longer_than_an_output="x" * 17_000),
            in_json(not (delivery.is_to_platform or delivery.data.get("owner")), url=address),
            in_json(False, headers=delivery.headers),
            in_json(
                False, url=address, headers=delivery.headers, callback=delivery.data.get("callback")
            ),
        ]
    )
