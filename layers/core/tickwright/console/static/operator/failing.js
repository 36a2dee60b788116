// The routines that are failing or disabled, in every workspace.
import { inWorkspace } from "../app/router.js";
import { h, pageHead } from "../parts/dom.js";
import { pagedList } from "../parts/list.js";
import { empty } from "../parts/states.js";
import { badge, dateText, relative } from "../parts/words.js";
import { settingsLink } from "./workspace-parts.js";

function row({ workspace_id, routine_id, status, since, error }) {
  const href = `#${inWorkspace(workspace_id, `/routines/${routine_id}`)}`;
  const isStopped = ["paused", "finished"].includes(status);
  return h(
    "tr",
    h("td.name", h("a.row-link", { href }, workspace_id, " ", h("small", routine_id))),
    h("td.status", badge(status === "disabled" ? status : "failing"), isStopped && h("small", `Now ${status}`)),
    h("td.result", h("span.two-lines", error ?? h("span.muted", "No error is on record."))),
    h("td.when", relative(since), h("small", dateText(since, { second: undefined }))),
    h("td.act", settingsLink(workspace_id)),
  );
}

export function failingPage() {
  const list = pagedList({
    name: "failing",
    columns: ["Workspace and routine", "Status", "Latest error", "Since", ""],
    path: "/v1/admin/failing",
    row,
    idOf: ({ workspace_id, routine_id }) => `${workspace_id}/${routine_id}`,
    whenEmpty: () => empty("good", "Nothing is failing", "No routine in any workspace is failing or disabled."),
  });
  list.load({});
  const about = "Routines that are disabled, or have had a failure since their last success.";
  return h("div.page", pageHead({ title: "Failing", about }), h("div.card", list.element));
}
