// Deleted workspaces, of which only the audit chain is left until the operator erases that too.
import { request } from "../app/api.js";
import { actorText } from "../audit/actors.js";
import { Mistake, field, input } from "../editor/fields.js";
import { openDialog } from "../parts/dialog.js";
import { h, pageHead } from "../parts/dom.js";
import { actionButton, toast } from "../parts/feedback.js";
import { pagedList } from "../parts/list.js";
import { empty } from "../parts/states.js";
import { dateText, relative } from "../parts/words.js";

function askAndErase({ id, archive, deleted_at }) {
  const typed = input("", { class: "mono" });
  const text = `This erases every audit event of the workspace ${id} that was deleted on ${dateText(deleted_at)}, and
    cannot be undone. Only the chain’s last head is kept, in the deployment’s own chain.`;

  function action() {
    if (typed.value.trim() !== id) throw new Mistake("id", `type ${id} to go on.`);
    return request("DELETE", `/v1/deleted-workspaces/${archive}/audit`);
  }

  const body = [h("p", text), field("id", "The workspace’s id", typed)];
  return openDialog(`Erase the audit chain of ${id}?`, body, { confirm: "Erase for good", isDangerous: true, action });
}

function row(deleted, onchange) {
  const { id, archive, deleted_at, deleted_by, audit_erased_at } = deleted;

  async function erase() {
    const erasure = await askAndErase(deleted);
    if (!erasure) return;
    onchange({ ...deleted, audit_erased_at: erasure.erased_at });
    toast(`The audit chain of ${id} is closed, and its events are being deleted.`);
  }

  return h(
    "tr",
    h("td.name", h("strong", id), h("small", `Archive ${archive}`)),
    h("td", relative(deleted_at), h("small", `by ${actorText(deleted_by, "admin key")}`)),
    h("td.act", audit_erased_at ? ["Chain erased ", relative(audit_erased_at)] : actionButton("button.small", "Erase audit chain", erase)),
  );
}

export function deletedWorkspacesPage() {
  const list = pagedList({
    name: "deleted",
    columns: ["Workspace", "Deleted", ""],
    path: "/v1/deleted-workspaces",
    row: (deleted) => row(deleted, list.replace),
    idOf: ({ archive }) => archive,
    seconds: () => 60,
    whenEmpty: () => empty("workspaces", "No workspace has been deleted", "A deleted one is listed here, with its audit chain."),
  });
  list.load({});
  const about = "A deleted workspace’s audit chain is kept until you erase it.";
  const trail = { label: "Workspaces", path: "/admin" };
  return h("div.page", pageHead({ title: "Deleted workspaces", about, trail }), h("div.card", list.element));
}
