// The operator's own back ends, which every workspace may call and none can see into.
import { find, request } from "../app/api.js";
import { TYPES } from "../editor/target.js";
import { openDialog } from "../parts/dialog.js";
import { h, pageHead } from "../parts/dom.js";
import { actionButton, toast } from "../parts/feedback.js";
import { icon } from "../parts/icons.js";
import { pagedList } from "../parts/list.js";
import { empty } from "../parts/states.js";
import { graceEnd, isInGrace, rotateButton } from "./signing-secret.js";

function deleteButton(target, ondeleted) {
  const path = `/v1/admin/targets/${target.id}`;

  async function action() {
    const present = await find(path);
    if (!present) return;
    if (present.updated_at !== target.updated_at) {
      throw new Error("This target has changed since the list was drawn. Go back and look at it again.");
    }
    await request("DELETE", path);
  }

  return actionButton("button.small.quiet", "Delete", async () => {
    const warning = "In every workspace, runs that name it are retried and then fail. Its secret and headers are erased.";
    const choices = { confirm: "Delete the target", isDangerous: true, action };
    if (!(await openDialog(`Delete ${target.ref}?`, h("p", warning), choices))) return;
    ondeleted(target);
    toast(`Deleted ${target.ref}.`);
  });
}

function row(target, ondeleted) {
  const { id, ref, type, method, url, arn, header_names } = target;
  const notes = [url ? method : TYPES[type], ...header_names];
  return h(
    "tr",
    h(
      "td.name",
      h("a.row-link", { href: `#/admin/targets/${id}` }, ref),
      isInGrace(target) && h("small", `The previous secret signs until ${graceEnd(target)}`),
    ),
    h("td.address", h("code", url ?? arn), h("small", notes.join(" · "))),
    h("td.act", rotateButton(target), deleteButton(target, ondeleted)),
  );
}

export function platformTargetsPage() {
  const text = "Save your back end once, and routines in any workspace can call it by name.";
  const list = pagedList({
    name: "targets",
    columns: ["Name", "Address", ""],
    path: "/v1/admin/targets",
    row: (target) => row(target, list.remove),
    whenEmpty: () => empty("targets", "No platform targets yet", text),
  });
  list.load({});
  const about = "Any workspace may call these by name. None sees their addresses, headers or answers.";
  const actions = h("a.button.primary", { href: "#/admin/new-target" }, icon("plus"), "New target");
  return h("div.page", pageHead({ title: "Platform targets", about, actions }), h("div.card", list.element));
}
