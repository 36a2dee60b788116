// Revokes a release, once the user has seen every surface that it takes down and could roll each back.
import { get, request } from "../app/api.js";
import { Mistake, checkbox, field, input } from "../editor/fields.js";
import { banner } from "../parts/banner.js";
import { openDialog } from "../parts/dialog.js";
import { fill, h } from "../parts/dom.js";
import { toast } from "../parts/feedback.js";
import { counted } from "../parts/words.js";
import { releaseActionButton, selectRelease } from "./selection.js";

/** One surface that selects the release. Going back is ticked only where it has no catch. */
function casualty({ route, visibility, rollback }) {
  const target = rollback.default ?? rollback.last_good;
  const loss = visibility === "public" ? "its site goes offline" : "its routines cannot run";
  if (!target) return { route, element: h("p", h("strong", route), ` has no release to go back to, so ${loss} until you promote another.`) };
  const catches = [!rollback.default && `${target.release} was rolled back from before.`, target.hidden && `${target.release} would no longer be hidden.`].filter(Boolean);
  const { element, control } = checkbox(`Roll ${route} back to ${target.release} first`, !catches.length, [`Otherwise ${loss}.`, ...catches].join(" "));
  async function rollBack() {
    if (!control.checked) return false;
    await selectRelease("rollback", route, target.release, rollback.sequence);
    element.replaceWith(h("p", h("strong", route), ` has been rolled back to ${target.release}.`));
    return true;
  }
  return { route, element, rollBack };
}

function reach({ followers, more_followers }) {
  if (!followers && !more_followers) return "No follower has to be told.";
  return `${more_followers ? "At least " : ""}${counted(followers, "follower")} will be told.`;
}

const stateOf = ({ route, rollback }) => JSON.stringify([route, rollback]);

async function askAndRevoke({ app, id }) {
  const path = `/v1/apps/${app}/releases/${id}`;
  const consequences = h("div.stack");
  const reason = input("", { maxlength: 1000, spellcheck: "true", autocapitalize: "sentences" });
  const whereLive = h("div");
  let casualties;

  function sayWhereLive() {
    const routes = [...casualties.values()].map(({ route }) => route);
    fill(whereLive, routes.length ? banner("bad", `It is live on ${routes.join(", ")}.`) : h("p", "No surface selects it now."));
  }

  function show(impact) {
    casualties = new Map(impact.surfaces.map((surface) => [stateOf(surface), casualty(surface)]));
    sayWhereLive();
    const warning = h("p", "This is permanent, and open runs on it are cancelled. ", h("strong", reach(impact)));
    fill(consequences, warning, whereLive, [...casualties.values()].map(({ element }) => element));
  }

  async function action({ idempotencyKey }) {
    if (!reason.value.trim()) throw new Mistake("reason", "say why it is revoked.");
    const now = await get(`${path}/impact`);
    if (now.surfaces.some((surface) => !casualties.has(stateOf(surface)))) {
      show(now);
      throw new Error("The surfaces that select it have changed meanwhile. Look at them again before you decide.");
    }
    for (const state of now.surfaces.map(stateOf)) {
      if (await casualties.get(state).rollBack?.()) casualties.delete(state);
      sayWhereLive();
    }
    await request("POST", `${path}/revoke`, { body: { reason: reason.value.trim(), once: true }, idempotencyKey });
    toast(`Revoked ${id}. Its recall has begun.`);
  }

  const impact = await get(`${path}/impact`);
  if (impact.revoked) return openDialog(`${id} is revoked already`, h("p", `The reason given: ${(await get(path)).revocation.reason}`));
  show(impact);
  const body = [consequences, field("reason", "Reason, which followers see", reason)];
  return openDialog(`Revoke ${id}?`, body, { confirm: "Revoke for good", isDangerous: true, action });
}

export const revokeButton = (release) => releaseActionButton("button.small.quiet", "Revoke", () => askAndRevoke(release));
