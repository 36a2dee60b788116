// What can be done to a surface's releases, and how a recall is getting on.
import { post, request } from "../app/api.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { actionButton, toast } from "./feedback.js";
import { badge, counted, relative } from "./words.js";

export function surfaceState({ release, eligible }) {
  return badge(release ? (eligible ? "live" : "revoked") : "empty");
}

/** `verb` is promote or rollback. It is refused if the surface moved since it was drawn. */
export function selectButton(selector, label, surface, verb, release) {
  return actionButton(selector, label, async () => {
    const { route } = surface;
    const [title, confirm] =
      verb === "promote" ? [`Promote ${release} on ${route}?`, "Promote"] : [`Roll back ${route}?`, "Roll back"];
    const next = release ?? "the latest earlier release that was neither revoked nor rolled back from";
    const text = `It will select ${next}${surface.release ? `, in place of ${surface.release}` : ""}.
      Runs that have begun keep the release that they pinned.`;
    const caution = surface.hidden_before && h("p", "A release that is selected again is no longer hidden.");
    if (!(await openDialog(title, [h("p", text), caution], { confirm }))) return;
    const body = { release, expected_sequence: surface.sequence ?? 0 };
    const transition = await post(`/v1/surfaces/${route}/${verb}`, body);
    toast(`${route} now selects ${transition.release}.`);
  });
}

export function hideEarlierButton({ route, app, release }) {
  return actionButton("button", "Hide earlier releases", async () => {
    const text = `A public site serves every unrevoked release that it ever selected. From now on, ${route}
      will serve none that it selected only before ${release}, not even to tabs that were left open.
      Runs keep the release that they pinned, and you can still roll back.`;
    if (!(await openDialog(`Hide the releases before ${release}?`, h("p", text), { confirm: "Hide them" }))) return;
    const surface = await request("PUT", `/v1/surfaces/${route}`, { body: { app, hide_earlier: true } });
    toast(`The releases before ${surface.release} are hidden.`);
  });
}

export function revokeButton({ app, id }) {
  return actionButton("button.small.quiet", "Revoke", async () => {
    const reason = h("input", { required: true, autofocus: true });
    const text = `This is permanent. Open runs on it are cancelled and every follower is told. A surface
      that selects it serves nothing until you roll back or promote.`;
    const body = [h("p", text), h("label.field", h("span", "Reason, which followers see"), reason)];
    if (!(await openDialog(`Revoke ${id}?`, body, { confirm: "Revoke for good", isDangerous: true }))) return;
    await post(`/v1/apps/${app}/releases/${id}/revoke`, { reason: reason.value });
    toast(`Revoked ${id}. Its recall has begun.`);
  });
}

export function recall({ release, reason, state, enumerated, counts, created_at }) {
  const shares = [
    [counts.applied, "good", "applied"],
    [counts.no_op, "idle", "had nothing to do"],
    [counts.expired, "bad", "not reached in 72 hours"],
    [counts.pending, "warn", "pending"],
  ].filter(([count]) => count);
  const settled = counts.recipients - counts.pending;
  const progress = [
    `${settled.toLocaleString()} of ${counted(counts.recipients, "follower")} settled`,
    ...shares.map(([count, , words]) => `${count.toLocaleString()} ${words}`),
    !enumerated && "still finding followers",
  ];
  return h(
    "div.recall",
    h("div.title", h("code", h("strong", release)), badge(state), h("small", relative(created_at))),
    h("p", reason),
    shares.length > 0 && h("div.meter", shares.map(([count, tone]) => h(`i.${tone}`, { style: { flexGrow: count } }))),
    h("small", progress.filter(Boolean).join(" · ")),
  );
}
