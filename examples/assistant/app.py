"""The app: a page with a chat and the portal, and the endpoint that receives runs."""

from html import escape
from pathlib import Path
from typing import Annotated, Any

import httpx2
from fastapi import Body, FastAPI, HTTPException, Request
from fastapi.responses import HTMLResponse
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from examples.assistant import stand_in_model
from tickwright_client import AsyncReceiver, AsyncTickwright, InvalidDelivery

TARGET = "assistant"
# A real app takes this from its own sign-in, and never from the page or the model.
USER = "user:42"

Text = Annotated[str, Body()]


def create_app(tickwright: AsyncTickwright, receiver: AsyncReceiver) -> FastAPI:
    app = FastAPI()
    page = Path(__file__).with_name("page.html").read_text(encoding="utf-8")

    @app.get("/")
    async def show_page() -> HTMLResponse:
        return HTMLResponse(page.replace("{{tickwright}}", escape(tickwright.url)))

    @app.post("/token")
    async def token_for_the_portal(timezone: Annotated[str, Body(embed=True)]) -> dict[str, str]:
        minted = await tickwright.tokens.create(
            owner=USER, target=TARGET, timezone=timezone, expires_in="15m"
        )
        return {"token": minted.token}

    @app.post("/chat")
    async def chat(message: Text, timezone: Text, conversation: Text) -> dict[str, str]:
        # Minting stores nothing, so each turn has a token of its own.
        minted = await tickwright.tokens.create(
            owner=USER,
            target=TARGET,
            timezone=timezone,
            expires_in="5m",
            actor="agent:assistant",
            context={"conversation": conversation},
        )
        async with (
            httpx2.AsyncClient(headers={"Authorization": f"Bearer {minted.token}"}) as http,
            Client(streamable_http_client(f"{tickwright.url}/mcp", http_client=http)) as tools,
        ):
            return {"reply": await stand_in_model.reply(message, tools)}

    @app.post("/runs")
    async def receive_run(request: Request) -> dict[str, Any]:
        try:
            run = receiver.verify(await request.body(), request.headers)
        except InvalidDelivery as error:
            raise HTTPException(401, str(error)) from None
        prompt, last = run.input["prompt"], run.previous.output if run.previous else None
        print(f"Run for {run.owner}: {prompt!r}. The last one returned {last!r}.", flush=True)
        # The answer is the run's output. The portal shows it, and the next run is given it.
        return stand_in_model.work_on(prompt, last)

    return app
