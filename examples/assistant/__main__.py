"""Runs the example, with a local stack that is thrown away afterwards."""

import asyncio
import os
import signal
import socket
import tempfile
from contextlib import suppress
from pathlib import Path

import httpx
import tzlocal
import uvicorn

from examples.assistant.app import TARGET, create_app
from tickwright_cli.local.stack import Options, local_stack
from tickwright_client import AsyncReceiver, AsyncTickwright

_FIRST_MESSAGE = "every 3 seconds, check my inbox, 3 times"


def main() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    os.environ["no_proxy"] = "127.0.0.1"
    print("Starting Tickwright on this machine. No model or account is used.", flush=True)
    with (
        suppress(KeyboardInterrupt),
        socket.create_server(("127.0.0.1", 0)) as listener,
        tempfile.TemporaryDirectory(prefix="tickwright-assistant-") as folder,
    ):
        origin = f"http://127.0.0.1:{listener.getsockname()[1]}"
        options = Options(state=Path(folder), port=0, parameters={"PortalOrigins": origin})
        with local_stack(options) as stack:
            asyncio.run(_serve(stack.info, listener, origin))


async def _serve(stack: dict[str, str], listener: socket.socket, origin: str) -> None:
    receiver = AsyncReceiver(
        stack["signing_secret"], workspace=stack["workspace"], api_url=stack["url"]
    )
    async with AsyncTickwright(stack["url"], stack["api_key"]) as tickwright:
        await tickwright.targets.put(TARGET, {"type": "http", "url": f"{origin}/runs"})
        config = uvicorn.Config(create_app(tickwright, receiver), log_level="warning")
        print(f"Open {origin} and press Ctrl-C here when you are done.", flush=True)
        await asyncio.gather(uvicorn.Server(config).serve([listener]), _say_something(origin))


async def _say_something(origin: str) -> None:
    """As the page would, so that there is something to see without a browser."""
    turn = {"message": _FIRST_MESSAGE, "timezone": tzlocal.get_localzone_name() or "UTC"}
    async with httpx.AsyncClient(timeout=60) as http:
        answer = await http.post(f"{origin}/chat", json=turn | {"conversation": "first"})
    print(f"You: {_FIRST_MESSAGE}", flush=True)
    print(f"Assistant: {answer.raise_for_status().json()['reply']}", flush=True)


if __name__ == "__main__":
    main()
