"""The demo's scene about an agent's tools."""

import json
from typing import Any

from tickwright_cli.demo.stage import Stage
from tickwright_cli.errors import CommandError


def scheduled_by_an_agent(stage: Stage) -> None:
    stage.heading("An agent schedules its own work over MCP, and each run is told of the last")
    stage.api("PUT", "/v1/targets/agent", {"type": "http", "url": f"{stage.receiver_url}/agent"})
    grant = {"owner": "user:42", "target": "agent", "timezone": "Europe/Berlin"}
    token = stage.api("POST", "/v1/tokens", grant)["token"]
    stage.say("Its token opens the routines of user:42, and nothing else.")
    wanted = {"name": "Inbox", "prompt": "Check my inbox", "schedule": "every 2s", "max_runs": 2}
    refusal = _call_tool(stage, token, "create_routine", wanted)["error"]
    stage.say(f"-> create_routine with 'every 2s': {refusal.partition('. ')[0]}")
    wanted["schedule"] = "@every 2s"
    for what in ("create_routine with '@every 2s'", "the same call again"):
        routine = _call_tool(stage, token, "create_routine", wanted)
        outcome = "created" if routine["created"] else "already there"
        stage.say(f"-> {what}: {routine['routine_id']} {outcome}, next {routine['next_times'][0]}")
    newest = stage.settled_runs(routine["routine_id"], 2)[0]
    (data,) = (data for data in stage.received if data["run_id"] == newest["id"])
    told = json.dumps(data["previous"]["output"])
    stage.say(f"The second run was given '{data['input']['prompt']}' and the first's {told}")


def _call_tool(stage: Stage, token: str, name: str, arguments: dict[str, Any]) -> Any:
    params = {"name": name, "arguments": arguments}
    answer = stage.http.post(
        f"{stage.info['url']}/mcp",
        json={"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params},
        headers={"Authorization": f"Bearer {token}"},
    )
    if answer.is_error:
        raise CommandError(f"{name} was answered {answer.status_code}: {answer.text}")
    return answer.json()["result"]["structuredContent"]
