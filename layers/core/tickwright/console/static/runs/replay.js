// Replays one run, and asks first wherever that would repeat work or cancel another run.
import { find, get, post } from "../app/api.js";
import { openDialog } from "../parts/dialog.js";
import { h } from "../parts/dom.js";
import { icon } from "../parts/icons.js";
import { runActionButton } from "./actions.js";

const REPEATS_WORK = "A replay has a new run id, so its target will do the work again.";

const replayLink = (id) => h("p", h("a", { href: `#/runs/${id}` }, "View that replay →"));

/** Only the service knows what others have done by now, so it is told to refuse, and each refusal is a question. */
async function replay(run, limits = { once: true, replaces: false }) {
  const path = `/v1/runs/${run.id}`;
  const waiving = (limit) => () => replay(run, { ...limits, ...limit });
  try {
    return await post(`${path}/replay`, limits);
  } catch (error) {
    if (error.code === "would_replace") {
      const body = h("p", "Another run of this routine is open, and the replay will cancel it.");
      return openDialog("Cancel the open run?", body, { confirm: "Cancel it and replay", isDangerous: true, action: waiving({ replaces: true }) });
    }
    if (error.code !== "already_replayed") throw error;
    const body = [h("p", REPEATS_WORK), replayLink((await get(path)).replayed_as)];
    return openDialog("This run was replayed already", body, { confirm: "Replay again", action: waiving({ once: false }) });
  }
}

/** Why the work may be done already, although this run itself was never replayed. */
async function doubtAbout(run) {
  if (run.replayed_as) return null;
  if (run.status === "succeeded") return h("p", `This run succeeded. ${REPEATS_WORK}`);
  const latest = run.replay_of && (await find(`/v1/runs/${run.replay_of}`))?.replayed_as;
  return latest && latest !== run.id && [h("p", `Its original has been replayed again since. ${REPEATS_WORK}`), replayLink(latest)];
}

export function replayButton(selector, run, then) {
  return runActionButton(selector, [icon("replay"), "Replay"], async () => {
    const [doubt, action] = [await doubtAbout(run), () => replay(run)];
    const made = await (doubt ? openDialog("Replay this run?", doubt, { confirm: "Replay", action }) : action());
    if (made) then(made);
  });
}
