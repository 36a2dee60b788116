// What a surface selects, and the buttons that change it.
import { may } from "../app/access.js";
import { get, post, request } from "../app/api.js";
import { Refusal } from "../app/refusal.js";
import { openDialog } from "../parts/dialog.js";
import { h } from "../parts/dom.js";
import { actionButton, toast } from "../parts/feedback.js";
import { icon } from "../parts/icons.js";
import { badge } from "../parts/words.js";

export const releaseActionButton = (...button) => may("releases:write") && actionButton(...button);

export const surfaceState = ({ release, eligible }) => badge(release ? (eligible ? "live" : "revoked") : "empty");

/** The release is always named, and it is refused if the surface has moved since `sequence`. */
export function selectRelease(verb, route, release, sequence) {
  return post(`/v1/surfaces/${route}/${verb}`, { release, expected_sequence: sequence ?? 0 });
}

/** `verb` is promote or rollback. */
export function selectButton(selector, label, surface, verb, { release, hidden }) {
  const { route } = surface;
  const [title, confirm] = verb === "promote" ? [`Promote ${release} on ${route}?`, "Promote"] : [`Roll back ${route} to ${release}?`, "Roll back"];

  async function action() {
    await selectRelease(verb, route, release, surface.sequence);
    toast(`${route} now selects ${release}.`);
  }

  return releaseActionButton(selector, label, () => {
    const text = `It will select ${release}${surface.release ? `, in place of ${surface.release}` : ""}.
      Runs that have begun keep the release that they pinned.`;
    const caution = hidden && h("p", "A release that is selected again is no longer hidden.");
    return openDialog(title, [h("p", text), caution], { confirm, action });
  });
}

/** A release that was rolled back from is offered here only when the surface has nothing to serve. */
export function rollBackButton(surface, rollback) {
  const target = rollback.default ?? (!surface.eligible && rollback.last_good);
  return target && selectButton("button.primary.wraps", [icon("replay"), `Roll back to ${target.release}`], surface, "rollback", target);
}

export function hideEarlierButton({ route, app, release, sequence }) {
  async function action() {
    const now = await get(`/v1/surfaces/${route}`);
    if (now.sequence !== sequence) throw new Refusal(409, { code: "sequence_moved" });
    const surface = await request("PUT", `/v1/surfaces/${route}`, { body: { app, hide_earlier: true } });
    toast(`The releases before ${surface.release} are hidden.`);
  }

  const text = `A public site serves every unrevoked release that it ever selected. From now on, ${route}
    will serve none that it selected only before ${release}, not even to tabs that were left open.
    Runs keep the release that they pinned, and you can still roll back.`;
  const ask = () => openDialog(`Hide the releases before ${release}?`, h("p", text), { confirm: "Hide them", action });
  return releaseActionButton("button", "Hide earlier releases", ask);
}
