// Following a surface, which is how a workspace hears that one of its releases is revoked.
import { request } from "../app/api.js";
import { Mistake, checkbox, field, input } from "../editor/fields.js";
import { openDialog } from "../parts/dialog.js";
import { card, h } from "../parts/dom.js";
import { toast } from "../parts/feedback.js";
import { icon } from "../parts/icons.js";
import { releaseActionButton } from "./selection.js";

const ROUTE = /^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$/;

function confirmingBox(checked) {
  const hint = "A recall then stays pending until someone here confirms it, for at most 72 hours. Runs on the release are cancelled at once either way.";
  return checkbox("Confirm each recall ourselves", checked, hint);
}

async function follow(route, acknowledge) {
  await request("PUT", `/v1/surfaces/${route}/follow`, { body: { acknowledge } });
  toast(`This workspace follows ${route}.`);
}

function askWhichToFollow() {
  const name = input("", { class: "mono" });
  const confirming = confirmingBox(false);

  async function action() {
    const route = name.value.normalize("NFKC").trim().toLowerCase();
    if (!ROUTE.test(route)) throw new Mistake("route", "give only the surface’s name, in letters, digits and hyphens.");
    // Unticked says nothing, so that a surface that is followed already keeps its setting.
    await follow(route, confirming.control.checked || undefined).catch((error) => {
      throw error.status === 404 ? new Mistake("route", "no surface has this name, or it is private to another workspace.") : error;
    });
  }

  const body = [field("route", "Route", name, "The name that its publisher gave it."), confirming.element];
  return openDialog("Follow a surface", body, { confirm: "Follow", action });
}

export const followAnotherButton = () => releaseActionButton("button", [icon("plus"), "Follow a surface"], askWhichToFollow);

function askHowToFollow({ route, following, acknowledge }) {
  const confirming = confirmingBox(acknowledge);
  const action = () => follow(route, confirming.control.checked);
  return openDialog(`Follow ${route}`, confirming.element, { confirm: following ? "Save" : "Follow", action });
}

function askAndUnfollow({ route }) {
  async function action() {
    await request("DELETE", `/v1/surfaces/${route}/follow`);
    toast(`This workspace no longer follows ${route}.`);
  }

  const text = "A recall still reaches runs that hold its release, and one that awaits your confirmation goes on waiting.";
  return openDialog(`Unfollow ${route}?`, h("p", text), { confirm: "Unfollow", action });
}

function followingText({ following, acknowledge }) {
  if (!following) return "This workspace does not follow it.";
  return acknowledge ? "This workspace is told of each recall, and confirms it itself." : "This workspace is told of each recall, and need not confirm it.";
}

export function followingCard(surface) {
  const buttons = [
    releaseActionButton("button.small", surface.following ? "Change" : "Follow", () => askHowToFollow(surface)),
    surface.following && releaseActionButton("button.small", "Unfollow", () => askAndUnfollow(surface)),
  ];
  return card("Following", buttons, h("p.all-clear", followingText(surface)));
}
